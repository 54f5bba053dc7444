#include "editor/playtest/player_runs.hpp"

#include "editor/files/kept_runs.hpp"
#include "editor/play/records.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/level/people.hpp"

namespace snakelab {
namespace {

/// A format 1 replay does not say who played, but one that play mode named was a person's.
std::string player_of(const Recording& recording, const Path& path) {
    return recording.player.empty() && is_kept_run(path) ? std::string(person) : recording.player;
}

struct Played {
    Level level;
    std::string player;
    Outcome outcome;
};

Result<Played> read_run(const Path& path) {
    const Result<Replay> replay = load_replay(path);
    if (!replay) return fail(replay.error());
    const auto refuse = [&](std::string cause) {
        return fail(Error{.cause = std::move(cause), .file = path.string()});
    };
    const Recording& recording = replay->recording;
    const bool assisted = !recording.edits.empty() || recording.opening.placement;
    Playback playback(recording);
    while (replay->agrees_with(playback.game()) && playback.advance()) {
    }
    if (!replay->agrees_with(playback.game()) || playback.game().tick != recording.ticks)
        return refuse("it does not play as it was recorded");
    return Played{recording.level, assisted ? std::string(assisted_person) : player_of(recording, path),
                  outcome_of(playback.game())};
}

/// Whether at least half of the blocks of either map are in both.
bool resembles(const Map& a, const Map& b) {
    if (a == b) return true;
    int either = 0;
    int both = 0;
    const Tiles first = a.tiles();
    const Tiles second = b.tiles();
    for_each_cell(a.bounds().joined(b.bounds()), [&](Cell cell) {
        const auto blocks = [&](const Tiles& tiles) {
            return tiles.contains(cell) && tiles[cell] == Tile::block;
        };
        either += blocks(first) || blocks(second) ? 1 : 0;
        both += blocks(first) && blocks(second) ? 1 : 0;
    });
    return both > 0 && 2 * both >= either;
}

}  // namespace

void PlayerRuns::open(Path folder) {
    close();
    folder_ = std::move(folder);
    worker_.start([this, chosen = folder_](const Job& job) {
        std::error_code error;
        const std::vector<Path> paths = replays_in(chosen, error);
        std::vector<Run> runs;
        std::vector<std::string> unusable;
        if (error) unusable.push_back(chosen.string() + ": " + error.message());
        for (std::size_t i = 0; i < paths.size() && !job.stop.stop_requested(); ++i) {
            if (const auto run = read_run(paths[i]))
                runs.push_back(
                    {paths[i], run->level.name, run->player, without_looks(run->level), run->outcome});
            else
                unusable.push_back(run.error().describe());
            job.progress(static_cast<double>(i + 1) / static_cast<double>(paths.size()));
        }
        job.post([this, runs = std::move(runs), unusable] {
            all_ = runs;
            unusable_ = unusable;
            sort_runs();
        });
    });
}

void PlayerRuns::close() {
    worker_.cancel();
    folder_.clear();
    all_.clear();
    unusable_.clear();
    runs_ = {};
}

void PlayerRuns::set_level(const Level& level) {
    level_ = level;
    sort_runs();
}

void PlayerRuns::set_counting(Counting counting) {
    counting_ = counting;
    sort_runs();
}

void PlayerRuns::sort_runs() {
    if (all_.empty()) return;
    const Level rules_only = without_looks(level_);
    runs_ = {};
    const Map* compared = nullptr;
    bool alike = false;
    for (const Run& run : all_) {
        if (has_several_people(run.rules_only)) {
            ++runs_.several_people;
            continue;
        }
        if (!run.player.empty() && run.player != person) {
            ++runs_.not_people;
            continue;
        }
        const bool same = run.rules_only == rules_only;
        if (compared == nullptr || *compared != run.rules_only.map)
            alike = resembles(run.rules_only.map, level_.map);
        compared = &run.rules_only.map;
        const bool version =
            !same && (level_.name.empty() || run.level_name.empty() ? alike : run.level_name == level_.name);
        runs_.other_versions += version ? 1 : 0;
        runs_.other_levels += same || version ? 0 : 1;
        if (!same && !(version && counting_.other_versions)) continue;
        runs_.anonymous += run.player.empty() ? 1 : 0;
        if (run.player.empty() && !counting_.anonymous) continue;
        if (run.outcome.status == Status::playing) {
            ++runs_.unfinished;
            continue;
        }
        runs_.outcomes.push_back(run.outcome);
        runs_.paths.push_back(run.path);
    }
    runs_.summary = summarise(runs_.outcomes);
}

}  // namespace snakelab
