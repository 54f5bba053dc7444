#include "editor/shell/launch.hpp"

#include <fmt/core.h>

#include "editor/shell/main_loop.hpp"
#include "engine/analysis/player_file.hpp"
#include "engine/formats/replay_file.hpp"

namespace snakelab {
namespace {

/// Reads what was asked for, so that bad input is reported before any window opens. Returns what to do with
/// it.
Result<std::function<void(EditorModel&)>> prepare(const Launch& request, const Folders& folders) {
    const Path path = request.path;
    if (request.play_only) {
        const auto loaded =
            load_playlist(path.empty() ? folders.levels / "campaign" : path, request.assignments);
        if (!loaded) return fail(loaded.error());
        for (const std::string& warning : loaded->warnings) fmt::print(stderr, "snakelab: {}\n", warning);
        return [loaded](EditorModel& model) { model.start_playing(loaded->playlist); };
    }
    std::error_code error;
    const bool replay = extension_of(path) == replay_extension;
    const bool player = extension_of(path) == player_extension;
    const bool level = !path.empty() && !replay && !player && path.filename() != campaign_file_name &&
                       !is_directory(path, error);
    if (replay)
        if (const auto loaded = load_replay(path); !loaded) return fail(loaded.error());
    if (player)
        if (const auto loaded = load_player(path); !loaded) return fail(loaded.error());
    Result<LevelFiles::Loaded> loaded = LevelFiles::load(level ? path : folders.levels / "garden.toml");
    if (!loaded && level) return fail(loaded.error());
    if (!loaded) loaded = LevelFiles::Loaded{};
    Draft changed{loaded->file.level, loaded->file.comments};
    if (auto set = apply_settings(changed.level, request.assignments, changed.comments, changed.off_board);
        !set)
        return fail(set.error().in_file("--set"));
    return [=](EditorModel& model) {
        model.files.take(*loaded);
        model.document.edit("--set", [&](Draft& draft) { draft = changed; });
        if (!level) model.files.notice.clear();
        if (!level && !path.empty()) model.open(path);
        model.files.offer_recovery();
    };
}

}  // namespace

Result<> launch(const Launch& request) {
    const Folders folders = Folders::standard();
    const auto begin = prepare(request, folders);
    if (!begin) return fail(begin.error());
    const Preferences preferences = PreferencesFile(folders.config).values;
    const auto window =
        Window::open({preferences.window_width, preferences.window_height}, preferences.ui_scale);
    if (!window) return fail(window.error());
    EditorModel model(folders, Window::wake);
    (*begin)(model);
    MainLoop(**window, model, request.play_only).run();
    return {};
}

}  // namespace snakelab
