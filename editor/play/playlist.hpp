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

/// A turn-based level always has seed 1, so that par and the best result mean the same in every game.
inline std::uint64_t seed_for(const Level& level, std::uint64_t fresh) {
    return level.turn_based ? 1 : fresh;
}

}  // namespace snakelab
