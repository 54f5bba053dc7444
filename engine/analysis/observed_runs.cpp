#include "engine/analysis/observed_runs.hpp"

#include <set>

#include "engine/analysis/solution.hpp"
#include "engine/base/random.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/level/people.hpp"

namespace snakelab {
namespace {

Result<std::vector<Path>> replays_named(std::span<const Path> paths) {
    std::vector<Path> files;
    for (const Path& path : paths) {
        std::error_code error;
        const std::filesystem::file_status status = std::filesystem::status(path, error);
        const std::vector<Path> found = is_directory(status) ? replays_in(path, error) : std::vector{path};
        if (error) return fail(Error{.cause = "cannot open it: " + error.message(), .file = path.string()});
        files.insert(files.end(), found.begin(), found.end());
    }
    return files;
}

Result<> check_usable(const Replay& replay, bool assisted) {
    const Recording& recording = replay.recording;
    if (recording.level.turn_based) return fail("turn-based");
    if (has_several_people(recording.level)) return fail("a game of several people");
    if (!recording.edits.empty()) return fail("assisted: the level was edited during the game");
    if (recording.opening.placement) return fail("assisted: the snake was placed by hand");
    if (recording.player == assisted_person && !assisted)
        return fail("assisted: rewound, slowed or scripted");
    if (recording.player == solver_name) return fail("played by the solver");
    if (recording.ticks == 0) return fail("no move was made");
    if (first_difference(replay)) return fail("damaged: it does not play as it was recorded");
    return {};
}

/// The same for two copies of one game.
std::uint64_t fingerprint_of(const Replay& replay) {
    std::uint64_t hash = replay.recording.opening.seed;
    for (const std::uint16_t state : replay.checksums) hash = combine(hash, state);
    for (const Press press : replay.recording.presses) hash = combine(hash, press.after_ms);
    return hash;
}

/// A format 1 replay does not say who played, and counts as a person's.
bool is_by_person(const Recording& recording) {
    return recording.player.empty() || recording.player == person || recording.player == assisted_person;
}

}  // namespace

Result<> ObservedRuns::add(const Recording& recording, const std::stop_token& stop) {
    auto level = std::ranges::find_if(
        levels, [&](const PlayedLevel& known) { return known.rules.level() == recording.level; });
    if (level == levels.end()) {
        Rules rules(recording.level);
        const Result<BotMaker> maker = BotMaker::prepare(rules, {}, stop);
        if (!maker) return fail(maker.error());
        level = levels.insert(levels.end(), {std::move(rules), *maker});
    }
    Run& run = runs.emplace_back(static_cast<int>(level - levels.begin()));
    Playback playback(recording);
    const Game& game = playback.game();
    PlayCounter counter(playback.rules(), game);
    while (player_is_in(game) && game.tick < most_observed_ticks) {
        const int tick_ms = game.tick_ms;
        if (!playback.advance()) break;
        counter.note(game);
        if (game.tick == 1 || recording.level.step_on_key) continue;
        for (const Press press : recording.keys_of(game.tick))
            if (press.snake == 0 && press.after_ms != Press::at_tick_end)
                run.key_times.push_back({std::min<int>(press.after_ms, tick_ms), tick_ms});
    }
    run.ticks = game.tick;
    run.ended = !player_is_in(game);
    run.counts = counter.finish(game);
    return {};
}

Result<ObservedRuns> read_runs(std::span<const Path> paths, bool assisted, const std::stop_token& stop,
                               const FitProgress& progress) {
    const Result<std::vector<Path>> files = replays_named(paths);
    if (!files) return fail(files.error());
    ObservedRuns people;
    ObservedRuns bots;
    std::vector<Path> by_bots;
    std::set<std::uint64_t> seen;
    const auto take = [&](const Path& file) -> Result<> {
        const Result<Replay> replay = load_replay(file);
        if (!replay) return fail("damaged: " + replay.error().in_file("").describe());
        if (Result<> usable = check_usable(*replay, assisted); !usable) return usable;
        const bool is_new = seen.insert(fingerprint_of(*replay)).second;
        if (!is_new) return fail("a copy of another run");
        if (is_by_person(replay->recording)) return people.add(replay->recording, stop);
        return bots.add(replay->recording, stop).transform([&] { by_bots.push_back(file); });
    };
    std::vector<ObservedRuns::Skipped> skipped;
    for (std::size_t i = 0; i < files->size() && !stop.stop_requested(); ++i) {
        if (const Result<> taken = take((*files)[i]); !taken)
            skipped.push_back({(*files)[i].string(), taken.error().cause});
        if (progress) progress(static_cast<double>(i + 1) / static_cast<double>(files->size()));
    }
    if (people.runs.empty())
        people = std::move(bots);
    else
        for (const Path& file : by_bots) skipped.push_back({file.string(), "a bot's, among people's runs"});
    people.skipped = std::move(skipped);
    return people;
}

}  // namespace snakelab
