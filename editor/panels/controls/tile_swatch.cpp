#include "editor/panels/controls/tile_swatch.hpp"

#include <algorithm>

#include "engine/level/tile_face.hpp"

namespace snakelab {
namespace {

GlObject swatch_image(const TileLook& look, const BoardTheme& theme) {
    constexpr int side = 64;
    const TileFace face = look.figure.shuts ? TileFace::shut : TileFace::open;
    const std::array tones = tile_tones(look.colour, theme).in_order();
    std::vector<std::uint8_t> bytes;
    for_each_cell(Rect::sized({}, {side, side}), [&](Cell at) {
        const std::array distances =
            tile_distances(look.figure, face, (at.x + 0.5) / side - 0.5, (at.y + 0.5) / side - 0.5)
                .in_order();
        Colour colour = theme.floor;
        for (std::size_t i = 0; i < tones.size(); ++i)
            colour = mixed(colour, tones[i], std::clamp(0.5 - distances[i] * side, 0.0, 1.0));
        for (const int shift : {16, 8, 0}) bytes.push_back(static_cast<std::uint8_t>(colour >> shift));
    });
    return make_image(side, side, 3, bytes);
}

}  // namespace

void TileSwatches::draw(const TileLook& look, const BoardTheme& theme, ImVec2 min, ImVec2 max) {
    // More than a frame can show, so that no picture is dropped while ImGui has yet to draw it.
    constexpr std::size_t most_kept = std::size_t{4} * max_tile_kinds;
    const auto found = std::ranges::find_if(
        swatches_, [&](const Swatch& swatch) { return swatch.look == look && swatch.theme == theme; });
    if (found != swatches_.end()) {
        std::rotate(found, found + 1, swatches_.end());
    } else {
        if (swatches_.size() == most_kept) swatches_.erase(swatches_.begin());
        swatches_.push_back({look, theme, swatch_image(look, theme)});
    }
    draw_image(swatches_.back().image.name(), min, max);
}

}  // namespace snakelab
