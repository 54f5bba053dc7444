#pragma once

#include <algorithm>
#include <limits>

#include "engine/game/board.hpp"
#include "engine/game/snake.hpp"
#include "engine/game/status.hpp"
#include "engine/level/formula.hpp"

namespace snakelab {

/// An item on the board.
struct Item {
    Index cell = 0;
    std::uint8_t kind = 0;  ///< Its position in `Level::items`.
    bool placed = false;    ///< It came from the kind's `at` or `paths`.
    /// A placed one that the snake cannot reach any more. It stays, but is not counted as on the board.
    bool stranded = false;
    bool remains = false;  ///< A dead rival left it.
    int entry = -1;        ///< For a placed one, its position in `KindRules::placed`.
    int step = -1;         ///< For one that walks, its position in its round.
    Milliseconds expires_ms = never;

    friend bool operator==(const Item&, const Item&) = default;
};

/// An item that has a path, for the step to find it without a search.
struct Walker {
    int position = 0;    ///< In `Game::items`.
    int first_step = 0;  ///< Of its round, in `Rules::walk_steps`.
    int every = 1;

    friend bool operator==(const Walker&, const Walker&) = default;
};

/// An item that a quota has ordered and that has not arrived yet.
struct Order {
    Milliseconds due_ms = 0;
    int kind = 0;

    friend auto operator<=>(const Order&, const Order&) = default;
};

/// Where one kind of item stands in a game.
struct Supply {
    int on_board = 0;
    int stranded = 0;
    int got = 0;
    Milliseconds got_at_ms = 0;  ///< The end of the tick with the latest pickup.
    int spawned = 0;             ///< Counted against `total`.
    int owed = 0;                ///< Arrived, and waiting for a cell.
    int ordered = 0;             ///< Counted against `quota`.
    std::uint32_t draws = 0;     ///< Numbers the random cells, so that each spawn has its own.
    bool no_room = false;        ///< The last search found no cell, and none has come free since.

    std::vector<std::uint8_t> placed_used;  ///< One flag for each of `KindRules::placed`.
    int placed_left = 0;
    int placed_on_board = 0;

    std::uint32_t arrivals = 0;
    double arrival_gap = 0;  ///< From `gap_from_ms` to the next random arrival, in mean gaps.
    double gap_from_ms = 0;

    // The last good results of the kind's formulas.
    int keep = 0;
    int max = max_items;
    int quota = 0;
    double per_minute = 0;

    /// For an item that was covered or left behind: it appears again, at no cost to `total`.
    void take_back() {
        --spawned;
        ++owed;
    }
    /// When the next random arrival is due; infinite if there are none.
    double next_arrival_ms() const {
        return per_minute > 0 ? gap_from_ms + arrival_gap * 60'000 / per_minute
                              : std::numeric_limits<double>::infinity();
    }

    friend bool operator==(const Supply&, const Supply&) = default;
};

struct TileCounts {
    int on = 0;
    int entered = 0;

    friend bool operator==(const TileCounts&, const TileCounts&) = default;
};

/// All of a game but its snakes and squares, which are as large as the board.
struct GameState {
    std::uint64_t seed = 0;
    CellIndexer indexer;
    Zone region = no_zone;  ///< The zone that the snake is in, where random items appear.

    Tick tick = 0;
    Milliseconds time_ms = 0;
    int tick_ms = 300;        ///< The wait before the next tick.
    int plain_tick_ms = 300;  ///< The same, without a tile's `pace`.
    Status status = Status::playing;
    Cause cause = Cause::none;
    double speed = 0;
    int free = 0;  ///< Empty cells in the region.

    std::vector<Item> items;
    std::vector<Walker>
        walkers;  ///< In the order of the level's paths, which is the order that they move in.
    std::vector<Supply> supplies;  ///< One for each item kind.
    std::vector<Order> orders;     ///< A heap, soonest first.
    std::vector<Index> dropped_blocks;
    std::uint32_t block_draws = 0;

    std::vector<TileCounts> tile_counts;  ///< One for each tile kind.
    std::uint32_t solid = 0;              ///< A bit for each tile kind that is solid.
    bool self_collision = true;

    Milliseconds next_expiry_ms = never;
    /// A tick that ends before this time, on plain floor, has nothing to do but move the snake and the
    /// walkers.
    Milliseconds wake_ms = 0;

    /// The snake that the region, the pace and the level's formulas follow: the first living one of a person.
    int lead = 0;
    SnakeSet winners = 0;  ///< Those who have met a goal, or whose opponent has broken the rule.

    friend bool operator==(const GameState&, const GameState&) = default;
};

/// A game in progress. A plain value: a copy plays on exactly as the original would.
struct Game : GameState {
    std::vector<Snake> snakes;    ///< The player's, and then one for each of `Level::rivals`.
    std::vector<Square> squares;  ///< By `Index`.
    std::vector<Tile> tiles;      ///< The same; empty if the level has no tile kinds.

    bool playing() const { return status == Status::playing; }
    bool has_rivals() const { return snakes.begin() + 1 != snakes.end(); }

    Snake& player() { return snakes.front(); }
    const Snake& player() const { return snakes.front(); }
    const Snake& leader() const { return snakes[lead]; }
    int number_of(const Snake& snake) const { return static_cast<int>(&snake - snakes.data()); }
    /// The living snake whose head is there; null if there is none.
    Snake* with_head_at(Index cell) {
        const auto found = std::ranges::find_if(
            snakes, [cell](const Snake& snake) { return snake.alive() && snake.head() == cell; });
        return found == snakes.end() ? nullptr : &*found;
    }
    Cell head_of(const Snake& snake) const { return indexer.cell(snake.head()); }
    Cell player_head() const { return head_of(player()); }
    Ground ground() const { return {squares.data(), tiles.data(), solid}; }
    Square at(Cell cell) const { return squares[indexer.index(cell)]; }
    /// Null if there is none.
    const Item* item_at(Index cell) const {
        return (squares[cell] & square::item) != 0 ? &items[squares[cell] & square::count] : nullptr;
    }
    /// A block painted under the snake takes hold only when the body has left.
    bool blocked(Index cell) const {
        return (squares[cell] & square::block) != 0 && !square::has_body(squares[cell]);
    }

    double count(CounterUse use) const;
    /// As `snake` sees the game. Its counters follow the game, which must outlive them.
    Variables variables(const Snake& snake) const {
        Variables seen{
            {static_cast<double>(snake.length()), static_cast<double>(snake.score), speed,
             static_cast<double>(snake.eaten), static_cast<double>(time_ms) / 1000, static_cast<double>(free),
             static_cast<double>(tick)},
            this,
            [](const void* game, CounterUse use) { return static_cast<const Game*>(game)->count(use); }};
        if (has_rivals()) count_rivals(snake, seen);
        return seen;
    }
    Variables variables() const { return variables(leader()); }
    void count_rivals(const Snake& snake, Variables& seen) const;

    friend bool operator==(const Game&, const Game&) = default;
};

}  // namespace snakelab
