#pragma once

#include "engine/base/random.hpp"
#include "engine/bots/entry_times.hpp"
#include "engine/bots/food_race.hpp"
#include "engine/bots/other_snakes.hpp"
#include "engine/bots/room_choice.hpp"

namespace snakelab {

/// The two searches that bots plan with. Both count a body cell as free if it will be on arrival, and keep
/// out of other snakes' way.
class PathFinder {
public:
    /// Which move a search for a way out tries first.
    enum class Manner : std::uint8_t { to_tail, hugging, roomy, random };

    /// Which way to an item is the best. One along a wall leaves room to come back.
    enum class Line : std::uint8_t { shortest, left_wall, right_wall, erratic };

    /// `to_fill` moves on from each room that cannot be the last as soon as its placed items are taken.
    PathFinder(const Rules& rules, bool to_fill);

    void begin(const Game& game, const Snake& snake);
    /// Call it before the searches, which work on this game until the next call.
    void look(const Game& game, const Snake& snake);
    const ItemValues& item_values() const { return item_values_; }
    bool has_target() const { return !wanted_.empty() || leaving_; }
    OtherSnakes& others() { return others_; }
    /// Whether an item is there that was wanted at the last `look` and that no other snake will reach first.
    bool sees_food_to_win(const Game& game, const Snake& snake);

    /// Fills the empty `route` with a way to a wanted item, or to the next room, that is not on a cell of
    /// `skip`.
    bool find_item(Route& route, std::span<const Index> skip, Line line);
    /// Extends `route` by `enough` moves, or by `least` or more that lead back onto the snake's own track,
    /// where it can follow its tail. If there is no such way, extends it by the longest and returns false.
    /// `slack` allows for that much growth from food that has not appeared yet.
    bool find_way_out(Route& route, Manner manner, int least, int enough, int slack = 0);
    /// Whether the snake lives through `route`.
    bool survives(std::span<const Move> route);

private:
    struct Visit {
        std::uint32_t search = 0;
        Index from = 0;
        Heading heading = Heading::up;
    };
    struct OpenNode {
        Move move;
        Index from;
        int depth;
        int cost;
    };
    struct Branch {
        PlannedSnake snake;
        std::array<Move, 3> moves;
        int left = 0;
        /// If not 0, the end of a clear run ahead. Then the turns are listed only if that way fails.
        Index run_end = 0;
    };
    enum class Aim : std::uint8_t { item, winning_item, next_room };
    /// The search heads for these. `beyond` is the least that is still to go from there.
    struct Landmark {
        Cell cell;
        int beyond;
    };

    bool should_leave() const;
    bool is_next_room(Index cell) const;
    bool may_enter(Index outside) const;
    bool is_target(Aim aim, Index cell, int depth);
    void look_at_rivals();
    bool search_way_out(Route& route, Manner manner, int least, int enough, int slack);
    Landing landing(Index from, Heading heading) const {
        return board_.landing(from, heading, game_->ground());
    }
    bool open(const PlannedSnake& from, Landing to, int move) const;

    int estimate(Index cell) const;
    void set_landmarks(std::span<const Index> skip);
    int extra_cost(Line line, Move move, std::uint64_t salt) const;
    bool search(Route& route, std::span<const Index> skip, Line line, Aim aim, bool shun_harm);
    bool is_usable(const PlannedSnake& snake, Landing to) const;
    Branch branch_ahead(const PlannedSnake& snake, Index last_run_end) const;
    Branch branch_at(const PlannedSnake& snake, Manner manner, Cell tail);

    const Rules& rules_;
    const Board& board_;
    bool to_fill_;
    Taxicab distance_;
    const Game* game_ = nullptr;
    const Snake* snake_ = nullptr;
    ItemValues item_values_;
    RoomChoice rooms_;
    EntryTimes entry_times_;
    OtherSnakes others_;
    FoodRace race_;
    PlannedSnake now_;
    Square avoided_ = 0;
    Zone room_ = no_zone;   ///< The zone of the head.
    bool leaving_ = false;  ///< It is time to take a one-way portal.
    bool sees_harm_ = false;
    bool wanted_beyond_ = false;  ///< A wanted item lies further on.
    bool win_beyond_ = false;     ///< One that wins.
    Random random_{0};

    std::vector<Index> wanted_;  ///< In the region.
    std::vector<Landmark> landmarks_;
    std::vector<Visit> visits_;
    std::uint32_t search_ = 0;
    std::array<std::vector<OpenNode>, 8> open_nodes_;
    std::vector<Branch> branches_;
    ScopedChanges::Log log_;
};

}  // namespace snakelab
