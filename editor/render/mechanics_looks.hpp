#pragma once

#include <vector>

#include "editor/render/gl_objects.hpp"
#include "editor/render/mechanics_image.hpp"

namespace snakelab {

/// The textures in which the shaders look up the kinds that a `MechanicsImage` names.
class MechanicsLooks {
public:
    /// Draws only the figures that are new. Returns whether anything looks different now.
    bool update(const MechanicsImage& image, const BoardTheme& theme);

    /// A layer for each `tile_layer`, with a tone's distance field in each channel.
    const GlObject& figures() const { return figures_; }
    /// Colours. mechanics.glsl names the columns; a row is a `tile_layer` or an item kind.
    const GlObject& palette() const { return palette_; }

private:
    void draw_figures(const std::vector<TileLook>& looks);
    void fill_palette();

    std::vector<TileLook> tiles_;
    std::vector<ItemLook> items_;
    BoardTheme theme_;
    GlObject figures_;
    GlObject palette_;
};

}  // namespace snakelab
