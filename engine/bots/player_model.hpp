#pragma once

#include "engine/bots/seekers.hpp"
#include "engine/bots/turn_timing.hpp"

namespace snakelab {

/// Plans as a sensible person might, and plays that plan with a person's timing.
class PlayerModel final : public Seeker {
public:
    PlayerModel(const Rules& rules, Skill skill) : Seeker(rules), timing_(rules, skill) {}
    void begin(const Game& game) override;

private:
    void plan(const Game& game, Route& route) override;
    void adjust(const Game& game, Route& route) override;
    int stands_after_change(int made) const override { return timing_.stands_after_change(made); }

    TurnTiming timing_;
    int to_item_ = 0;  ///< Moves, in the latest way to an item.
    Route easier_;
};

}  // namespace snakelab
