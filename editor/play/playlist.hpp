#pragma once

#include <string>
#include <vector>

#include "engine/level/level.hpp"

namespace snakelab {

/// What play mode plays: one level, or a campaign's in their order.
struct Playlist {
    struct Entry {
        std::string title;
        Level level;
        std::string source;  ///< Where the level came from, for its picture. It may be empty.
    };

    std::string name;
    std::vector<Entry> entries;  ///< At least one.
};

}  // namespace snakelab
