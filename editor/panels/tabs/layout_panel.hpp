#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/panels/controls/field_editor.hpp"
#include "editor/tools/generation.hpp"

namespace snakelab {

/// Generators, changes to the whole layout, portals, and the history.
void layout_panel(ReadOnly<Document> document, FieldEditor& fields, ReadOnly<Generation> generation,
                  Commands& commands);

}  // namespace snakelab
