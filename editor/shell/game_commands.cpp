#include "editor/panels/transport.hpp"
#include "editor/shell/command_table.hpp"
#include "editor/shell/window.hpp"
#include "engine/formats/file_kind.hpp"

namespace snakelab {
namespace {

void change_time_scale(Session& session, int by) {
    const auto now = std::ranges::lower_bound(time_scales, session.time_scale) - time_scales.begin();
    session.time_scale = time_scales[std::clamp<std::ptrdiff_t>(now + by, 0, std::ssize(time_scales) - 1)];
}

}  // namespace

void add_game_commands(Commands& commands, EditorModel& s) {
    Session& session = s.session;
    const auto has_past = [&session] { return session.timeline().tick() > 0; };
    const auto has_future = [&session] { return session.timeline().tick() < session.timeline().last_tick(); };
    const auto seek_to = [&session](auto where) {
        return [&session, where] { session.seek(where(session.timeline())); };
    };
    commands.add({Command::play_or_pause, "game.play_or_pause", "Game", "Play or pause", "Space Enter"},
                 [&session] { session.toggle(Window::now()); });
    commands
        .add({Command::step, "game.step", "Game", "Step one tick", ". N",
              "While paused, a direction key chooses the move."},
             [&session] { session.step(); })
        .when([&session] { return session.state() != Session::State::over; })
        .repeating();
    commands.add({Command::restart, "game.restart", "Game", "Restart", "R", "With the same seed."},
                 [&session] { session.restart({session.game().seed}); });
    commands.add(
        {Command::restart_new_seed, "game.restart_new_seed", "Game", "Restart with a new seed", "Shift+R"},
        [&session] { session.restart({fresh_seed()}); });
    commands
        .add({Command::step_back, "game.step_back", "Game", "Step back", ","},
             seek_to([](const Timeline& t) { return t.tick() - 1; }))
        .when(has_past)
        .repeating()
        .apart();
    commands
        .add({Command::undo_move, "game.undo_move", "Game", "Take back a move", "Z",
              "In a turn-based level. It leaves your edits alone."},
             [&session] { session.undo_move(); })
        .when([&session] { return session.can_undo_move(); })
        .repeating();
    commands
        .add({Command::rewind, "game.rewind", "Game", "Rewind two seconds", "Backspace",
              "In a turn-based level, one move."},
             [&session] { session.can_undo_move() ? session.undo_move() : session.rewind(2000); })
        .when(has_past)
        .repeating();
    commands
        .add({Command::previous_mark, "game.previous_mark", "Game", "Previous mark", "PageUp",
              "A pickup, a speed change, a live edit or a rival's death."},
             seek_to([](const Timeline& t) { return t.next_mark(-1); }))
        .when(has_past)
        .repeating();
    commands
        .add({Command::next_mark, "game.next_mark", "Game", "Next mark", "PageDown"},
             seek_to([](const Timeline& t) { return t.next_mark(1); }))
        .when(has_future)
        .repeating();
    commands
        .add({Command::to_start, "game.to_start", "Game", "To the start", "Home"},
             seek_to([](const Timeline&) { return 0; }))
        .when(has_past);
    commands
        .add({Command::to_end, "game.to_end", "Game", "To the end", "End"},
             seek_to([](const Timeline& t) { return t.last_tick(); }))
        .when(has_future);
    commands
        .add({Command::watch, "game.watch", "Game", "Watch the recording", "V",
              "Plays what was recorded. A direction key takes over."},
             [&session] { session.watch(Window::now()); })
        .when([&session] { return session.timeline().last_tick() > 0; });
    commands
        .add({Command::slower, "game.slower", "Game", "Slower", "-"},
             [&session] { change_time_scale(session, -1); })
        .apart();
    commands.add({Command::faster, "game.faster", "Game", "Faster", "= +"},
                 [&session] { change_time_scale(session, 1); });
    commands
        .add({Command::autopilot_off, "autopilot.off", "Game/Autopilot", "Autopilot: off"},
             [&session] { session.choose_pilot({}); })
        .lit([&session] { return !session.pilot().choice(); });
    const auto start_pilot = [&session](const BotChoice& pilot) {
        session.hand_to(pilot);
        if (!session.moving()) session.toggle(Window::now());
    };
    for (int i = 0; const std::string_view name : bot_names) {
        const auto kind = static_cast<BotKind>(i++);
        commands
            .add({kind, fmt::format("autopilot.{}", name), "Game/Autopilot",
                  fmt::format("Autopilot: {}", name), "", std::string(describe(kind))},
                 [&s, kind, start_pilot] {
                     const BotChoice& planned = s.difficulty.plan.bot;
                     start_pilot(name_of(planned) == name_of(kind) ? planned : BotChoice{kind});
                 })
            .lit([&session, kind] {
                return session.pilot().choice() && name_of(*session.pilot().choice()) == name_of(kind);
            });
    }
    commands.add({Command::autopilot_from_file, "autopilot.from_file", "Game/Autopilot",
                  "Autopilot: a player file…", "", "A model that was fitted to real runs steers."},
                 [&s, start_pilot] { s.ask_for_player(start_pilot); });
    commands.add(
        {Command::toggle_autopilot, "autopilot.toggle", "Game/Autopilot", "Autopilot on or off", "F6"}, [&] {
            commands[session.pilot().choice() ? CommandId(Command::autopilot_off) : BotKind::careful].run();
        });
    commands
        .add({Command::back_to_own_game, "game.back_to_own", "Game", "Back to my last game", "",
              "The one before a restart, or before you opened another."},
             [&session] { session.return_to_own(); })
        .when([&session] { return session.has_set_aside(); });
    commands
        .add({Command::play_level, "play.level", "Game", "Play mode", "F5",
              "The level alone, as a player sees it."},
             [&s] { s.start_playing({.entries = {playlist_entry(s.files.path(), s.document.level())}}); })
        .apart()
        .also_in(KeyContext::typing);
    commands
        .add({Command::play_campaign, "play.campaign", "Game", "Play the campaign", "F5"},
             [&s] {
                 const auto loaded = load_playlist(s.campaign.campaign() ? s.campaign.campaign()->folder
                                                                         : s.folders.levels / "campaign");
                 if (loaded)
                     s.start_playing(loaded->playlist);
                 else
                     s.prompts.tell("The campaign cannot be played", loaded.error());
             })
        .only_in(KeyContext::campaign);
}

void add_playtest_commands(Commands& commands, EditorModel& s) {
    const auto in_tab = [&s](auto action) {
        return [&s, action] {
            s.view.show(Tab::difficulty);
            action();
        };
    };
    const auto show_heat = [&s](HeatMap heat) {
        s.view.heat = heat;
        if (heat == HeatMap::deaths)
            s.toolbox.choose(s.document, Tool::deaths);
        else if (s.toolbox.tool() == Tool::deaths)
            s.toolbox.choose(s.document, Tool::brush);
    };
    const auto open_runs = [&s, show_heat](const Path& folder) {
        s.open_runs(folder);
        show_heat(HeatMap::deaths);
    };
    for (int i = 0; const std::string_view name : heat_map_names) {
        const auto heat = static_cast<HeatMap>(i++);
        commands
            .add({heat, fmt::format("heat_map.{}", name), "Playtest", fmt::format("Heat map: {}", name)},
                 [=] { show_heat(heat); })
            .lit([&s, heat] { return s.view.heat == heat; });
    }
    commands.add(
        {Command::next_heat_map, "heat_map.next", "Playtest", "Next heat map", "H"}, [&s, show_heat] {
            show_heat(static_cast<HeatMap>((static_cast<int>(s.view.heat) + 1) % heat_map_names.size()));
        });
    commands
        .add({Command::pin_baseline, "playtest.pin_baseline", "Playtest", "Pin a baseline", "",
              "Keeps today's figures, to compare later edits with on the same seeds."},
             in_tab([&s] { s.difficulty.pin_baseline(); }))
        .apart();
    commands
        .add({Command::drop_baseline, "playtest.drop_baseline", "Playtest", "Drop the baseline"},
             [&s] { s.difficulty.drop_baseline(); })
        .when([&s] { return s.difficulty.baseline() != nullptr; });
    commands
        .add({Command::sweep, "playtest.sweep", "Playtest", "Sweep", "",
              "Plots the win rate against the key."},
             in_tab([&s] { s.tuner.sweep(s.document.draft(), s.difficulty.plan); }))
        .apart();
    commands
        .add({Command::auto_tune, "playtest.auto_tune", "Playtest", "Auto-tune", "",
              "Finds the value that meets the target, confirms it on fresh seeds, and applies it as one undo "
              "step."},
             in_tab([&s] { s.tuner.tune(s.document, s.difficulty.plan); }))
        .when([&s] { return s.document.level().has_goal(); });
    commands
        .add({Command::open_own_runs, "playtest.open_own_runs", "Playtest", "Open my play-mode runs", "",
              "Real deaths and wins, beside the bots'."},
             [&s, open_runs] { open_runs(s.replay_folder()); })
        .apart();
    commands.add({Command::open_runs, "playtest.open_runs", "Playtest", "Open a folder of replays…", "",
                  "Such as the runs that a friend has sent back."},
                 [&s, open_runs] {
                     s.prompts.file = {FileRequest::Kind::folder,
                                       "Open a folder of replays",
                                       {".replay"},
                                       s.files.folder(),
                                       open_runs};
                 });
    commands
        .add({Command::close_runs, "playtest.close_runs", "Playtest", "Close the playtests"},
             [&s] {
                 s.fitter.forget();
                 s.player_runs.close();
             })
        .when([&s] { return !s.player_runs.folder().empty(); });
    commands
        .add({Command::fit_player, "playtest.fit_player", "Playtest", "Fit a player to the runs", "",
              "Finds the model that plays most like the runs in the open folder, of whatever level."},
             in_tab([&s] { s.fitter.start(s.player_runs.folder()); }))
        .when([&s] { return !s.player_runs.folder().empty() && !s.fitter.busy(); })
        .apart();
    commands
        .add({Command::stop_fitting, "playtest.stop_fitting", "Playtest", "Stop fitting"},
             [&s] { s.fitter.cancel(); })
        .when([&s] { return s.fitter.busy(); });
    commands
        .add({Command::save_player, "playtest.save_player", "Playtest", "Save the fitted player…", "",
              "Writes a player file, and lets that player play the bots' games."},
             [&s] {
                 s.prompts.file = {FileRequest::Kind::save,
                                   "Save the fitted player",
                                   {player_extension},
                                   s.files.folder() / "fitted.player",
                                   [&s](const Path& path) { s.save_fitted_player(path); }};
             })
        .when([&s] { return s.fitter.has_player(); });
    commands
        .add({Command::open_player, "playtest.open_player", "Playtest", "Open a player file…", "",
              "A model that was fitted to real runs. It can then be chosen wherever a bot can."},
             [&s] { s.ask_for_player([&s](const BotChoice& player) { s.choose_player(player); }); })
        .also_in(KeyContext::campaign);
}

void add_play_mode_commands(Commands& commands, EditorModel& s, const WindowControls& window) {
    commands
        .add({Command::play_confirm, "play.confirm", "", "Play, pause or go on", "Space Enter"},
             [&s] { s.play->confirm(Window::now()); })
        .only_in(KeyContext::play)
        .when([&s] { return s.play.has_value(); });
    commands
        .add({Command::play_retry, "play.retry", "", "Restart", "R"}, [&s] { s.play->retry(Window::now()); })
        .only_in(KeyContext::play)
        .when([&s] { return s.play && !s.play->picking(); });
    commands
        .add({Command::play_undo, "play.undo", "", "Undo a move", "Z Backspace"}, [&s] { s.play->undo(); })
        .only_in(KeyContext::play)
        .when([&s] { return s.play && s.play->can_undo(); })
        .repeating();
    commands
        .add({Command::play_back, "play.back", "", "Pause or go back", "Esc"},
             [&s, &window] {
                 if (s.play->can_pause())
                     s.play->pause();
                 else if (s.play->is_campaign() && !s.play->picking())
                     s.play->show_picker();
                 else
                     window.leave_play_mode();
             })
        .only_in(KeyContext::play)
        .when([&s] { return s.play.has_value(); });
    commands.add({Command::play_leave, "play.leave", "", "Back to the editor", "F5"}, window.leave_play_mode)
        .only_in(KeyContext::play)
        .when([&window] { return !window.play_only; });
}

}  // namespace snakelab
