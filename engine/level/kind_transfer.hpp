#pragma once

#include "engine/base/transform.hpp"
#include "engine/level/names.hpp"

namespace snakelab {

// Kinds and parameters go from level to level by name. One that `to` has already keeps its settings there.
// Any other is added, without its places, and with all that its formulas and its `becomes` name. After a
// failure `to` must be dropped.

/// Returns its position in `to`.
Result<int> transfer(Named named, const Level& from, Level& to);
/// The tile of `to` that stands for `tile` in a cell which `transform` has turned.
Result<Tile> transfer(Tile tile, const Level& from, Level& to, const Transform& transform);

}  // namespace snakelab
