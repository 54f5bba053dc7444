#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/shell/editor_model.hpp"

namespace snakelab {

/// What commands need of the window and its screens. The table itself needs neither.
struct WindowControls {
    bool play_only = false;  ///< There is no editor to go back to.
    std::function<void()> quit;
    std::function<void()> leave_play_mode;
    std::function<bool()> fullscreen;
    std::function<void(bool)> set_fullscreen;
    std::function<void()> fit_board;
    std::function<void(float)> zoom_board;
    std::function<std::optional<Cell>()> hovered_cell;
    /// Takes what is typed in the file browser.
    std::function<void()> accept_file;
};

/// Every command, in the order of the menus. `model` and `window` must outlive `commands`.
void add_commands(Commands& commands, EditorModel& model, const WindowControls& window);

/// `typing` is whether a text field has the keyboard. An open menu is not counted.
KeyContext key_context(const EditorModel& model, bool typing);

// The parts of the table. The first four are in document_commands.cpp, and the rest in game_commands.cpp.
void add_file_commands(Commands& commands, EditorModel& model, const WindowControls& window);
void add_edit_commands(Commands& commands, EditorModel& model, const WindowControls& window);
void add_tool_commands(Commands& commands, EditorModel& model);
void add_level_commands(Commands& commands, EditorModel& model);
/// In mechanic_commands.cpp.
void add_mechanic_commands(Commands& commands, EditorModel& model);
/// In rival_commands.cpp.
void add_rival_commands(Commands& commands, EditorModel& model);
void add_game_commands(Commands& commands, EditorModel& model);
void add_playtest_commands(Commands& commands, EditorModel& model);
void add_solver_commands(Commands& commands, EditorModel& model);
/// In target_commands.cpp.
void add_target_commands(Commands& commands, EditorModel& model);
void add_play_mode_commands(Commands& commands, EditorModel& model, const WindowControls& window);

}  // namespace snakelab
