#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/panels/controls/field_editor.hpp"
#include "editor/tools/generation.hpp"

namespace snakelab {

void generators_panel(ReadOnly<Document> document, ReadOnly<Generation> generation, Commands& commands);
/// Changes to the whole layout, portals, and the history.
void layout_panel(ReadOnly<Document> document, FieldEditor& fields, Commands& commands);

}  // namespace snakelab
