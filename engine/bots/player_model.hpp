#pragma once

#include "engine/bots/seekers.hpp"

namespace snakelab {

/// The limits of a modelled player. They are assumptions: no people were measured.
struct Skill {
    int reaction_ms = 0;      ///< From something new, or a mistimed turn, until a new plan takes over.
    int timing_error_ms = 0;  ///< The standard deviation of the moment at which a turn is pressed.
    int look_ahead = 1;       ///< How many moves past an item the player makes sure of.

    friend bool operator==(const Skill&, const Skill&) = default;
};

inline constexpr int max_reaction_ms = 2000;
inline constexpr int max_timing_error_ms = 500;
inline constexpr int max_look_ahead = 1000;

/// Plans as a sensible person might, then presses each turn a little early or late. A press that misses
/// its tick turns on the wrong cell, and the snake runs on until the player reacts.
class PlayerModel final : public Seeker {
public:
    PlayerModel(const Rules& rules, Skill skill) : Seeker(rules), skill_(skill) {}
    void begin(const Game& game) override;

private:
    void plan(const Game& game, Route& route) override;
    int stands_after_change(int made) const override;
    void mistime(const Game& game, Route& route);

    Skill skill_;
    Random random_{0};
    int blind_ = 0;               ///< The reaction time in ticks, for this route.
    std::optional<int> slip_at_;  ///< The first move of the route that is not what the player meant.
};

}  // namespace snakelab
