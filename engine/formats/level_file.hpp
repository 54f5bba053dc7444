#pragma once

#include "engine/formats/comments.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// The newest. A level is written in the oldest format that can hold it.
inline constexpr int level_format = 2;

/// A valid level, with what else its file held.
struct LevelFile {
    Level level;
    Comments comments;
    /// For an import, each thing that the level could not take over.
    std::vector<std::string> left_out;
    /// For an import, each choice that the file left open, and how it was made.
    std::vector<std::string> guesses;
    /// For an import, the starts of other players, which `keep_other_starts` can add to the level.
    std::vector<Rival> other_starts;
};

Result<LevelFile> parse_level(std::string_view toml);

/// The one canonical form.
std::string level_text(const Level& level, const Comments& comments = {});
/// The same without the map, and so without the start.
std::string settings_text(const Level& level);

}  // namespace snakelab
