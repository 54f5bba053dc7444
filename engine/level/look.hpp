#pragma once

#include "engine/level/level.hpp"

namespace snakelab {

/// 0xRRGGBB.
using Colour = std::uint32_t;

/// Reads "#rrggbb", "#rgb" or a common name such as "orange".
std::optional<Colour> parse_colour(std::string_view text);
std::string colour_text(Colour colour);

struct ItemLook {
    Colour colour;
    Shape shape;  ///< Never `automatic`.
};

/// Where a kind names no colour or shape, its position in the level picks one, so that kinds differ.
ItemLook item_look(const Level& level, int kind);
/// How far the point is outside the shape (negative inside), in cells from the middle of a cell.
double shape_distance(Shape shape, double x, double y);
inline constexpr std::array<Colour, 6> portal_colours{0xb786f5, 0xf79b4d, 0x4fdbe0,
                                                      0xf78ac4, 0xd6e05a, 0x6f92ff};
constexpr Colour portal_colour(int portal) { return portal_colours[portal % portal_colours.size()]; }

/// The board's colours, in the window and in exported pictures.
namespace palette {
inline constexpr Colour backdrop = 0x0f1218;
inline constexpr Colour floor = 0x1b2230;
inline constexpr Colour floor_alternate = 0x1e2636;
inline constexpr Colour no_spawn = 0x2c2a3f;
inline constexpr Colour block = 0x64748f;
inline constexpr Colour dropped_block = 0xa9805a;
inline constexpr Colour solid_edge = 0x8391ab;
inline constexpr Colour wrapping_edge = 0x45b8d8;
inline constexpr Colour snake_head = 0x86efa0;
inline constexpr Colour snake_tail = 0x27a877;
inline constexpr Colour crash = 0xff6b6b;
}  // namespace palette

}  // namespace snakelab
