#pragma once

#include "engine/formats/level_file.hpp"

namespace snakelab {

// Each importer returns a valid level with its game's rules. It lists in `left_out` what it could not keep,
// and in `guesses` what it had to choose.

Result<LevelFile> import_nibbles(std::string_view text);
/// Makes rivals of as many of `other_starts` as the level can have, and corrects `left_out`.
void keep_other_starts(LevelFile& file);
Result<LevelFile> import_nsnake(std::string_view text);
/// A code from the Google Snake level editor, such as "10x9 W2,3 A7,4 S3,6".
Result<LevelFile> import_google_code(std::string_view text);
bool looks_like_google_code(std::string_view text);
/// A map as in a level file, one drawn with other characters, or a table. Any filled cell is a block.
Result<LevelFile> import_text_grid(std::string_view text);
Result<Drawing> parse_text_grid(std::string_view text);
/// Cells between commas, semicolons or tabs, so that here a comma is never a tile.
Result<LevelFile> import_csv(std::string_view text);
/// Maps from the Tiled editor.
Result<LevelFile> import_tiled_xml(std::string_view text);
Result<LevelFile> import_tiled_json(std::string_view text);
/// A drawing at one pixel a cell, an enlargement of one, or a picture that `export_level` wrote.
Result<LevelFile> import_png(std::string_view bytes);

/// The last step of every importer.
Result<LevelFile> validated(LevelFile file);
/// An error with the line and column of a byte of `text`.
std::unexpected<Error> fail_at_byte(std::string cause, std::string_view text, std::size_t at);
/// Fails unless a board may have this size. `subject` starts the message, as "the map" would.
Result<> check_board_size(std::string_view subject, std::int64_t width, std::int64_t height);
/// The first few of `names`, and the number of the others.
std::string short_list(std::span<const std::string> names);

}  // namespace snakelab
