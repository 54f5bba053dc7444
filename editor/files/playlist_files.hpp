#pragma once

#include <span>

#include "editor/play/playlist.hpp"
#include "engine/formats/files.hpp"

namespace snakelab {

struct LoadedPlaylist {
    Playlist playlist;
    std::vector<std::string> warnings;  ///< About what the assignments have dropped.
};

/// From a level file or a campaign folder. `assignments` are as for `--set`.
Result<LoadedPlaylist> load_playlist(const Path& path, std::span<const std::string> assignments = {});
/// A level without a name takes its file's. `path` is empty for one that has no file.
Playlist::Entry playlist_entry(const Path& path, const Level& level);

}  // namespace snakelab
