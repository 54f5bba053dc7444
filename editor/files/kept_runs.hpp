#pragma once

#include "engine/formats/files.hpp"
#include "engine/history/recording.hpp"

namespace snakelab {

inline constexpr std::uintmax_t most_kept_replay_bytes = std::uintmax_t{64} << 20;

/// Saves a run in `folder`, and deletes the oldest runs there while they take more than `most_bytes`.
Result<> keep_run(const Path& folder, const Recording& run,
                  std::uintmax_t most_bytes = most_kept_replay_bytes);
/// Whether the file has a name such as `keep_run` gives.
bool is_kept_run(const Path& path);

}  // namespace snakelab
