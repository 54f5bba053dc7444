#pragma once

#include "engine/formats/files.hpp"
#include "engine/history/recording.hpp"

namespace snakelab {

inline constexpr int replay_format = 2;
inline constexpr std::string_view replay_extension = ".replay";
inline constexpr std::size_t max_replay_bytes = std::size_t{128} << 20;
inline constexpr std::size_t max_replay_edits = 20'000;

struct Replay {
    Recording recording;
    std::vector<std::uint16_t> checksums;  ///< One for the start, and one a tick.

    /// Whether `game` is as it was when the replay was written.
    bool agrees_with(const Game& game) const {
        return checksums[game.tick] == static_cast<std::uint16_t>(checksum(game));
    }
};

/// Plays the recording through, to work out its checksums.
std::string replay_text(const Recording& recording);
Result<Replay> parse_replay(std::string_view text);

Result<> save_replay(const Path& path, const Recording& recording);
Result<Replay> load_replay(const Path& path);
/// Sorted by name.
std::vector<Path> replays_in(const Path& folder, std::error_code& error);

/// The first tick at which the game does not go as it was recorded.
std::optional<Tick> first_difference(const Replay& replay);

}  // namespace snakelab
