#pragma once

#include <optional>

#include "engine/bots/aims.hpp"
#include "engine/bots/bot.hpp"
#include "engine/bots/other_snakes.hpp"
#include "engine/bots/walker_forecast.hpp"

namespace snakelab {

/// A tree of futures of one game, as a player could foresee them: with the level's formulas, tiles, boxes and
/// walkers, but with no item or block that has not appeared yet.
///
/// A `Game` is as large as the board, and knows its random draws. So a future holds only its last move, and
/// shares with its ancestors a list of what has changed since the game as it stands. A move costs a walk
/// along that list, and along the planned body if some future has been on the cell before.
class Forecast {
public:
    using Id = int;
    static constexpr Id now = 0;
    static constexpr int no_kind = -1;

    /// What a future's last move did.
    struct Effects {
        int picked = no_kind;
        bool placed = false;      ///< What it picked up was placed.
        bool counted = false;     ///< It changed a counter that the aims may depend on.
        bool wears = false;       ///< It entered a tile that becomes another.
        bool close_call = false;  ///< A tick sooner or later, it would have met a fatal walker.
        bool forced = false;      ///< The tile that it left allowed no choice.
        Index pushed_to = 0;
    };
    /// A move's number is its `depth`. Those that laid the body as it stands count back from 0.
    struct Future {
        Id parent = now;
        Move move{};
        int depth = 0;
        int tail = 0;  ///< The move that entered the tail's cell.
        int growth = 0;
        int change = -1;  ///< The latest in its list.
        /// The last move that began something which runs out: a watched `since` or `on`.
        int began = 0;
        int tick_ms = 0;
        int plain_tick_ms = 0;
        Milliseconds time_ms = 0;
        Kinds solid = 0;
        bool self_collision = true;
        bool won = false;
        Effects effects;

        int length() const { return depth - tail + 1; }
    };

    Forecast(const Rules& rules, const Aims& aims);

    /// Forgets all futures but `now`. The game must stay as it is until the next call.
    void look(const Game& game, const Snake& snake);
    const Game& game() const { return *game_; }
    const Snake& snake() const { return *snake_; }
    /// False for a rival that a bot plays, which neither wins nor breaks the rule.
    bool has_goals() const { return rules_.is_human(game_->number_of(*snake_)); }
    /// While it is wary, such a rival also keeps off what would meet a person's goal.
    OtherSnakes& others() { return others_; }
    const Future& operator[](Id id) const { return futures_[id]; }
    int size() const { return static_cast<int>(futures_.size()); }
    /// Since it was made.
    std::int64_t futures_tried() const { return forgotten_ + size(); }

    /// Where the head lands, if a key can send it that way and no wall, block, tile or body is there.
    std::optional<Landing> landing(Id from, Heading heading);
    /// The future after that landing, unless an item or a rule ends the game there.
    std::optional<Id> after(Id from, Heading heading, Landing to);
    /// Whether the snake lives through these keys.
    bool survives(std::span<const Move> route);
    Route route_to(Id id) const;

    /// Lets `aims.measure` see what lasts of a future: with its growth done, and without the clock or the
    /// body's weight on tiles. They hold until the next call that takes an `Id`.
    Variables lasting_variables(Id id);
    /// Changes with the tiles that are open for now, or that are pressed.
    std::uint64_t passing_state(Id id) const;

private:
    struct Totals {
        std::int64_t score = 0;
        int eaten = 0;
        double speed = 0;
    };
    struct Change {
        enum class Type : std::uint8_t { pickup, entry, push };

        Type type;
        int kind = 0;  ///< Of the item, or of the tile that was entered.
        int item = 0;  ///< Its position in `Game::items`.
        Index cell = 0;
        Index to = 0;
        int depth = 0;
        Milliseconds time_ms = 0;
        int previous = -1;
        Totals totals;  ///< After it.
    };
    struct Mark {
        std::uint32_t look = 0;
        int body = 0;      ///< The move that put the present body here.
        int earliest = 0;  ///< The least depth of a future that is here.
    };
    struct Saved {
        Index cell;
        Square square;
        Tile tile;
    };

    Mark& mark(Index cell);
    bool has_body(const Future& future, Index cell, int from_move);
    void add_change(Future& future, Change change);
    void enter_tile(Future& future, Index cell, int depth);
    void lay_out(const Future& future);
    void apply(const Change& change, int tail);
    Ground ground(const Future& future) const { return {squares_.data(), tiles_.data(), future.solid}; }
    bool is_taken(const Future& future, int item) const;
    std::optional<int> pick_up(Future& future, int item);
    bool meet_walkers(Future& future, int& grow);
    bool settle(Future& future);
    bool meets_goal_for_others(const Future& future, const Variables& inputs) const;
    Totals totals(const Future& future) const;
    Variables variables(const Future& future, bool lasting);
    double count(const Future& future, CounterUse use, bool lasting) const;
    bool is_on(Index cell, int tile_kind) const { return game_->tiles[cell] == tile_of_kind(tile_kind); }

    const Rules& rules_;
    const Board& board_;
    const Aims& aims_;
    WalkerForecast walkers_;
    OtherSnakes others_;
    const Game* game_ = nullptr;
    const Snake* snake_ = nullptr;
    std::vector<Future> futures_;
    std::vector<Change> changes_;
    std::vector<Mark> marks_;
    std::uint32_t look_ = 0;
    std::int64_t forgotten_ = 0;
    std::array<int, max_tile_kinds> boxes_on_{};
    std::array<int, max_tile_kinds> others_on_{};  ///< Cells under the other snakes, which are taken to stay.
    Variables present_;

    // The board without the snake and the walkers, as the future that was last laid out has it.
    std::vector<Square> squares_;
    std::vector<Tile> tiles_;
    std::vector<Saved> saved_;
    std::vector<int> to_apply_;
    std::pair<int, int> laid_out_;

    // What the last `Variables` read.
    const Future* read_ = nullptr;
    bool read_lasting_ = false;
};

}  // namespace snakelab
