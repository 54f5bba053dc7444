#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace snakelab {

enum class FileKind : std::uint8_t { level, campaign, replay, games_table, text_grid, png, gif, player };

inline constexpr std::string_view player_extension = ".player";
/// The key that marks a `player` file, and holds its format's version.
inline constexpr std::string_view player_format_key = "player_model";
/// The first line of a `games_table`.
inline constexpr std::string_view games_table_header =
    "seed,status,cause,steps,time_ms,score,length,eaten,x,y";

/// What these bytes are, or are the start of. A file with mistakes in it is still of its kind.
std::optional<FileKind> kind_of_content(std::string_view bytes);
/// Whether the level reader is the one to say what is wrong with this text. That takes less than
/// `kind_of_content`, by whose answer files are replaced: other programs' files have a `format` too.
bool looks_like_level_file(std::string_view text);

}  // namespace snakelab
