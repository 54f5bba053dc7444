#include "editor/panels/tile_swatch.hpp"

#include <algorithm>

namespace snakelab {

void TileSwatches::draw(const TileLook& look, const BoardTheme& theme, ImVec2 min, ImVec2 max) {
    // More than a frame can show, so that no picture is dropped while ImGui has yet to draw it.
    constexpr std::size_t most_kept = std::size_t{4} * max_tile_kinds;
    const auto found = std::ranges::find_if(
        swatches_, [&](const Swatch& swatch) { return swatch.look == look && swatch.theme == theme; });
    if (found != swatches_.end()) {
        std::rotate(found, found + 1, swatches_.end());
    } else {
        if (swatches_.size() == most_kept) swatches_.erase(swatches_.begin());
        std::vector<std::uint8_t> bytes;
        for (const int shift : {16, 8, 0}) bytes.push_back(static_cast<std::uint8_t>(look.colour >> shift));
        swatches_.push_back({look, theme, make_image(1, 1, 3, bytes)});
    }
    draw_image(swatches_.back().image.name(), min, max);
}

}  // namespace snakelab
