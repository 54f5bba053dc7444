#pragma once

#include <filesystem>
#include <string>

#include "engine/level/error.hpp"

namespace snakelab {

using Path = std::filesystem::path;

inline constexpr std::size_t max_file_bytes = std::size_t{16} << 20;

/// The file's bytes, without a byte-order mark. A file over `limit` is refused.
Result<std::string> read_file(const Path& path, std::size_t limit = max_file_bytes);

/// All or nothing: writes a temporary file beside the target, syncs it and renames it. A symlink is
/// followed, and the permissions of a file that is replaced are kept.
Result<> write_file(const Path& path, std::string_view bytes);

/// In lower case, with its dot.
std::string extension_of(const Path& path);

}  // namespace snakelab
