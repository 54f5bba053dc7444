#include "engine/formats/picture.hpp"

#include <stb_image_write.h>

namespace snakelab {
namespace {

class Painter {
public:
    Painter(Picture& picture, int cell_pixels) : picture_(picture), side_(cell_pixels) {}

    std::uint8_t ink(Colour colour) {
        auto& palette = picture_.palette;
        const auto at = std::ranges::find(palette, colour) - palette.begin();
        if (at == std::ssize(palette)) palette.push_back(colour);
        return static_cast<std::uint8_t>(at);
    }

    Rect pixels_of(Rect cells, int inset = 0) const {
        return {cells.x0 * side_ + inset, cells.y0 * side_ + inset, (cells.x1 + 1) * side_ - 1 - inset,
                (cells.y1 + 1) * side_ - 1 - inset};
    }
    Rect pixels_of(Cell cell, int inset = 0) const { return pixels_of(Rect::spanning(cell, cell), inset); }

    void fill(Rect pixels, std::uint8_t colour) {
        for (int y = pixels.y0; y <= pixels.y1; ++y)
            std::fill_n(&picture_.pixels[{pixels.x0, y}], pixels.width(), colour);
    }

    void shape(Cell cell, Shape outline, std::uint8_t colour) {
        constexpr int least_for_shapes = 5;
        const Rect pixels = pixels_of(cell);
        for_each_cell(pixels, [&](Cell pixel) {
            if (side_ < least_for_shapes || shape_distance(outline, (pixel.x - pixels.x0 + 0.5) / side_ - 0.5,
                                                           (pixel.y - pixels.y0 + 0.5) / side_ - 0.5) < 0.02)
                picture_.pixels[pixel] = colour;
        });
    }

private:
    Picture& picture_;
    int side_;
};

}  // namespace

std::vector<std::uint8_t> Picture::rgb() const {
    std::vector<std::uint8_t> bytes(pixels.values().size() * 3);
    for (std::size_t at = 0; const std::uint8_t pixel : pixels.values())
        for (const int shift : {16, 8, 0}) bytes[at++] = static_cast<std::uint8_t>(palette[pixel] >> shift);
    return bytes;
}

int cell_pixels_for(Cell board_size, int pixels) {
    return std::clamp(pixels / std::max(board_size.x, board_size.y), 1, 48);
}

Picture draw_layout(const Level& level, const BoardTheme& theme, int cell_pixels) {
    Picture picture{.pixels = {level.width() * cell_pixels, level.height() * cell_pixels}};
    Painter painter(picture, cell_pixels);
    const std::array floor{painter.ink(theme.floor),
                           painter.ink(cell_pixels > 3 ? theme.floor_alternate : theme.floor)};
    const std::array inks{floor[0], painter.ink(theme.no_spawn), painter.ink(theme.block)};
    const Tiles tiles = level.map.tiles();
    for_each_cell(tiles.bounds(), [&](Cell cell) {
        const Tile tile = tiles[cell];
        painter.fill(painter.pixels_of(cell), tile == Tile::empty
                                                  ? floor[(cell.x + cell.y) % 2]
                                                  : inks[has_kind(tile) ? 1 : static_cast<int>(tile)]);
    });
    for (int i = 0; const Portal& portal : level.portals) {
        const std::uint8_t colour = painter.ink(theme.portal(i++));
        const auto mouth = [&](Rect cells) {
            painter.fill(painter.pixels_of(cells), colour);
            if (cell_pixels > 3)
                painter.fill(painter.pixels_of(cells, cell_pixels / 4), painter.ink(theme.backdrop));
        };
        mouth(portal.entrance());
        if (portal.two_way)
            mouth(portal.exit());
        else
            painter.shape(portal.to, Shape::ring, colour);
    }
    return picture;
}

void draw_game(Picture& picture, const Level& level, const Game& game, const BoardTheme& theme,
               int cell_pixels) {
    Painter painter(picture, cell_pixels);
    const CellIndexer& indexer = game.indexer;
    for (const Index block : game.dropped_blocks)
        painter.fill(painter.pixels_of(indexer.cell(block)), painter.ink(theme.dropped_block));
    for (const Item& item : game.items) {
        const ItemLook look = item_look(level, item.kind, theme);
        painter.shape(indexer.cell(item.cell), look.shape, painter.ink(look.colour));
    }

    const int inset = snake_inset(cell_pixels);
    const std::uint8_t body = painter.ink(theme.snake_tail);
    for (int i = game.player().length() - 1; i > 0; --i) {
        const Cell cell = indexer.cell(game.player().body[i]);
        const Cell next = indexer.cell(game.player().body[i - 1]);
        const bool joined = std::abs(cell.x - next.x) + std::abs(cell.y - next.y) == 1;
        if (level.look == SnakeLook::beads)
            painter.shape(cell, Shape::circle, body);
        else
            painter.fill(painter.pixels_of(Rect::spanning(cell, joined ? next : cell), inset), body);
    }
    const Rect head = painter.pixels_of(game.player_head(), inset);
    painter.fill(head, painter.ink(game.status == Status::lost ? theme.crash : theme.snake_head));
    if (const int eye = cell_pixels / 6; eye > 0) {
        for (const int side : {-1, 1}) {
            const Cell way = offset(game.player().heading) + offset(turned(game.player().heading, side));
            const Cell corner = head.corner() + Cell{(head.width() - eye) / 2 + way.x * eye,
                                                     (head.height() - eye) / 2 + way.y * eye};
            painter.fill(Rect::sized(corner, {eye, eye}), painter.ink(theme.backdrop));
        }
    }
}

Picture draw_level(const Level& level, const BoardTheme& theme, int longer_side_pixels) {
    const int cell_pixels = cell_pixels_for(level.map.bounds().size(), longer_side_pixels);
    Picture picture = draw_layout(level, theme, cell_pixels);
    const Rules rules(level);
    draw_game(picture, level, new_game(rules, 1), theme, cell_pixels);
    return picture;
}

std::string png_bytes(const Picture& picture) {
    std::string bytes;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    };
    stbi_write_png_to_func(append, &bytes, picture.pixels.width(), picture.pixels.height(), 3,
                           picture.rgb().data(), 0);
    return bytes;
}

}  // namespace snakelab
