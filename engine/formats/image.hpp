#pragma once

#include <cstdlib>

#include "engine/formats/level_file.hpp"

namespace snakelab {

/// Red, green, blue and alpha. The colour is multiplied by the alpha, so all clear pixels are equal.
using Pixel = std::array<std::uint8_t, 4>;
using Image = Grid<Pixel>;

/// The largest difference in one channel, from 0 to 255.
inline int pixel_distance(Pixel a, Pixel b) {
    return std::max(
        {std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2]), std::abs(a[3] - b[3])});
}

/// The colour of the start: green leads the other channels by far.
inline bool is_green(Pixel pixel) {
    return pixel[3] >= 128 && (pixel[1] - std::max(pixel[0], pixel[2])) * 255 > 80 * pixel[3];
}

/// A drawing, brought down to one pixel a cell.
struct CellImage {
    Image cells;
    bool enlarged = false;
    bool soft = false;  ///< Each cell is tinted by its neighbours.
    std::string guess;  ///< How the size of a cell was chosen; empty where there was no doubt.
};

/// Undoes an enlargement: sharp, with grid lines, or with soft edges. Fails for a blur that hides the cells.
Result<CellImage> find_cells(Image image);
/// Decides which colours are floor, blocks, the start and food.
Result<LevelFile> level_from_colours(const CellImage& image);

/// Whether the image has the colours of the pictures that `export_level` writes.
bool looks_exported(const Image& image);
/// The tiles and the start of such a picture.
Result<LevelFile> level_from_export(const Image& image);

}  // namespace snakelab
