#pragma once

#include "engine/bots/flood.hpp"
#include "engine/bots/item_values.hpp"
#include "engine/bots/taxicab.hpp"

namespace snakelab {

/// Which cells another snake can reach first. Bodies are left out of account, so all bots agree on it. A dead
/// heat is lost unless the snake would win the meeting.
class FoodRace {
public:
    explicit FoodRace(const Rules& rules);

    void begin() { meal_.reset(); }
    /// Call it before the questions, in a level with rivals. The game must stay as it is until the next call.
    void look(const Game& game, const Snake& own);
    /// Never for a bot that has long gone hungry, since the nearer snake may not want the food at all.
    bool is_lost(Index cell) { return heeded_ && is_taken_first(cell); }
    /// Whether a wanted item is on the board that is not lost.
    bool leaves_any(const ItemValues& values);

private:
    /// When the snake last gained anything or had nothing to gain, and where it stood then.
    struct Meal {
        Tick tick;
        int eaten;
        std::int64_t score;
    };

    bool is_taken_first(Index cell);
    void start_flood();

    const Rules& rules_;
    Taxicab distance_;
    bool is_open_;  ///< No block, portal or tile is on the map, so distances need no search.
    Flood flood_;
    bool flooding_ = false;
    const Game* game_ = nullptr;
    const Snake* own_ = nullptr;
    bool heeded_ = false;
    std::optional<Meal> meal_;
};

}  // namespace snakelab
