#include "editor/shell/launch.hpp"

#include <fmt/core.h>

#include "editor/shell/main_loop.hpp"
#include "engine/formats/replay_file.hpp"

namespace snakelab {
namespace {

/// Reads what was asked for, so that bad input is reported before any window opens. Returns what to do with
/// it.
Result<std::function<void(Studio&)>> prepare(const Launch& request, const Folders& folders) {
    const Path path = request.path;
    if (request.play_only) {
        const auto programme =
            PlayMode::load(path.empty() ? folders.levels / "campaign" : path, request.settings);
        if (!programme) return fail(programme.error());
        for (const std::string& warning : programme->warnings) fmt::print(stderr, "snakelab: {}\n", warning);
        return [programme](Studio& studio) { studio.start_playing(*programme); };
    }
    std::error_code error;
    const bool replay = extension_of(path) == replay_extension;
    const bool level =
        !path.empty() && !replay && path.filename() != campaign_file_name && !is_directory(path, error);
    if (replay)
        if (const auto loaded = load_replay(path); !loaded) return fail(loaded.error());
    Result<Desk::Loaded> loaded = Desk::load(level ? path : folders.levels / "garden.toml");
    if (!loaded && level) return fail(loaded.error());
    if (!loaded) loaded = Desk::Loaded{};
    Draft changed{loaded->file.level, loaded->file.comments};
    if (auto set = apply_settings(changed.level, request.settings, changed.comments, changed.off_board); !set)
        return fail(set.error().in_file("--set"));
    return [=](Studio& studio) {
        studio.desk.take(*loaded);
        studio.document.edit("--set", [&](Draft& draft) { draft = changed; });
        if (!level) studio.desk.notice.clear();
        if (!level && !path.empty()) studio.open(path);
        studio.desk.offer_recovery();
    };
}

}  // namespace

Result<> launch(const Launch& request) {
    const Folders folders = Folders::standard();
    const auto begin = prepare(request, folders);
    if (!begin) return fail(begin.error());
    const Settings settings = SettingsFile(folders.config).values;
    const auto window = Window::open({settings.window_width, settings.window_height}, settings.ui_scale);
    if (!window) return fail(window.error());
    Studio studio(folders, Window::wake);
    (*begin)(studio);
    MainLoop(**window, studio, request.play_only).run();
    return {};
}

}  // namespace snakelab
