#pragma once

#include <functional>

#include "engine/analysis/play_counts.hpp"
#include "engine/bots/bot_maker.hpp"
#include "engine/formats/files.hpp"
#include "engine/history/recording.hpp"

namespace snakelab {

/// Only the start of a longer run is looked at.
inline constexpr Tick most_observed_ticks = 20'000;

/// When a key fell, in a tick that the clock ended.
struct KeyTime {
    int after_ms = 0;
    int tick_ms = 1;
};

/// Recorded games, as far as a fit needs them.
struct ObservedRuns {
    struct PlayedLevel {
        Rules rules;
        BotMaker maker;  ///< Of player models.
    };
    struct Run {
        int level = 0;  ///< In `levels`.
        Tick ticks = 0;
        bool ended = false;
        RateCounts counts;
        std::vector<KeyTime> key_times;
    };
    struct Skipped {
        std::string file;
        std::string reason;
    };

    std::vector<PlayedLevel> levels;
    std::vector<Run> runs;
    std::vector<Skipped> skipped;

    /// The game must have no live edits and no placement. Fails, and adds nothing, where no model can play
    /// it.
    Result<> add(const Recording& recording, const std::stop_token& stop = {});
};

/// Takes the share that is done.
using FitProgress = std::function<void(double)>;

/// Reads replays, and those in folders. A run is skipped unless it shows someone's own play against the
/// clock; with `assisted`, one that is marked so counts too. Bots' runs count only if there are no people's.
Result<ObservedRuns> read_runs(std::span<const Path> paths, bool assisted = false,
                               const std::stop_token& stop = {}, const FitProgress& progress = {});

}  // namespace snakelab
