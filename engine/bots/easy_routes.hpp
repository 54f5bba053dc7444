#pragma once

#include <array>

#include "engine/bots/bot.hpp"

namespace snakelab {

/// How a player likes their turns spread out, in moves.
struct TurnSpacing {
    int wanted = 0;      ///< From one turn to the next.
    int since_last = 0;  ///< From the last turn that was made to the first move of a new route.
};

/// Offers ways to a cell with up to three turns, on plain floor and with time between them, the best first.
/// They ignore bodies, so the caller must try each.
class EasyRoutes {
public:
    /// Ways that are not much longer than `moves`.
    EasyRoutes(const Rules& rules, const Game& game, const Snake& snake, TurnSpacing spacing, Index target,
               int moves);
    /// Ways in place of `planned`, if its turns come too close together.
    EasyRoutes(const Rules& rules, const Game& game, const Snake& snake, TurnSpacing spacing,
               const Route& planned);

    /// Fills `route`, unless there are no more.
    bool next(Route& route);

private:
    /// Straight runs: ahead, to the right, ahead and to the right, of which all but the first may be
    /// negative.
    struct Shape {
        std::array<int, 4> runs;
        int cost;
    };

    int tightest_gap(const Route& route) const;
    int room_after(Move move, int most) const;
    void list_shapes();
    void add_shape(std::array<int, 4> runs);
    bool trace(const Shape& shape, Route& route) const;

    const Rules& rules_;
    const Game& game_;
    Move start_;
    Index target_;
    int planned_moves_;
    int since_last_;
    int gap_;  ///< What the listed shapes leave between turns.
    int next_gap_;
    int planned_gap_ = 0;  ///< A shape must leave more than this.
    std::array<Shape, 20> shapes_{};
    int listed_ = 0;
};

}  // namespace snakelab
