#pragma once

#include "editor/shell/editor_screen.hpp"
#include "editor/shell/window.hpp"

namespace snakelab {

// Every command of the editor, in the order of the menus.

void add_file_commands(Commands& commands, EditorModel& model, const std::function<void()>& quit);
void add_edit_commands(Commands& commands, EditorModel& model, EditorScreen& screen);
void add_tool_commands(Commands& commands, EditorModel& model, EditorScreen& screen);
void add_level_commands(Commands& commands, EditorModel& model, EditorScreen& screen);
void add_game_commands(Commands& commands, EditorModel& model);
void add_playtest_commands(Commands& commands, EditorModel& model, EditorScreen& screen);
void add_view_commands(Commands& commands, EditorModel& model, EditorScreen& screen, Window& window);

}  // namespace snakelab
