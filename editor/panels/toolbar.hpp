#pragma once

#include "editor/panels/controls/commands.hpp"
#include "editor/panels/controls/tile_palette.hpp"
#include "editor/tools/toolbox.hpp"
#include "engine/game/start.hpp"

namespace snakelab {

inline constexpr std::array<std::string_view, 5> symmetry_names{"No symmetry", "Left-right", "Top-bottom",
                                                                "Four-way", "Half-turn"};

/// The column of tools.
void toolbar(Commands& commands);
/// The row of options for the chosen tool.
void tool_options(ReadOnly<Toolbox> toolbox, const Level& level, ReadOnly<Placement> placement,
                  TilePalette& palette, Commands& commands);

}  // namespace snakelab
