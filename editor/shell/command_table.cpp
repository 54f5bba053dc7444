#include "editor/shell/command_table.hpp"

#include "engine/base/text.hpp"

namespace snakelab {
namespace {

void add_view_commands(Commands& commands, EditorModel& s, const WindowControls& window) {
    Preferences& preferences = s.preferences.values;
    const auto toggle = [&](CommandRow row, bool& flag) -> CommandRow& {
        return commands.add(std::move(row), [&flag] { flag = !flag; }).lit([&flag] { return flag; });
    };
    for (int i = 0; const std::string_view name : tab_names) {
        const auto tab = static_cast<Tab>(i++);
        commands
            .add({tab, "view.tab." + lowered(name), "View", std::string(name), std::to_string(i)},
                 [&s, tab] { s.view.show(tab); })
            .lit([&s, tab] { return s.view.shows(tab); });
    }
    toggle({Command::side_panel, "view.side_panel", "View", "Side panel", "Tab"}, s.view.show_panel);
    commands.add({Command::fit_board, "view.fit", "View", "Fit the board", "0"}, window.fit_board).apart();
    commands
        .add({Command::zoom_in, "view.zoom_in", "View", "Zoom in", "Ctrl+= Ctrl++",
              "The wheel zooms at the pointer, and the middle button pans."},
             [&window] { window.zoom_board(1.4F); })
        .also_in(KeyContext::typing)
        .repeating();
    commands
        .add({Command::zoom_out, "view.zoom_out", "View", "Zoom out", "Ctrl+-"},
             [&window] { window.zoom_board(1 / 1.4F); })
        .also_in(KeyContext::typing)
        .repeating();
    toggle({Command::grid_lines, "view.grid", "View", "Grid lines", "G"}, preferences.grid).apart();
    toggle({Command::problem_cells, "view.problem_cells", "View", "Problem cells", "",
            "Purple cannot be reached, red is a dead end, and yellow a corridor."},
           preferences.show_checks);
    toggle({Command::ghost, "view.ghost", "View", "Ghost", "Shift+G",
            "Your last run, under the level as it is now."},
           preferences.show_ghost);
    const auto size = [&](Command id, const std::string& name, double scale) {
        commands
            .add({id, "view.size." + name, "View/Interface size",
                  scale == 0 ? "As the monitor" : ui::percent(scale), "",
                  "A small window holds it down, so that everything fits."},
                 [&preferences, scale] { preferences.ui_scale = scale; })
            .lit([&preferences, scale] { return preferences.ui_scale == scale; })
            .apart();
    };
    size(Command::size_as_monitor, "monitor", 0);
    size(Command::size_100, "100", 1);
    size(Command::size_125, "125", 1.25);
    size(Command::size_150, "150", 1.5);
    size(Command::size_200, "200", 2);
    size(Command::size_300, "300", 3);
    commands
        .add({Command::full_screen, "view.full_screen", "View", "Full screen", "F11"},
             [&window] { window.set_fullscreen(!window.fullscreen()); })
        .also_in(KeyContext::campaign)
        .also_in(KeyContext::play)
        .lit(window.fullscreen);
    commands.add({Command::show_shortcuts, "help.shortcuts", "Help", "Keys and mouse", "F1"}, [&s] {
        s.session.pause();
        s.view.show_shortcuts = true;
    });
}

void add_dialog_commands(Commands& commands, EditorModel& s, const WindowControls& window) {
    Prompts& prompts = s.prompts;
    const auto asked = [&prompts] { return !prompts.questions.empty(); };
    commands.add({Command::close_menu, "menu.close", "", "Close the menu", "Esc"}, Gui::close_popups)
        .only_in(KeyContext::menu);
    commands
        .add({Command::first_answer, "question.first", "", "The first answer", "Enter"},
             [&prompts] { prompts.answer(0); })
        .only_in(KeyContext::question)
        .when(asked);
    commands
        .add({Command::last_answer, "question.last", "", "The last answer", "Esc"},
             [&prompts] { prompts.answer(prompts.questions.front().choices.size() - 1); })
        .only_in(KeyContext::question)
        .when(asked);
    commands
        .add({Command::accept_file, "browser.accept", "", "Take this file", "Enter Shift+Enter Ctrl+Enter"},
             window.accept_file)
        .only_in(KeyContext::file_browser);
    commands
        .add({Command::cancel_file, "browser.cancel", "", "Cancel", "Esc"},
             [&prompts] { prompts.file.reset(); })
        .only_in(KeyContext::file_browser);
    commands
        .add({Command::close_shortcuts, "help.close", "", "Close", "Esc Enter"},
             [&s] { s.view.show_shortcuts = false; })
        .only_in(KeyContext::shortcuts);
}

}  // namespace

void add_commands(Commands& commands, EditorModel& model, const WindowControls& window) {
    add_file_commands(commands, model, window);
    add_edit_commands(commands, model, window);
    add_tool_commands(commands, model);
    add_level_commands(commands, model);
    add_mechanic_commands(commands, model);
    add_rival_commands(commands, model);
    add_game_commands(commands, model);
    add_playtest_commands(commands, model);
    add_solver_commands(commands, model);
    add_target_commands(commands, model);
    add_view_commands(commands, model, window);
    add_play_mode_commands(commands, model, window);
    add_dialog_commands(commands, model, window);
}

KeyContext key_context(const EditorModel& model, bool typing) {
    if (model.play) return KeyContext::play;
    if (!model.prompts.questions.empty()) return KeyContext::question;
    if (model.prompts.file) return KeyContext::file_browser;
    if (model.view.show_shortcuts) return KeyContext::shortcuts;
    if (typing) return KeyContext::typing;
    return model.campaign.campaign() ? KeyContext::campaign : KeyContext::editor;
}

}  // namespace snakelab
