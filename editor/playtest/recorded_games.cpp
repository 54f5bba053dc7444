#include "editor/playtest/recorded_games.hpp"

#include <fmt/core.h>

#include "engine/analysis/batch.hpp"
#include "engine/formats/outputs.hpp"
#include "engine/formats/picture.hpp"
#include "engine/formats/replay_file.hpp"

namespace snakelab {
namespace {

Result<Recording> load_verified(const Path& path) {
    return load_replay(path).and_then([&](const Replay& replay) -> Result<Recording> {
        if (const auto tick = first_difference(replay))
            return fail(Error{
                .cause = fmt::format("tick {} differs from the recorded game, so the file is damaged", *tick),
                .file = path.string()});
        return replay.recording;
    });
}

}  // namespace

void RecordedGames::load(Source source, std::function<void(Timeline&)> show) {
    worker_.start([this, source = std::move(source), show = std::move(show)](const Job& job) {
        const Result<Recording> recording = source(job.stop);
        if (!recording)
            return job.post(
                [this, error = recording.error()] { prompts_.tell("This game cannot be opened", error); });
        job.progress(0.5);
        job.post([show, timeline = std::make_shared<Timeline>(*recording)] { show(*timeline); });
    });
}

void RecordedGames::open(const Path& path) {
    load([path](const std::stop_token&) { return load_verified(path); },
         [this](Timeline& loaded) {
             const Level level = loaded.rules().level();
             if (level == session_.today().level()) return session_.open_timeline(std::move(loaded), 0);
             files_.guard([this, level, timeline = std::make_shared<Timeline>(std::move(loaded))] {
                 files_.take({{level}});
                 session_.open_timeline(std::move(*timeline), 0);
             });
         });
}

void RecordedGames::show_from_start(const Recording& recording) {
    load([recording](const std::stop_token&) { return recording; },
         [this](Timeline& timeline) { session_.open_timeline(std::move(timeline), 0); });
}

void RecordedGames::show_end(Timeline& timeline) {
    const Tick end = timeline.last_tick();
    session_.open_timeline(std::move(timeline), end);
}

void RecordedGames::show_death(const Path& replay) {
    load([replay](const std::stop_token&) { return load_verified(replay); },
         [this](Timeline& timeline) { show_end(timeline); });
}

void RecordedGames::show_death(const BotChoice& bot, std::uint64_t seed) {
    const auto play = [bot, seed, level = session_.today().level(),
                       board = session_.today().shared_board()](const std::stop_token& stop) {
        const Rules rules(level, board);
        return BotMaker::prepare(rules, bot, stop).transform([&](const BotMaker& maker) {
            return record_game(rules, maker, seed, stop);
        });
    };
    load(play, [this](Timeline& timeline) { show_end(timeline); });
}

void RecordedGames::ask_open() {
    prompts_.file = {FileRequest::Kind::open,
                     "Open a replay",
                     {replay_extension},
                     files_.folder(),
                     [this](const Path& path) { open(path); }};
}

void RecordedGames::ask_write(std::string title, std::string_view extension, std::string_view task,
                              Writer writer) {
    if (session_.last_run() == nullptr) return;
    files_.ask_export(
        std::move(title), extension, task,
        [writer = std::move(writer), recording = *session_.last_run()](const Path& path, const Job& job) {
            return writer(path, recording, job).transform([] { return std::vector<std::string>(); });
        });
}

std::string_view RecordedGames::task() const {
    if (files_.writes().busy()) return files_.writes().writes().front().task;
    return worker_.busy() ? "Loading the game" : "";
}

double RecordedGames::progress() const {
    return files_.writes().busy() ? files_.writes().writes().front().progress : worker_.progress();
}

void RecordedGames::cancel() {
    if (files_.writes().busy())
        files_.writes().cancel();
    else
        worker_.cancel();
}

void RecordedGames::ask_save() {
    ask_write("Save the replay", replay_extension, "Writing the replay",
              [](const Path& path, const Recording& recording, const Job&) {
                  return save_replay(path, recording);
              });
}

void RecordedGames::ask_gif() {
    ask_write(
        "Export the game as a GIF", ".gif", "Writing the GIF",
        [](const Path& path, const Recording& recording, const Job& job) {
            const auto progress = [&](double share) {
                job.progress(share);
                return !job.stop.stop_requested();
            };
            return gif_bytes(recording, board_theme_of(recording.level), progress)
                .and_then([&](const std::string& bytes) { return write_output(path, FileKind::gif, bytes); });
        });
}

}  // namespace snakelab
