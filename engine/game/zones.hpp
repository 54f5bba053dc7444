#pragma once

#include <span>
#include <vector>

#include "engine/base/disjoint_sets.hpp"
#include "engine/game/squares.hpp"

namespace snakelab {

using Zone = std::int32_t;
inline constexpr Zone no_zone = -1;

/// Splits the floor into zones, in each of which every cell can be reached from every other: the strongly
/// connected components of the graph of moves.
///
/// Moves between adjacent cells go both ways, so those are joined first, by run-based connected-component
/// labelling: each horizontal run of floor joins the runs that it touches in the row above. That leaves a
/// small graph of pieces and links (wrapping edges and portals), on which Kosaraju's algorithm finds the
/// pieces that lie on a common loop. The cost is one pass over the squares and about one union a run, so it
/// keeps up with a brush on the largest board.
class Zones {
public:
    /// A move that is not to an adjacent cell, or is into or out of a one-way tile. It goes one way.
    struct Link {
        Index from;
        Index to;
    };
    struct Run {
        Index first;
        Index last;
        Zone zone;
    };

    Zones() = default;
    Zones(const CellIndexer& indexer, std::span<const Square> squares, std::span<const Link> links);

    /// `no_zone` for anything but floor.
    Zone of(Index cell) const;
    int size(Zone zone) const { return zone == no_zone ? 0 : sizes_[zone]; }
    int count() const { return static_cast<int>(sizes_.size()); }
    /// Whether all of it is no-spawn floor.
    bool is_barren(Zone zone) const { return barren_[zone]; }
    bool has_exit(Zone zone) const { return std::ranges::binary_search(exits_, zone, {}, &Exit::first); }
    /// The other zones that can be reached from here, directly or not. Sorted.
    std::vector<Zone> beyond(Zone zone) const;
    bool reaches(Zone from, Zone to) const {
        return from == to || std::ranges::binary_search(beyond(from), to);
    }
    std::span<const Run> runs() const { return runs_; }
    /// The runs that have a cell from `first` to `last`.
    std::span<const Run> runs_within(Index first, Index last) const;
    /// Sets `square::outside` on the floor of every other zone, and clears it on this one.
    void mark_outside(Zone zone, std::span<Square> squares) const;

private:
    using Exit = std::pair<Zone, Zone>;

    void join_loops(std::span<const Link> links, DisjointSets& pieces) const;

    std::vector<Run> runs_;
    std::vector<int> sizes_;
    std::vector<bool> barren_;
    std::vector<Exit> exits_;  ///< Sorted.
};

}  // namespace snakelab
