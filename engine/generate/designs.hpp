#pragma once

#include "engine/generate/layout_limits.hpp"

namespace snakelab {

enum class Design : std::uint8_t { rings, rooms, pillars, lanes, pinwheel, crosses, maze, diamonds };
inline constexpr std::array<std::string_view, 8> design_names{"Rings",    "Rooms",   "Pillars", "Lanes",
                                                              "Pinwheel", "Crosses", "Maze",    "Diamonds"};

/// How near its walls stand. With `tight`, most ways end up one cell wide.
enum class Spacing : std::uint8_t { wide, close, tight };

/// A layout that grows: each stage adds a few blocks to those before it, and the layout is in order after
/// each.
using Stages = std::vector<Patch>;

/// A regular pattern over `area`, which is in the middle of the board, from its first few pieces until only
/// narrow ways are left. `seed` chooses its measures. A piece that touches `keep_free` is left out. Empty if
/// the design cannot have `symmetry`; with `none` it takes one of its own.
Stages grow_design(Design design, Spacing spacing, Rect area, const CellMask& keep_free, Symmetry symmetry,
                   std::uint64_t seed);

}  // namespace snakelab
