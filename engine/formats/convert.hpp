#pragma once

#include "engine/formats/files.hpp"
#include "engine/formats/level_file.hpp"

namespace snakelab {

inline constexpr std::string_view level_extension = ".toml";
inline constexpr std::array<std::string_view, 10> readable_extensions{
    ".toml", ".gnl", ".nsnake", ".txt", ".csv", ".tsv", ".tmx", ".tmj", ".json", ".png"};
/// The same, for messages and help.
inline constexpr std::string_view readable_kinds =
    "levels (.toml), GNOME Nibbles (.gnl), nSnake (.nsnake), Google Snake codes and text grids (.txt), "
    "tables (.csv, .tsv), Tiled maps (.tmx, .tmj, .json) and pictures (.png)";
inline constexpr std::array<std::string_view, 3> writable_extensions{".toml", ".txt", ".png"};

/// Whether the extension is that of another game's format. Any other file is read as a level file.
bool is_import(const Path& path);

/// Reads a level file under any name, or imports one by its extension.
Result<LevelFile> load_level(const Path& path);
/// The same, for bytes that were read from `path` already.
Result<LevelFile> parse_level_file(const Path& path, std::string_view bytes);

/// Writes a level file, a text grid or a picture, by the extension. Returns what the format cannot hold.
Result<std::vector<std::string>> export_level(const Path& path, const Level& level,
                                              const Comments& comments = {});

}  // namespace snakelab
