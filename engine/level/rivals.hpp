#pragma once

#include <optional>
#include <vector>

#include "engine/base/error.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// Where a rival's body lies at the start, head first: straight back from the head, round wrapping edges, and
/// as far as a wall, a portal's mouth or the head itself. The head must be on the board.
std::vector<Cell> start_cells(const Level& level, const Rival& rival);

/// The position in `Level::items` of the kind that the rival leaves behind.
std::optional<int> remains_of(const Level& level, const Rival& rival);

/// Refuses a rival that starts off the board, or on a block, a mouth or another snake.
Result<> validate_rivals(const Level& level);

/// Adds it to the level, unless that would be refused.
Result<> add_rival(Level& level, const Rival& rival);

/// The position of the rival that starts with a part of its body there.
std::optional<int> rival_at(const Level& level, Cell cell);

/// Whether no rival may start on it.
bool is_always_block(const Level& level, Tile tile);

}  // namespace snakelab
