#pragma once

#include "editor/panels/controls/field_editor.hpp"

namespace snakelab {

/// A slider for each parameter, with a button for its name, its ends and its removal.
void parameter_rows(ReadOnly<Document> document, FieldEditor& fields, Actions& actions);

}  // namespace snakelab
