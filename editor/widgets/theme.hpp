#pragma once

#include <imgui.h>

#include "engine/level/look.hpp"

namespace snakelab {

constexpr ImU32 paint_of(Colour colour, float opacity = 1) {
    return IM_COL32(colour >> 16 & 255, colour >> 8 & 255, colour & 255, static_cast<int>(opacity * 255));
}

namespace theme {
inline constexpr Colour panel = 0x171b24;
inline constexpr Colour raised = 0x202634;
inline constexpr Colour control = 0x2a3142;
inline constexpr Colour hover = 0x363f54;
inline constexpr Colour line = 0x323a4d;
inline constexpr Colour text = 0xe4e9f2;
inline constexpr Colour muted = 0x939eb3;
inline constexpr Colour faint = 0x6f7a90;
inline constexpr Colour accent = 0x52d195;
inline constexpr Colour accent_fill = 0x1f7a57;
inline constexpr Colour info = 0x6cb4f5;
inline constexpr Colour warning = 0xf5c04f;
inline constexpr Colour danger = 0xff7a7a;
inline constexpr Colour ghost = 0xcdb8ff;
}  // namespace theme

ImGuiStyle themed_style(float scale);

}  // namespace snakelab
