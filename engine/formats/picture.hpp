#pragma once

#include <functional>

#include "engine/history/recording.hpp"
#include "engine/level/look.hpp"

namespace snakelab {

/// An image with a palette, drawn without a display.
struct Picture {
    std::vector<Colour> palette;
    Grid<std::uint8_t> pixels;

    /// Three bytes a pixel.
    std::vector<std::uint8_t> rgb() const;
};

/// What an exported picture's longer side aims for. The import finds its cells by this, and by `snake_inset`.
inline constexpr int exported_picture_pixels = 1024;
/// The pixels between the snake and the sides of its cells.
constexpr int snake_inset(int cell_pixels) { return cell_pixels / 8; }

/// The pixels a cell at which the board's longer side comes closest to `pixels`; at least 1.
int cell_pixels_for(Cell board_size, int pixels);

/// The floor, blocks and portals.
Picture draw_layout(const Level& level, const BoardTheme& theme, int cell_pixels);
/// Adds the snake, the items and the dropped blocks to a picture of the layout.
void draw_game(Picture& picture, const Level& level, const Game& game, const BoardTheme& theme,
               int cell_pixels);
/// The level as a game starts.
Picture draw_level(const Level& level, const BoardTheme& theme, int longer_side_pixels);

std::string png_bytes(const Picture& picture);

/// An animation in game time. A long game is sped up to fit 2,000 frames. `progress` gets the share that
/// is done, and cancels by returning false.
Result<std::string> gif_bytes(const Recording& recording, const BoardTheme& theme,
                              const std::function<bool(double)>& progress = {});

}  // namespace snakelab
