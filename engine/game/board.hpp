#pragma once

#include <span>
#include <vector>

#include "engine/game/squares.hpp"
#include "engine/game/zones.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// Where a move ends, and what the head meets there.
struct Landing {
    Index cell;  ///< After wrapping and portals; on the rim for a solid wall.
    Square meets;

    bool on_floor() const { return square::is_floor(meets); }
};

/// A level's layout, compiled: where each move leads, and which cells belong together. Immutable, so
/// threads may share one.
class Board {
public:
    explicit Board(const Level& level);

    /// Whether `level` would compile to this very board.
    bool matches(const Level& level) const;

    const CellIndexer& indexer() const { return indexer_; }
    /// The empty board, with floor beyond the home zone marked `outside`.
    std::span<const Square> squares() const { return squares_; }
    Square operator[](Index i) const { return squares_[i]; }

    /// Where a head goes from here, and what it meets among a game's `squares`. The step, the checks and the
    /// bots all ask this, so a rule about movement is written here alone.
    Landing landing(Index from, Heading heading, std::span<const Square> squares) const {
        const Index ahead = from + deltas_[static_cast<int>(heading)];
        if ((squares[ahead] & (square::edge | square::mouth)) == 0) return {ahead, squares[ahead]};
        const Index across = cross(from, heading);
        return {across, squares[across]};
    }
    /// The same on the empty board.
    Landing landing(Index from, Heading heading) const { return landing(from, heading, squares_); }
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

    CellIndexer indexer_;
    std::array<int, 4> deltas_{};
    std::vector<Square> squares_;
    Zones zones_;
    Zone home_ = no_zone;
};

/// The cells that the head may start on.
Rect start_area_of(const Level& level);

}  // namespace snakelab
