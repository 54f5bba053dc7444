#pragma once

#include <span>
#include <vector>

#include "engine/game/squares.hpp"
#include "engine/game/tile_traits.hpp"
#include "engine/game/zones.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// What lies on a board just now.
struct Ground {
    const Square* squares;
    const Tile* tiles = nullptr;  ///< By `Index` too. It is read only where a square has `square::tile`.
    std::uint32_t solid = 0;      ///< A bit for each tile kind that is solid.
};

/// Where a move ends, and what the head meets there.
struct Landing {
    Index cell;    ///< After wrapping and portals; on the rim for a solid wall.
    Square meets;  ///< With `square::block` also for a tile that is closed to this move, or an item that is
                   ///< stuck.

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

    /// As a game starts; empty if the level has no tile kinds.
    std::span<const Tile> tiles() const { return tiles_; }
    const TileTraits& traits(Tile tile) const { return traits_[kind_of(tile)]; }
    /// Of this cell, if it had that tile and nothing on it.
    Square square_for(Index cell, Tile tile) const;

    /// Where a head goes from here, and what it meets. The step, the checks and the bots all ask this, so a
    /// rule about movement is written here alone.
    Landing landing(Index from, Heading heading, const Ground& ground) const {
        const Index ahead = from + deltas_[static_cast<int>(heading)];
        const Square there = ground.squares[ahead];
        constexpr Square special = square::edge | square::mouth | square::tile | square::pushable;
        if (((there & special) | (ground.squares[from] & square::one_way)) == 0) return {ahead, there};
        return special_landing(from, heading, ground);
    }
    /// The same on the empty board, at its most open: every move that any game could make.
    Landing landing(Index from, Heading heading) const { return landing(from, heading, widest()); }
    Ground widest() const { return {squares_.data(), widest_tiles_.data()}; }
    /// The heading with which a head leaves `at`, if it came with `heading` and is steered to `wanted`.
    Heading leaving(Index at, Heading heading, Heading wanted, const Ground& ground) const {
        if ((ground.squares[at] & square::tile) == 0 || !has_kind(ground.tiles[at])) return wanted;
        const TileTraits& tile = traits(ground.tiles[at]);
        return tile.turn.value_or(tile.steer ? wanted : heading);
    }
    /// Whether the tile there, if any, lets anything in with this heading.
    bool admits(Index cell, Heading heading, const Ground& ground) const;
    /// Whether an item can move on to `cell`: empty floor, or an empty tile that is open to it.
    bool takes_item(Index cell, Heading heading, const Ground& ground) const {
        return square::is_vacant(ground.squares[cell]) && admits(cell, heading, ground);
    }
    /// The adjacent cell, after wrapping but not portals; the rim at a solid wall.
    Index beside(Index from, Heading heading) const;

    /// With every door open.
    const Zones& zones() const { return zones_; }
    /// With the tiles as they are, and the solid ones as blocks.
    Zones zones_of(const Ground& ground) const;
    /// The zone of the start. For a random start, the largest zone that touches the start area.
    Zone home() const { return home_; }

private:
    Landing special_landing(Index from, Heading heading, const Ground& ground) const;
    void lay_tiles(const Tiles& tiles);
    Index cross(Index from, Heading heading) const;
    Index wrapped(Cell cell) const;
    Zone find_home() const;

    Map map_;
    Walls walls_;
    std::vector<Portal> portals_;
    Rect start_area_;
    std::vector<TileTraits> traits_;
    std::vector<Rect> path_runs_;

    CellIndexer indexer_;
    std::array<int, 4> deltas_{};
    std::vector<Square> squares_;
    std::vector<Tile> tiles_;
    std::vector<Tile> widest_tiles_;  ///< With plain floor for each tile that can become another.
    std::vector<Index> mouths_;
    std::vector<Index> path_cells_;  ///< Sorted.
    Zones zones_;
    Zone home_ = no_zone;
};

/// The cells that the head may start on.
Rect start_area_of(const Level& level);

}  // namespace snakelab
