#pragma once

#include "engine/bots/chase.hpp"
#include "engine/bots/seekers.hpp"

namespace snakelab {

/// Tries to cut another snake off wherever it keeps a way out, and otherwise plays as `CarefulBot`.
class HunterBot final : public CarefulBot {
public:
    explicit HunterBot(const Rules& rules) : CarefulBot(rules), chase_(rules) {}

private:
    void plan(const Game& game, Route& route) override;

    Chase chase_;
};

}  // namespace snakelab
