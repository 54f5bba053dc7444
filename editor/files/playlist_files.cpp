#include "editor/files/playlist_files.hpp"

#include "engine/formats/campaign.hpp"
#include "engine/formats/convert.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {

Result<LoadedPlaylist> load_playlist(const Path& path, std::span<const std::string> assignments) {
    LoadedPlaylist loaded;
    std::vector<Path> paths{path};
    std::error_code error;
    if (const bool list = path.filename() == campaign_file_name; list || is_directory(path, error)) {
        const Result<Campaign> campaign = load_campaign(list ? absolute(path, error).parent_path() : path);
        if (!campaign) return fail(campaign.error());
        loaded.playlist.name = campaign->name;
        paths.clear();
        for (const std::string& file : campaign->levels) paths.push_back(campaign->folder / file);
    }
    for (const Path& each : paths) {
        Result<LevelFile> file = load_level(each);
        if (!file) return fail(file.error());
        OffBoard dropped;
        if (auto set = apply_settings(file->level, assignments, file->comments, dropped); !set)
            return fail(set.error().in_file(each.string() + " with --set"));
        if (const std::string warning = dropped_warning(dropped); !warning.empty())
            loaded.warnings.push_back(each.string() + ": " + warning);
        loaded.playlist.entries.push_back(playlist_entry(each, file->level));
    }
    return loaded;
}

Playlist::Entry playlist_entry(const Path& path, const Level& level) {
    return {level.name.empty() ? path.stem().string() : level.name, level, path.string()};
}

}  // namespace snakelab
