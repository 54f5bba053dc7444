#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/panels/controls/field_editor.hpp"
#include "editor/panels/controls/tile_palette.hpp"

namespace snakelab {

/// The tile kinds. The chosen one is also what the painting tools paint.
void tiles_panel(ReadOnly<Document> document, ReadOnly<Toolbox> toolbox, TilePalette& palette,
                 FieldEditor& fields, Commands& commands);

}  // namespace snakelab
