#include <fmt/core.h>
#include <algorithm>

#include "editor/cli/terminal.hpp"
#include "engine/analysis/ghost_bots.hpp"
#include "engine/formats/picture.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {
namespace {

bool has_had_rivals(const Recording& recording) {
    return !recording.level.rivals.empty() || std::ranges::any_of(recording.edits, [](const LiveEdit& edit) {
        return !edit.level.rivals.empty();
    });
}

Result<> apply_to_all(Recording& recording, const Arguments& arguments) {
    const std::span<const std::string> assignments = arguments.assignments;
    if (assignments.empty()) return {};
    const Recording before = recording;
    Comments comments;
    OffBoard dropped;
    Result<> done = apply_settings(recording.level, assignments, comments, dropped);
    if (done) report_dropped(arguments.input, dropped);
    for (LiveEdit& edit : recording.edits)
        if (done) done = apply_settings(edit.level, assignments);
    // A bot's old keys would run it into whatever has changed.
    if (done && has_had_rivals(before)) recording = RealRun(before, {}, ghost_bots).with_keys_for(recording);
    return done;
}

Result<> write_gif(const Recording& recording, const std::string& path) {
    ProgressBar bar;
    const auto progress = [&](double share) {
        bar.show(share);
        return true;
    };
    return gif_bytes(recording, board_theme_of(recording.level), progress)
        .and_then([&](const std::string& bytes) { return write_output(path, FileKind::gif, bytes); });
}

}  // namespace

Result<Exit> replay_command(const Arguments& arguments) {
    if (auto safe = check_optional_output(arguments.gif, FileKind::gif); !safe) return fail(safe.error());
    Result<Replay> replay = load_replay(arguments.input);
    if (!replay) return fail(replay.error());
    const Recording& recording = replay->recording;
    if (auto set = apply_to_all(replay->recording, arguments); !set)
        return fail(set.error().in_file(arguments.input + " with --set"));

    // With --set, another course is what was asked for.
    const std::optional<Tick> differs =
        arguments.verify || arguments.assignments.empty() ? first_difference(*replay) : std::nullopt;
    if (!arguments.gif.empty()) {
        if (auto written = write_gif(recording, arguments.gif); !written) return fail(written.error());
    } else if (!arguments.verify) {
        StatePrinter printer;
        Playback playback(recording);
        do printer.add(playback.level(), playback.game(), playback.events());
        while (playback.advance());
    }
    if (differs) {
        complain(fmt::format("{}: tick {} differs from the recorded game", arguments.input, *differs));
        return Exit::problem_found;
    }
    if (arguments.verify)
        print(fmt::format("{}: all {} ticks are as recorded\n", arguments.input, recording.ticks));
    return Exit::fine;
}

}  // namespace snakelab
