#pragma once

#include "engine/bots/appetite.hpp"
#include "engine/bots/trail.hpp"
#include "engine/game/random.hpp"

namespace snakelab {

/// The two searches that bots plan with. Both count a body cell as free if it will be on arrival.
class Scout {
public:
    /// Which move a search for a way out tries first.
    enum class Manner : std::uint8_t { to_tail, hugging, roomy, random };

    /// Which way to an item is the best. One along a wall leaves room to come back.
    enum class Line : std::uint8_t { shortest, left_wall, right_wall, erratic };

    /// `to_fill` moves on from each room that cannot be the last as soon as its placed items are taken.
    Scout(const Rules& rules, bool to_fill);

    void begin(const Game& game, const Snake& snake);
    /// Call it before the searches, which work on this game until the next call.
    void look(const Game& game, const Snake& snake);
    const Appetite& appetite() const { return appetite_; }
    bool has_target() const { return !wanted_.empty() || leaving_; }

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
    struct Lead {
        Move move;
        Index from;
        int depth;
        int cost;
    };
    struct Branch {
        Stance stance;
        std::array<Move, 3> moves;
        int left = 0;
    };
    /// The search heads for these. `beyond` is the least that is still to go from there.
    struct Beacon {
        Cell cell;
        int beyond;
    };

    bool should_leave() const;
    bool is_next_room(Index cell) const;
    bool search_way_out(Route& route, Manner manner, int least, int enough, int slack);
    Landing landing(Index from, Heading heading) const {
        return board_.landing(from, heading, game_->squares);
    }
    bool open(const Stance& from, Landing to, int move) const;
    int distance(Cell a, Cell b) const;
    int estimate(Index cell) const;
    void set_beacons(std::span<const Index> skip);
    int toll(Line line, Move move, std::uint64_t whim) const;
    bool search(Route& route, std::span<const Index> skip, Line line, bool shun_harm);
    Branch branch_at(const Stance& stance, Manner manner, Cell tail);

    const Rules& rules_;
    const Board& board_;
    bool to_fill_;
    const Game* game_ = nullptr;
    const Snake* snake_ = nullptr;
    Appetite appetite_;
    Trail trail_;
    Stance now_;
    Square barred_ = 0;
    Zone room_ = no_zone;   ///< The zone of the head.
    bool leaving_ = false;  ///< It is time to take a one-way portal.
    bool sees_harm_ = false;
    Random random_{0};

    std::vector<Index> wanted_;        ///< In the region.
    std::vector<Zone> wanted_beyond_;  ///< The zones of wanted items further on.
    std::vector<Beacon> beacons_;
    std::vector<Visit> visits_;
    std::uint32_t search_ = 0;
    std::array<std::vector<Lead>, 8> leads_;
    std::vector<Branch> branches_;
    Trial::Log log_;
};

}  // namespace snakelab
