#pragma once

#include "engine/level/reframe.hpp"

namespace snakelab {

/// The level's letter for it.
inline std::string letter_of(const Level& level, Tile tile) {
    return {level.letters()[static_cast<int>(tile)]};
}
/// "Floor", "No spawns", "Block", or the name of its kind.
std::string_view name_of(const Level& level, Tile tile);
/// The number of tiles that the level can have, plain ones too.
inline int tile_count(const Level& level) {
    return static_cast<int>(plain_letters.size() + level.tile_kinds.size());
}
/// What a cell of `tile` is once the body has left it: itself, unless it has a `becomes`.
Tile successor_of(const Level& level, Tile tile);

/// Adds `kind`, with its own name and letter where those are free, and otherwise with others.
Result<Tile> add_tile_kind(Level& level, TileKind kind);
/// The settings outside the kind's own table that need it: formulas, and `becomes`.
std::vector<std::string> uses_of_tile_kind(const Level& level, int kind);
/// Its cells become floor, on the board and off it. It is refused if it has uses, and the error names them.
Result<> remove_tile_kind(Level& level, Comments& comments, OffBoard& off_board, int kind);

/// Whether its `solid` is true whatever happens.
bool is_always_solid(const Level& level, const TileKind& kind);

}  // namespace snakelab
