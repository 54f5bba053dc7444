#pragma once

#include <optional>

#include "engine/base/random.hpp"
#include "engine/bots/bot.hpp"
#include "engine/bots/skill.hpp"

namespace snakelab {

/// When a modelled player notices things and presses keys. Each turn comes a little early or late. A press
/// that misses its tick turns on the wrong cell, and the snake runs on until the player reacts.
class TurnTiming {
public:
    /// In place of a tick's length, for a move that takes no key.
    static constexpr int no_key = 0;

    TurnTiming(const Rules& rules, Skill skill) : rules_(rules), skill_(skill) {}

    const Skill& skill() const { return skill_; }
    void begin(const Game& game, const Snake& snake);
    /// Draws the reaction time for a new route, in ticks.
    int draw_reaction(const Game& game);
    /// Turns the route that the player means into the one that they play. `tick_ms` has the wait before each
    /// move; where it ends, the game's tick as it is now holds.
    void mistime(const Game& game, Route& route, std::span<const int> tick_ms = {});
    /// As in `RouteBot`.
    int stands_after_change(int made) const;

private:
    void slip(const Game& game, Route& route, int meant, int pressed);

    const Rules& rules_;
    Skill skill_;
    int snake_ = 0;
    Random random_{0};
    int blind_ = 0;               ///< The reaction time in ticks, for this route.
    std::optional<int> slip_at_;  ///< The first move of the route that is not what the player meant.
};

}  // namespace snakelab
