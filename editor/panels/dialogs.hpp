#pragma once

#include "editor/files/prompts.hpp"
#include "editor/panels/commands.hpp"

namespace snakelab {

/// Opens a dialog in the middle of the window; a `size` of 0 high fits its contents. If this returns true,
/// call `ImGui::EndPopup`. It closes when it is no longer begun.
bool begin_dialog(const char* id, std::string_view title, ImVec2 size);

/// The first question, if there is one.
void question_dialog(Prompts& prompts, Commands& commands);
/// The editor's shortcuts.
void shortcuts_dialog(Commands& commands);

}  // namespace snakelab
