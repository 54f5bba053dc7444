#pragma once

#include "editor/panels/commands.hpp"
#include "editor/panels/field_editor.hpp"
#include "editor/panels/tile_palette.hpp"

namespace snakelab {

/// The tile kinds. The chosen one is also what the painting tools paint.
void tiles_panel(ReadOnly<Document> document, ReadOnly<Toolbox> toolbox, TilePalette& palette,
                 FieldEditor& fields, Commands& commands);

}  // namespace snakelab
