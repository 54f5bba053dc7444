#pragma once

#include "editor/files/prompts.hpp"
#include "editor/panels/controls/commands.hpp"

namespace snakelab {

/// The first question, if there is one.
void question_dialog(ReadOnly<Prompts> prompts, Commands& commands);
/// The editor's shortcuts.
void shortcuts_dialog(Commands& commands);

}  // namespace snakelab
