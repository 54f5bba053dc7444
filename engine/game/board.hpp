#pragma once

#include <span>
#include <vector>

#include "engine/game/lattice.hpp"
#include "engine/game/zones.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// A level's layout, compiled: where each move leads, and which cells belong together. Immutable, so
/// threads may share one.
class Board {
public:
    explicit Board(const Level& level);

    /// Whether `level` would compile to this very board.
    bool matches(const Level& level) const;

    const Lattice& lattice() const { return lattice_; }
    /// The empty board, with floor beyond the home zone marked `outside`.
    std::span<const Square> squares() const { return squares_; }
    Square operator[](Index i) const { return squares_[i]; }

    /// Where the head lands, after wrapping and portals: floor, a block, or the rim for a solid wall.
    Index next(Index from, Heading heading) const {
        const Index ahead = from + deltas_[static_cast<int>(heading)];
        return (squares_[ahead] & (square::edge | square::mouth)) == 0 ? ahead : cross(from, heading);
    }
    /// The adjacent cell, after wrapping but not portals; the rim at a solid wall.
    Index beside(Index from, Heading heading) const;

    const Zones& zones() const { return zones_; }
    /// The zone of the start. For a random start, the largest zone that touches the start area.
    Zone home() const { return home_; }

private:
    Index cross(Index from, Heading heading) const;
    Index wrapped(Cell cell) const;
    Zone find_home() const;

    Map map_;
    Walls walls_;
    std::vector<Portal> portals_;
    Rect start_area_;

    Lattice lattice_;
    std::array<int, 4> deltas_{};
    std::vector<Square> squares_;
    Zones zones_;
    Zone home_ = no_zone;
};

/// The cells that the head may start on.
Rect start_area_of(const Level& level);

}  // namespace snakelab
