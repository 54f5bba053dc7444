#pragma once

#include <imgui.h>

#include "engine/base/colour.hpp"

namespace snakelab {

constexpr ImU32 paint_of(Colour colour, float opacity = 1) {
    return IM_COL32(colour >> 16 & 255, colour >> 8 & 255, colour & 255, static_cast<int>(opacity * 255));
}

/// The interface's colours. A `Gui` is given one, and what draws in it asks `ui::theme()`.
struct Theme {
    Colour sunken = 0x0f1218;  ///< Behind pictures and tracks.
    Colour panel = 0x171b24;
    Colour raised = 0x202634;  ///< Boxes, menus and dialogs.
    Colour control = 0x2a3142;
    Colour hover = 0x363f54;
    Colour line = 0x323a4d;
    Colour text = 0xe4e9f2;
    Colour muted = 0x939eb3;
    Colour faint = 0x6f7a90;
    Colour accent = 0x52d195;
    Colour accent_fill = 0x1f7a57;
    Colour accent_hover = 0x278f67;
    Colour secondary = 0xcdb8ff;  ///< For another version of what is shown.
    Colour info = 0x6cb4f5;
    Colour warning = 0xf5c04f;
    Colour danger = 0xff7a7a;
    Colour highlight = 0xffffff;  ///< Laid thinly over a slider or a list box under the pointer.
    Colour shade = 0x05070a;      ///< Laid over what is behind a dialog.
};

ImGuiStyle themed_style(const Theme& theme, float scale);

}  // namespace snakelab
