#pragma once

#include "engine/base/geometry.hpp"

namespace snakelab {

/// A cell's position in an array that has a one-cell rim around the board, so that a move is one addition.
using Index = std::int32_t;

struct CellIndexer {
    int width = 0;
    int height = 0;

    constexpr int stride() const { return width + 2; }
    constexpr int size() const { return stride() * (height + 2); }
    constexpr Rect bounds() const { return {0, 0, width - 1, height - 1}; }
    constexpr Index index(Cell c) const { return (c.y + 1) * stride() + c.x + 1; }
    constexpr Cell cell(Index i) const { return {i % stride() - 1, i / stride() - 1}; }
    constexpr int delta(Heading h) const { return offset(h).y * stride() + offset(h).x; }

    friend constexpr bool operator==(const CellIndexer&, const CellIndexer&) = default;
};

/// What is on a cell. 0 is plain empty floor in the region, where most ticks lead.
using Square = std::uint32_t;

namespace square {
/// With `item`, the item's position in `Game::items`; otherwise how many body segments lie here.
inline constexpr Square count = (1U << 21) - 1;
inline constexpr Square tile = 1U << 21;      ///< Of one of the level's own kinds.
inline constexpr Square one_way = 1U << 22;   ///< A tile that cannot be entered and left on every side.
inline constexpr Square pushable = 1U << 23;  ///< Always together with `item`.
inline constexpr Square item = 1U << 24;
inline constexpr Square block = 1U << 25;
inline constexpr Square dropped = 1U << 26;  ///< Always together with `block`.
inline constexpr Square edge = 1U << 27;     ///< The rim.
inline constexpr Square mouth = 1U << 28;    ///< Of a portal. The head never stops in one.
inline constexpr Square outside = 1U << 29;  ///< Floor that is not in the region.
inline constexpr Square no_spawn = 1U << 30;
inline constexpr Square item_bits = item | pushable | count;

/// Whether the head could be here, were it not for the body and items.
constexpr bool is_floor(Square s) { return (s & (block | edge | mouth)) == 0; }
constexpr bool in_region(Square s) { return (s & (block | edge | mouth | outside)) == 0; }
constexpr bool has_body(Square s) { return (s & item) == 0 && (s & count) != 0; }
constexpr bool takes_spawns(Square s) { return (s & ~(tile | one_way)) == 0; }
constexpr bool is_free(Square s) { return takes_spawns(s & ~no_spawn); }
/// Whether it presses on a tile.
constexpr bool is_loaded(Square s) { return has_body(s) || (s & pushable) != 0; }
/// Empty floor, in the region or not.
constexpr bool is_vacant(Square s) { return is_free(s & ~outside); }
}  // namespace square

}  // namespace snakelab
