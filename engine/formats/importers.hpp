#pragma once

#include "engine/formats/level_file.hpp"

namespace snakelab {

// Each importer returns a valid level with its game's rules, and lists in `left_out` what it could not keep.

Result<LevelFile> import_nibbles(std::string_view text);
Result<LevelFile> import_nsnake(std::string_view text);
/// A code from the Google Snake level editor, such as "10x9 W2,3 A7,4 S3,6".
Result<LevelFile> import_google_code(std::string_view text);
bool looks_like_google_code(std::string_view text);
/// A map as in a level file, or one drawn with spaces for empty cells.
Result<LevelFile> import_text_grid(std::string_view text);
Result<Drawing> parse_text_grid(std::string_view text);
/// One pixel a cell: dark is a block, light or clear is empty, green is the start, red is placed food.
Result<LevelFile> import_png(std::string_view bytes);

/// The last step of every importer.
Result<LevelFile> validated(LevelFile file);

}  // namespace snakelab
