#include <fmt/core.h>
#include <set>

#include "engine/base/text.hpp"
#include "engine/formats/image.hpp"
#include "engine/formats/importers.hpp"
#include "engine/formats/picture.hpp"

namespace snakelab {
namespace {

/// A pixel that is not opaque equals no colour of the theme.
Colour colour_of(Pixel pixel) {
    return static_cast<Colour>(255 - pixel[3]) << 24 |
           static_cast<Colour>(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

std::optional<Tile> tile_painted(Colour colour) {
    if (colour == standard_board_theme.floor || colour == standard_board_theme.floor_alternate)
        return Tile::empty;
    if (colour == standard_board_theme.no_spawn) return Tile::no_spawn;
    if (colour == standard_board_theme.block) return Tile::block;
    return std::nullopt;
}

Rect head_pixels(const Image& image) {
    Rect head;
    for_each_cell(image.bounds(), [&](Cell at) {
        if (colour_of(image[at]) == standard_board_theme.snake_head)
            head = head.empty() ? Rect::spanning(at, at) : head.joined(Rect::spanning(at, at));
    });
    return head;
}

bool fits_a_palette(const Image& image) {
    std::set<Pixel> seen;
    for (const Pixel pixel : image.values()) {
        seen.insert(pixel);
        if (seen.size() > LevelPainter::most_colours) return false;
    }
    return true;
}

/// Every picture shows one head, and its size and place fix the size of a cell.
std::optional<int> exported_cell_pixels(const Image& image, Rect head) {
    for (int side = 1; side <= 2 * head.width(); ++side) {
        const Rect cell = head.grown(snake_inset(side));
        if (cell.size() == Cell{side, side} && cell.x0 % side == 0 && cell.y0 % side == 0 &&
            image.width() % side == 0 && image.height() % side == 0 &&
            cell_pixels_for({image.width() / side, image.height() / side}, exported_picture_pixels) == side)
            return side;
    }
    return std::nullopt;
}

}  // namespace

bool looks_exported(const Image& image) {
    std::size_t board = 0;
    bool floor = false;
    for (const Pixel pixel : image.values()) {
        const Colour colour = colour_of(pixel);
        if (colour == standard_board_theme.floor_alternate) return true;
        board += tile_painted(colour) || colour == standard_board_theme.snake_tail ? 1 : 0;
        floor = floor || colour == standard_board_theme.floor || colour == standard_board_theme.no_spawn ||
                colour == standard_board_theme.snake_head;
    }
    if (!floor) return false;
    // Tiles may hide most of the floor, but not the head.
    return board * 2 > image.values().size() ||
           (exported_cell_pixels(image, head_pixels(image)) && fits_a_palette(image));
}

Result<LevelFile> level_from_export(const Image& image) {
    const Rect head = head_pixels(image);
    const std::optional<int> side = exported_cell_pixels(image, head);
    if (!side)
        return fail(
            "this is an exported picture of a level, but resized, cropped or painted over, so its cells "
            "cannot be found; open the level's own file");
    const Cell size{image.width() / *side, image.height() / *side};
    if (auto good = check_board_size("the picture", size.x, size.y); !good) return fail(good.error());

    const auto colour_at = [&](Cell cell, int inset) {
        return colour_of(image[{cell.x * *side + inset, cell.y * *side + inset}]);
    };
    const Cell start{head.x0 / *side, head.y0 / *side};
    Tiles tiles(size.x, size.y);
    int covered = 0;
    for_each_cell(tiles.bounds(), [&](Cell cell) {
        if (cell == start) return;
        // All else leaves a cell's corner free, unless the cells are tiny.
        tiles[cell] = tile_painted(colour_at(cell, 0)).value_or(Tile::empty);
        bool plain = true;
        for_each_cell(Rect::sized({cell.x * *side, cell.y * *side}, {*side, *side}), [&](Cell at) {
            const Colour colour = colour_of(image[at]);
            plain = plain && (colour == standard_board_theme.snake_tail || tile_painted(colour));
        });
        covered += plain ? 0 : 1;
    });

    LevelFile file{.level = {.map = Map(tiles), .start = start}};
    for (const Heading heading : all_headings)
        if (const Cell neck = start - offset(heading);
            tiles.contains(neck) && colour_at(neck, *side / 2) == standard_board_theme.snake_tail)
            file.level.heading = heading;
    file.guesses.push_back(
        fmt::format("this is an exported picture of {}×{} cells, and the start is where it shows the head",
                    size.x, size.y));
    if (covered > 0)
        file.left_out.push_back("the items, portals, paths and tiles on " + counted(covered, "cell") +
                                ", where there is floor now");
    file.left_out.emplace_back("the level's rules and goals, which a picture does not hold");
    return validated(std::move(file));
}

}  // namespace snakelab
