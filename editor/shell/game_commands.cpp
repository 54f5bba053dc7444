#include "editor/panels/transport.hpp"
#include "editor/shell/command_table.hpp"

namespace snakelab {
namespace {

using Tab = EditorScreen::Tab;

void change_time_scale(Session& session, int by) {
    const auto now = std::ranges::lower_bound(time_scales, session.time_scale) - time_scales.begin();
    session.time_scale = time_scales[std::clamp<std::ptrdiff_t>(now + by, 0, std::ssize(time_scales) - 1)];
}

void show_tab(EditorScreen& screen, Tab tab) {
    screen.tab = tab;
    screen.show_panel = true;
}

}  // namespace

void add_game_commands(Commands& commands, EditorModel& s) {
    Session& session = s.session;
    const auto has_past = [&session] { return session.timeline().tick() > 0; };
    const auto has_future = [&session] { return session.timeline().tick() < session.timeline().last_tick(); };
    const auto seek_to = [&session](auto where) {
        return [&session, where] { session.seek(where(session.timeline())); };
    };
    commands.add("Game", "Play or pause", "Space Enter", "", [&session] { session.toggle(Window::now()); });
    commands
        .add("Game", "Step one tick", ". N", "While paused, a direction key chooses the move.",
             [&session] { session.step(); })
        .when([&session] { return session.state() != Session::State::over; })
        .repeating();
    commands.add("Game", "Restart", "R", "With the same seed.",
                 [&session] { session.restart({session.game().seed}); });
    commands.add("Game", "Restart with a new seed", "Shift+R", "",
                 [&session] { session.restart({fresh_seed()}); });
    commands.add("Game", "Step back", ",", "", seek_to([](const Timeline& t) { return t.tick() - 1; }))
        .when(has_past)
        .repeating()
        .apart();
    commands.add("Game", "Rewind two seconds", "Backspace", "", [&session] { session.rewind(2000); })
        .when(has_past)
        .repeating();
    commands
        .add("Game", "Previous mark", "PageUp", "A pickup, a speed change or a live edit.",
             seek_to([](const Timeline& t) { return t.next_mark(-1); }))
        .when(has_past)
        .repeating();
    commands
        .add("Game", "Next mark", "PageDown", "", seek_to([](const Timeline& t) { return t.next_mark(1); }))
        .when(has_future)
        .repeating();
    commands.add("Game", "To the start", "Home", "", seek_to([](const Timeline&) { return 0; }))
        .when(has_past);
    commands.add("Game", "To the end", "End", "", seek_to([](const Timeline& t) { return t.last_tick(); }))
        .when(has_future);
    commands
        .add("Game", "Watch the recording", "V", "Plays what was recorded. A direction key takes over.",
             [&session] { session.watch(Window::now()); })
        .when([&session] { return session.timeline().last_tick() > 0; });
    commands.add("Game", "Slower", "-", "", [&session] { change_time_scale(session, -1); }).apart();
    commands.add("Game", "Faster", "= +", "", [&session] { change_time_scale(session, 1); });
    commands.add("Game/Autopilot", "Autopilot: off", "", "", [&session] { session.choose_pilot({}); })
        .lit([&session] { return !session.pilot().choice(); });
    for (int i = 0; const std::string_view name : bot_names) {
        const auto kind = static_cast<BotKind>(i++);
        commands
            .add("Game/Autopilot", fmt::format("Autopilot: {}", name), "", std::string(describe(kind)),
                 [&s, kind] {
                     s.session.choose_pilot(kind == s.difficulty.plan.bot.kind ? s.difficulty.plan.bot
                                                                               : BotChoice{kind});
                     if (s.session.state() == Session::State::over) s.session.restart({fresh_seed()});
                     if (!s.session.moving()) s.session.toggle(Window::now());
                 })
            .lit([&session, kind] {
                return session.pilot().choice() && session.pilot().choice()->kind == kind;
            });
    }
    commands.add("Game/Autopilot", "Autopilot on or off", "F6", "", [&] {
        commands.choose(session.pilot().choice() ? "Autopilot: off" : "Autopilot: careful");
    });
    commands
        .add("Game", "Back to my last game", "", "The one before a restart, or before you opened another.",
             [&session] { session.return_to_own(); })
        .when([&session] { return session.has_set_aside(); });
    commands
        .add("Game", "Play mode", "F5", "The level alone, as a player sees it.",
             [&s] { s.start_playing({.entries = {playlist_entry(s.files.path(), s.document.level())}}); })
        .apart();
    commands.add("Game", "Play the campaign", "", "", [&s] {
        const auto loaded = load_playlist(s.campaign.campaign() ? s.campaign.campaign()->folder
                                                                : s.folders.levels / "campaign");
        if (loaded)
            s.start_playing(loaded->playlist);
        else
            s.prompts.tell("The campaign cannot be played", loaded.error());
    });
}

void add_playtest_commands(Commands& commands, EditorModel& s, EditorScreen& screen) {
    const auto in_tab = [&screen](auto action) {
        return [&screen, action] {
            show_tab(screen, Tab::difficulty);
            action();
        };
    };
    const auto show_heat = [&s, &screen](HeatMap heat) {
        screen.canvas.heat = heat;
        if (heat == HeatMap::deaths)
            s.toolbox.choose(s.document, Tool::deaths);
        else if (s.toolbox.tool() == Tool::deaths)
            s.toolbox.choose(s.document, Tool::brush);
    };
    const auto open_runs = [&s, &screen, show_heat](const Path& folder) {
        s.player_runs.open(folder);
        show_tab(screen, Tab::difficulty);
        show_heat(HeatMap::deaths);
    };
    for (int i = 0; const std::string_view name : heat_map_names) {
        const auto heat = static_cast<HeatMap>(i++);
        commands.add("Playtest", fmt::format("Heat map: {}", name), "", "", [=] { show_heat(heat); })
            .lit([&screen, heat] { return screen.canvas.heat == heat; });
    }
    commands.add("Playtest", "Next heat map", "H", "", [&screen, show_heat] {
        show_heat(static_cast<HeatMap>((static_cast<int>(screen.canvas.heat) + 1) % heat_map_names.size()));
    });
    commands
        .add("Playtest", "Pin a baseline", "",
             "Keeps today's figures, to compare later edits with on the same seeds.",
             in_tab([&s] { s.difficulty.pin_baseline(); }))
        .apart();
    commands.add("Playtest", "Drop the baseline", "", "", [&s] { s.difficulty.drop_baseline(); }).when([&s] {
        return s.difficulty.baseline() != nullptr;
    });
    commands
        .add("Playtest", "Sweep", "", "Plots the win rate against the key.",
             in_tab([&s] { s.tuner.sweep(s.document.level(), s.difficulty.plan); }))
        .apart();
    commands
        .add("Playtest", "Auto-tune", "",
             "Finds the value that meets the target, confirms it on fresh seeds, and applies it as one undo "
             "step.",
             in_tab([&s] { s.tuner.tune(s.document, s.difficulty.plan); }))
        .when([&s] { return s.document.level().has_goal(); });
    commands
        .add("Playtest", "Open my play-mode runs", "", "Real deaths and wins, beside the bots'.",
             [&s, open_runs] { open_runs(s.replay_folder()); })
        .apart();
    commands.add("Playtest", "Open a folder of replays…", "", "Such as the runs that a friend has sent back.",
                 [&s, open_runs] {
                     s.prompts.file = {FileRequest::Kind::folder,
                                       "Open a folder of replays",
                                       {".replay"},
                                       s.files.folder(),
                                       open_runs};
                 });
    commands.add("Playtest", "Close the playtests", "", "", [&s] { s.player_runs.close(); }).when([&s] {
        return !s.player_runs.folder().empty();
    });
}

void add_view_commands(Commands& commands, EditorModel& s, EditorScreen& screen, Window& window) {
    Preferences& preferences = s.preferences.values;
    const auto toggle = [&](const char* label, const char* keys, const char* help, bool& flag) {
        return std::ref(
            commands.add("View", label, keys, help, [&flag] { flag = !flag; }).lit([&flag] { return flag; }));
    };
    for (int i = 0; const std::string_view name : EditorScreen::tab_names) {
        const auto tab = static_cast<Tab>(i++);
        commands
            .add("View", std::string(name), std::to_string(i), "", [&screen, tab] { show_tab(screen, tab); })
            .lit([&screen, tab] { return screen.show_panel && screen.tab == tab; });
    }
    toggle("Side panel", "Tab", "", screen.show_panel);
    commands.add("View", "Fit the board", "0", "", [&screen] { screen.canvas.view.fit(); }).apart();
    commands
        .add("View", "Zoom in", "Ctrl+= Ctrl++",
             "The wheel zooms at the pointer, and the middle button pans.",
             [&screen] { screen.canvas.view.zoom(1.4F); })
        .repeating();
    commands.add("View", "Zoom out", "Ctrl+-", "", [&screen] { screen.canvas.view.zoom(1 / 1.4F); })
        .repeating();
    toggle("Grid lines", "G", "", preferences.grid).get().apart();
    toggle("Problem cells", "", "Purple cannot be reached, red is a dead end, and yellow a corridor.",
           preferences.show_checks);
    toggle("Ghost", "Shift+G", "Your last run, under the level as it is now.", preferences.show_ghost);
    for (const double scale : {0.0, 1.0, 1.25, 1.5, 2.0, 3.0})
        commands
            .add("View/Interface size", scale == 0 ? "As the monitor" : ui::percent(scale), "",
                 "A small window holds it down, so that everything fits.",
                 [&preferences, scale] { preferences.ui_scale = scale; })
            .lit([&preferences, scale] { return preferences.ui_scale == scale; })
            .apart();
    commands.add("View", "Full screen", "F11", "", [&window] { window.set_fullscreen(!window.fullscreen()); })
        .lit([&window] { return window.fullscreen(); });
    commands.add("Help", "Keys and mouse", "F1", "", [&s, &screen] {
        s.session.pause();
        screen.show_shortcuts = true;
    });
}

}  // namespace snakelab
