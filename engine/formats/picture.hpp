#pragma once

#include <functional>
#include <map>

#include "engine/history/recording.hpp"
#include "engine/level/tile_face.hpp"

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

/// Draws games of one level, at the top left of a picture. Colours that its palette lacks are added while
/// there is room, and after that the nearest stands in.
class LevelPainter {
public:
    static constexpr std::size_t most_colours = 255;  ///< A GIF needs one more index, for "unchanged".

    LevelPainter(Level level, const BoardTheme& theme, int cell_pixels);

    const Level& level() const { return level_; }
    /// What no game changes: the floor and the blocks.
    void draw_layout(Picture& picture) const;
    /// All the rest, on a picture of the layout.
    void draw_game(Picture& picture, const Game& game);

private:
    class Brush;
    /// For each pixel of a cell, the number of the tone that it has, from 1; 0 for none.
    using Stamp = Grid<std::uint8_t>;

    const Stamp& stamp_of(int kind, TileFace face);
    void draw_tiles(Brush& brush, const Game& game);
    void draw_paths(Brush& brush) const;
    void draw_portals(Brush& brush) const;
    void draw_items(Brush& brush, const Game& game) const;
    void draw_snake(Brush& brush, const Game& game, const Snake& snake) const;
    void draw_crashes(Brush& brush, const Game& game) const;

    Level level_;
    BoardTheme theme_;
    int side_;
    std::vector<TileLook> tile_looks_;
    std::vector<ItemLook> item_looks_;
    std::vector<Cell> tile_cells_;
    std::map<std::pair<int, TileFace>, Stamp> stamps_;
};

/// Those that a `LevelPainter` may need for this level's portals, items, tiles and rivals.
std::vector<Colour> colours_of_things(const Level& level, const BoardTheme& theme);
/// The level as a game starts.
Picture draw_level(const Level& level, const BoardTheme& theme, int longer_side_pixels);

std::string png_bytes(const Picture& picture);

/// An animation in game time. A long game is sped up to fit 2,000 frames. `progress` gets the share that
/// is done, and cancels by returning false.
Result<std::string> gif_bytes(const Recording& recording, const BoardTheme& theme,
                              const std::function<bool(double)>& progress = {});

}  // namespace snakelab
