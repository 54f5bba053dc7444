#pragma once

#include "editor/panels/board/board_view.hpp"
#include "editor/tools/openers.hpp"
#include "editor/tools/toolbox.hpp"

namespace snakelab {

/// Outlines a door and what opens it, with the items of `game` as they lie now, and joins them by lines.
void mark_openers(const BoardView& view, const Openers& openers, const Game* game);
/// The points of the chosen kind's paths, and the path that is being clicked out, as far as the pointer.
void mark_path_tool(const BoardView& view, const Level& level, const Toolbox& toolbox,
                    std::optional<Cell> hovered);

}  // namespace snakelab
