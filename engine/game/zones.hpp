#pragma once

#include <map>
#include <span>
#include <vector>

#include "engine/game/lattice.hpp"

namespace snakelab {

using Zone = std::int32_t;
inline constexpr Zone no_zone = -1;

/// Splits the floor into zones, in each of which every cell can be reached from every other. Works on
/// horizontal runs of floor, so that it keeps up with a brush on the largest board.
class Zones {
public:
    /// A move that is not to an adjacent cell. It goes one way.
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
    Zones(const Lattice& lattice, std::span<const Square> squares, std::span<const Link> links);

    /// `no_zone` for anything but floor.
    Zone of(Index cell) const;
    int size(Zone zone) const { return zone == no_zone ? 0 : sizes_[zone]; }
    int count() const { return static_cast<int>(sizes_.size()); }
    /// Whether all of it is no-spawn floor.
    bool is_barren(Zone zone) const { return barren_[zone]; }
    /// The other zones that one-way portals lead to from here, directly or not. Sorted.
    std::span<const Zone> beyond(Zone zone) const;
    bool reaches(Zone from, Zone to) const {
        return from == to || std::ranges::binary_search(beyond(from), to);
    }
    std::span<const Run> runs() const { return runs_; }
    /// The runs that have a cell from `first` to `last`.
    std::span<const Run> runs_within(Index first, Index last) const;
    /// Sets `square::outside` on the floor of every other zone, and clears it on this one.
    void mark_outside(Zone zone, std::span<Square> squares) const;

private:
    Zone root(Zone run);
    void unite(Zone a, Zone b);
    void unite_loops(std::span<const Link> links);
    void follow_exits(std::span<const Link> links);

    std::vector<Run> runs_;
    std::vector<int> sizes_;
    std::vector<bool> barren_;
    std::map<Zone, std::vector<Zone>> beyond_;
};

}  // namespace snakelab
