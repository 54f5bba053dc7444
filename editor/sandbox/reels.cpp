#include "editor/sandbox/reels.hpp"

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

void Reels::load(Source source, std::function<void(Timeline&)> show) {
    worker_.start([this, source = std::move(source), show = std::move(show)](const Errand& errand) {
        const Result<Recording> recording = source(errand.stop);
        if (!recording)
            return errand.post(
                [this, error = recording.error()] { prompts_.tell("This game cannot be opened", error); });
        errand.progress(0.5);
        errand.post([show, timeline = std::make_shared<Timeline>(*recording)] { show(*timeline); });
    });
}

void Reels::open(const Path& path) {
    load([path](const std::stop_token&) { return load_verified(path); },
         [this](Timeline& loaded) {
             const Level level = loaded.rules().level();
             if (level == session_.today().level()) return session_.open_timeline(std::move(loaded), 0);
             desk_.guard([this, level, timeline = std::make_shared<Timeline>(std::move(loaded))] {
                 desk_.take({{level}});
                 session_.open_timeline(std::move(*timeline), 0);
             });
         });
}

void Reels::show_from_start(const Recording& recording) {
    load([recording](const std::stop_token&) { return recording; },
         [this](Timeline& timeline) { session_.open_timeline(std::move(timeline), 0); });
}

void Reels::show_end(Timeline& timeline) {
    const Tick end = timeline.last_tick();
    session_.open_timeline(std::move(timeline), end);
}

void Reels::show_death(const Path& replay) {
    load([replay](const std::stop_token&) { return load_verified(replay); },
         [this](Timeline& timeline) { show_end(timeline); });
}

void Reels::show_death(const BotChoice& bot, std::uint64_t seed) {
    const auto play = [bot, seed, level = session_.today().level(),
                       board = session_.today().shared_board()](const std::stop_token& stop) {
        const Rules rules(level, board);
        return BotMaker::prepare(rules, bot, stop).transform([&](const BotMaker& maker) {
            return record_game(rules, maker, seed, stop);
        });
    };
    load(play, [this](Timeline& timeline) { show_end(timeline); });
}

void Reels::ask_open() {
    prompts_.file = {FileRequest::Kind::open,
                     "Open a replay",
                     {replay_extension},
                     desk_.folder(),
                     [this](const Path& path) { open(path); }};
}

void Reels::ask_write(std::string title, std::string_view extension, std::string_view task, Writer writer) {
    if (session_.last_run() == nullptr) return;
    desk_.ask_export(
        std::move(title), extension, task,
        [writer = std::move(writer), recording = *session_.last_run()](const Path& path,
                                                                       const Errand& errand) {
            return writer(path, recording, errand).transform([] { return std::vector<std::string>(); });
        });
}

std::string_view Reels::task() const {
    if (desk_.writes().busy()) return desk_.writes().jobs().front().task;
    return worker_.busy() ? "Loading the game" : "";
}

double Reels::progress() const {
    return desk_.writes().busy() ? desk_.writes().jobs().front().progress : worker_.progress();
}

void Reels::cancel() {
    if (desk_.writes().busy())
        desk_.writes().cancel();
    else
        worker_.cancel();
}

void Reels::ask_save() {
    ask_write("Save the replay", replay_extension, "Writing the replay",
              [](const Path& path, const Recording& recording, const Errand&) {
                  return save_replay(path, recording);
              });
}

void Reels::ask_gif() {
    ask_write("Export the game as a GIF", ".gif", "Writing the GIF",
              [](const Path& path, const Recording& recording, const Errand& errand) {
                  const auto progress = [&](double share) {
                      errand.progress(share);
                      return !errand.stop.stop_requested();
                  };
                  return gif_bytes(recording, progress).and_then([&](const std::string& bytes) {
                      return write_output(path, FileKind::gif, bytes);
                  });
              });
}

}  // namespace snakelab
