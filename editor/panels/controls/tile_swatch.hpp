#pragma once

#include <vector>

#include "editor/render/gl_objects.hpp"
#include "editor/widgets/widgets.hpp"
#include "engine/level/tile_look.hpp"

namespace snakelab {

/// Draws tile kinds in the interface as they look on the board, and keeps the pictures that it has made.
class TileSwatches {
public:
    /// Fills the rectangle on the screen. A kind that can be solid is shown shut.
    void draw(const TileLook& look, const BoardTheme& theme, ImVec2 min, ImVec2 max);

private:
    struct Swatch {
        TileLook look;
        BoardTheme theme;
        GlObject image;
    };

    std::vector<Swatch> swatches_;  ///< The last one drawn is last.
};

}  // namespace snakelab
