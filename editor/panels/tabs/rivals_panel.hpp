#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/panels/controls/field_editor.hpp"

namespace snakelab {

/// The rivals, and the keys of the chosen one.
void rivals_panel(const Level& level, ReadOnly<int> chosen_rival, FieldEditor& fields, Commands& commands);

}  // namespace snakelab
