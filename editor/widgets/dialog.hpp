#pragma once

#include "editor/widgets/widgets.hpp"

namespace snakelab {

/// Opens a dialog in the middle of the window; a `size` of 0 high fits its contents. If this returns true,
/// call `ImGui::EndPopup`. It closes when it is no longer begun.
bool begin_dialog(const char* id, std::string_view title, ImVec2 size);

}  // namespace snakelab
