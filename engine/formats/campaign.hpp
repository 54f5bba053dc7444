#pragma once

#include <vector>

#include "engine/formats/files.hpp"

namespace snakelab {

inline constexpr std::string_view campaign_file_name = "campaign.toml";

/// A folder of levels, in the order of play.
struct Campaign {
    Path folder;
    std::string name;
    std::vector<std::string> levels;  ///< File names.
};

/// First the levels that campaign.toml lists, then the folder's other level files by name.
Result<Campaign> load_campaign(const Path& folder);
/// Writes campaign.toml, and keeps each comment in it with its setting or level. It neither replaces a file
/// that `load_campaign` would refuse, nor writes one.
Result<> save_campaign(const Campaign& campaign);

/// Orders names as people do: "level2" before "Level10".
bool name_comes_first(std::string_view a, std::string_view b);

}  // namespace snakelab
