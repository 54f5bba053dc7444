#pragma once

#include "engine/bots/flood.hpp"
#include "engine/bots/taxicab.hpp"

namespace snakelab {

/// Finds a hunter's way across the path of its prey: the nearest person or, for a person's snake, the nearest
/// other.
class Chase {
public:
    explicit Chase(const Rules& rules) : rules_(rules), distance_(rules.level()), flood_(rules.board()) {}

    /// The moves to make before looking again, which the caller must try for safety. Empty if there is no
    /// prey in reach, or if the hunter had better grow first and `can_eat`.
    Route next_moves(const Game& game, const Snake& hunter, bool can_eat);

private:
    const Snake* find_prey(const Game& game, const Snake& hunter) const;

    const Rules& rules_;
    Taxicab distance_;
    Flood flood_;
};

}  // namespace snakelab
