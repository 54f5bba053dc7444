#pragma once

#include <optional>

#include "engine/base/random.hpp"
#include "engine/bots/easy_routes.hpp"
#include "engine/level/skill.hpp"

namespace snakelab {

/// When a modelled player notices things and presses keys. Each turn comes a little early or late. A press
/// that misses its tick turns on the wrong cell, and the player goes on with the keys that they had in mind
/// until they react.
class TurnTiming {
public:
    /// In place of a tick's length, for a move that takes no key.
    static constexpr int no_key = 0;

    /// What the player means by a route.
    struct Intent {
        int moves = 0;    ///< To make before the next plan. The rest of the route matters only after a miss.
        int to_item = 0;  ///< How many of them lead to the item, if any.
        /// The wait before each move. Where it ends, the game's tick as it is now holds.
        std::span<const int> tick_ms;
    };

    TurnTiming(const Rules& rules, Skill skill) : rules_(rules), skill_(skill) {}

    const Skill& skill() const { return skill_; }
    void begin(const Game& game, const Snake& snake);
    /// Starts on a new route, and draws the reaction time for it, in ticks.
    int draw_reaction(const Game& game);
    /// A player likes to see one turn made before the next is due.
    TurnSpacing spacing(const Game& game) const;
    /// Turns the route that `snake` is meant to take into the one that it takes.
    void mistime(const Game& game, const Snake& snake, Route& route, const Intent& intent);
    /// As in `RouteBot`.
    int stands_after_change(int made) const;
    /// Whether the latest route has a turn on the wrong cell.
    bool missed() const { return slip_at_.has_value(); }

private:
    /// One turn of a route.
    struct Turn {
        int move;
        int earliest;  ///< The move after the turn before.
        int wait_ms;
        int to_item;  ///< In moves, for the last turn before the item; else 0.
    };

    double draw_error(double deviation);
    double draw_moment(const Route& route, const Turn& turn);
    bool is_safe(const Route& route, const Turn& turn, int late) const;
    void move_turn(Route& route, int meant, int pressed);
    Move before(const Route& route, int move) const;

    const Rules& rules_;
    Skill skill_;
    Random random_{0};
    const Game* game_ = nullptr;  ///< During `mistime`, like the snake.
    const Snake* snake_ = nullptr;
    int blind_ = 0;               ///< The reaction time in ticks, for this route.
    std::optional<int> slip_at_;  ///< The first move of the route that is not what the player meant.
    /// When the keys of this route fall, after the last one before it. In ticks of the game, where a whole
    /// number is the middle of the wait before that move.
    std::vector<double> keys_;
};

}  // namespace snakelab
