#pragma once

#include <filesystem>
#include <string>

#include "engine/base/error.hpp"

namespace snakelab {

using Path = std::filesystem::path;

inline constexpr std::size_t max_file_bytes = std::size_t{16} << 20;

/// The file's bytes, without a byte-order mark. A file over `limit` is refused.
Result<std::string> read_file(const Path& path, std::size_t limit = max_file_bytes);
/// The same, but a longer file is cut short.
Result<std::string> read_start(const Path& path, std::size_t limit);

/// Unlike `canonical`, this also follows a link whose target does not exist yet.
Path link_target(Path path);
/// What can be known beforehand of whether `write_file` will succeed.
Result<> check_writable(const Path& path);
/// All or nothing: writes a temporary file beside the target, syncs it and renames it. A symlink is
/// followed. A file that is replaced keeps its permissions, extended attributes and hard links.
Result<> write_file(const Path& path, std::string_view bytes);

/// In lower case, with its dot.
std::string extension_of(const Path& path);

}  // namespace snakelab
