#include "engine/formats/picture.hpp"

#include <stb_image_write.h>
#include <utility>

#include "engine/game/shown_face.hpp"
#include "engine/game/shown_snakes.hpp"
#include "engine/level/distances.hpp"
#include "engine/level/paths.hpp"
#include "engine/level/snake_look.hpp"

namespace snakelab {
namespace {

constexpr int least_for_shapes = 5;
constexpr int least_for_patterns = 8;
constexpr int least_for_digits = 10;

/// The import knows the floor, blocks and the snake by their exact colours, so nothing else may have one.
Colour unreserved(Colour colour, const BoardTheme& theme) {
    const std::array reserved{theme.floor, theme.floor_alternate, theme.no_spawn,
                              theme.block, theme.snake_head,      theme.snake_tail};
    while (std::ranges::find(reserved, colour) != reserved.end()) colour = (colour + 1) & 0xffffff;
    return colour;
}

Colour path_colour(Colour item, const BoardTheme& theme) { return mixed(theme.floor, item, 0.45); }

}  // namespace

class LevelPainter::Brush {
public:
    Brush(Picture& picture, int cell_pixels) : picture_(picture), side_(cell_pixels) {}

    std::uint8_t ink(Colour colour) {
        auto& palette = picture_.palette;
        const auto at = std::ranges::find(palette, colour) - palette.begin();
        if (at < std::ssize(palette)) return static_cast<std::uint8_t>(at);
        if (palette.size() < most_colours) palette.push_back(colour);
        const auto apart = [&](Colour other) { return colour_distance(colour, other); };
        return static_cast<std::uint8_t>(std::ranges::min_element(palette, {}, apart) - palette.begin());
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

    void stamp(Cell cell, const Stamp& tones, const std::array<std::uint8_t, 4>& inks) {
        const Cell corner = pixels_of(cell).corner();
        for_each_cell(tones.bounds(), [&](Cell at) {
            if (tones[at] != 0) picture_.pixels[corner + at] = inks[tones[at] - 1];
        });
    }

    void shape(Cell cell, Shape plain, std::uint8_t colour) { shape(cell, static_cast<int>(plain), colour); }
    void shape(Cell cell, int outline, std::uint8_t colour) {
        figure(cell, colour, [&](double x, double y) {
            return side_ < least_for_shapes ? 0 : outline_distance(outline, x, y);
        });
    }
    /// `distance(x, y)` is as `shape_distance`.
    template <class Distance>
    void figure(Cell cell, std::uint8_t colour, Distance distance) {
        const Rect pixels = pixels_of(cell);
        for_each_cell(pixels, [&](Cell pixel) {
            if (distance((pixel.x - pixels.x0 + 0.5) / side_ - 0.5,
                         (pixel.y - pixels.y0 + 0.5) / side_ - 0.5) < 0.02)
                picture_.pixels[pixel] = colour;
        });
    }

private:
    Picture& picture_;
    int side_;
};

std::vector<std::uint8_t> Picture::rgb() const {
    std::vector<std::uint8_t> bytes(pixels.values().size() * 3);
    for (std::size_t at = 0; const std::uint8_t pixel : pixels.values())
        for (const int shift : {16, 8, 0}) bytes[at++] = static_cast<std::uint8_t>(palette[pixel] >> shift);
    return bytes;
}

int cell_pixels_for(Cell board_size, int pixels) {
    return std::clamp(pixels / std::max(board_size.x, board_size.y), 1, 48);
}

std::vector<Colour> colours_of_things(const Level& level, const BoardTheme& theme) {
    std::vector<Colour> colours(level.portals.size());
    for (int i = 0; Colour & colour : colours) colour = theme.portal(i++);
    if (!level.rivals.empty()) colours.push_back(theme.snake_eye);
    for (int snake = 1; snake <= std::ssize(level.rivals); ++snake)
        colours.insert(colours.end(), {snake_colour(level, snake, theme), tail_colour(level, snake, theme)});
    for (int kind = 0; const ItemLook& look : item_looks(level, theme)) {
        colours.push_back(look.colour);
        if (look.shape == Shape::crate) colours.push_back(crate_boards_colour(look.colour, theme));
        if (!level.items[kind++].paths.empty()) colours.push_back(path_colour(look.colour, theme));
    }
    for (const TileLook& look : tile_looks(level, theme))
        for (const Colour tone : tile_tones(look.colour, theme).in_order()) colours.push_back(tone);
    for (Colour& colour : colours) colour = unreserved(colour, theme);
    return colours;
}

LevelPainter::LevelPainter(Level level, const BoardTheme& theme, int cell_pixels)
    : level_(std::move(level)),
      theme_(theme),
      side_(cell_pixels),
      tile_looks_(tile_looks(level_, theme)),
      item_looks_(item_looks(level_, theme)) {
    if (!has_kind(level_.map.highest())) return;
    for_each_cell(level_.map.bounds(), [&](Cell cell) {
        if (has_kind(level_.map[cell])) tile_cells_.push_back(cell);
    });
}

void LevelPainter::draw_layout(Picture& picture) const {
    Brush brush(picture, side_);
    const std::array floor{brush.ink(theme_.floor),
                           brush.ink(side_ > 3 ? theme_.floor_alternate : theme_.floor)};
    const std::uint8_t no_spawn = brush.ink(theme_.no_spawn);
    const std::uint8_t block = brush.ink(theme_.block);
    const Tiles tiles = level_.map.tiles();
    for_each_cell(tiles.bounds(), [&](Cell cell) {
        const Tile tile = tiles[cell];
        brush.fill(brush.pixels_of(cell), tile == Tile::block      ? block
                                          : tile == Tile::no_spawn ? no_spawn
                                                                   : floor[(cell.x + cell.y) % 2]);
    });
}

const LevelPainter::Stamp& LevelPainter::stamp_of(int kind, TileFace face) {
    const auto [found, is_new] = stamps_.try_emplace({kind, face}, side_, side_);
    Stamp& stamp = found->second;
    if (!is_new) return stamp;
    for_each_cell(stamp.bounds(), [&](Cell at) {
        const Tones<double> distances = tile_distances(
            tile_looks_[kind].figure, face, (at.x + 0.5) / side_ - 0.5, (at.y + 0.5) / side_ - 0.5);
        // A fifth of a pixel more keeps thin lines whole.
        for (std::uint8_t tone = 0; const double distance : distances.in_order()) {
            ++tone;
            if (distance * side_ < 0.2) stamp[at] = tone;
        }
    });
    return stamp;
}

void LevelPainter::draw_tiles(Brush& brush, const Game& game) {
    struct Inks {
        std::array<std::uint8_t, 4> tones;
        std::array<std::uint8_t, all_tile_faces.size()> distant;
    };
    std::vector<Inks> inks(tile_looks_.size());
    for (std::size_t kind = 0; kind < inks.size(); ++kind) {
        const Tones<Colour> tones = tile_tones(tile_looks_[kind].colour, theme_);
        const auto ink = [&](Colour colour) { return brush.ink(unreserved(colour, theme_)); };
        std::ranges::transform(tones.in_order(), inks[kind].tones.begin(), ink);
        std::ranges::transform(all_tile_faces, inks[kind].distant.begin(),
                               [&](TileFace face) { return ink(distant_colour(tones, face)); });
    }
    for (const Cell cell : tile_cells_) {
        const Index at = game.indexer.index(cell);
        const Tile tile = game.tiles[at];
        if (!has_kind(tile)) {
            if (tile != Tile::empty)
                brush.fill(brush.pixels_of(cell),
                           brush.ink(tile == Tile::block ? theme_.block : theme_.no_spawn));
            continue;
        }
        const int kind = kind_of(tile);
        const TileFace face = shown_face(game, at, tile_looks_[kind].figure);
        if (side_ < least_for_patterns)
            brush.fill(brush.pixels_of(cell), inks[kind].distant[static_cast<int>(face)]);
        else
            brush.stamp(cell, stamp_of(kind, face), inks[kind].tones);
    }
}

void LevelPainter::draw_paths(Brush& brush) const {
    if (side_ < least_for_shapes) return;
    const int inset = (side_ - std::max(side_ / 12, 1)) / 2;
    for (int kind = 0; const ItemKind& item : level_.items) {
        const Colour colour = unreserved(path_colour(item_looks_[kind++].colour, theme_), theme_);
        for (const ItemPath& path : item.paths)
            for (std::size_t i = 1; i < path.size(); ++i)
                brush.fill(brush.pixels_of(Rect::spanning(path[i - 1], path[i]), inset), brush.ink(colour));
    }
}

void LevelPainter::draw_portals(Brush& brush) const {
    for (int i = 0; const Portal& portal : level_.portals) {
        const std::uint8_t colour = brush.ink(theme_.portal(i++));
        const auto mouth = [&](Rect cells) {
            brush.fill(brush.pixels_of(cells), colour);
            if (side_ > 3) brush.fill(brush.pixels_of(cells, side_ / 4), brush.ink(theme_.backdrop));
        };
        mouth(portal.entrance());
        if (portal.two_way)
            mouth(portal.exit());
        else
            brush.shape(portal.to, Shape::ring, colour);
    }
}

void LevelPainter::draw_items(Brush& brush, const Game& game) const {
    for (const Item& item : game.items) {
        const ItemLook& look = item_looks_[item.kind];
        const Cell cell = game.indexer.cell(item.cell);
        if (look.shape == Shape::crate) {
            Colour boards = crate_boards_colour(look.colour, theme_);
            if ((game.squares[item.cell] & square::tile) != 0) {
                const TileLook& tile = tile_looks_[kind_of(game.tiles[item.cell])];
                boards = crate_boards_colour(tile_tones(tile.colour, theme_),
                                             shown_face(game, item.cell, tile.figure));
            }
            brush.shape(cell, crate_boards_outline, brush.ink(unreserved(boards, theme_)));
        }
        brush.shape(cell, outline_of(look), brush.ink(unreserved(look.colour, theme_)));
    }
}

void LevelPainter::draw_snake(Brush& brush, const Game& game, const Snake& snake) const {
    const CellIndexer& indexer = game.indexer;
    const int inset = snake_inset(side_);
    const int number = game.number_of(snake);
    const auto ink = [&](Colour colour) {
        return brush.ink(number == 0 ? colour : unreserved(colour, theme_));
    };
    const std::uint8_t body = ink(tail_colour(level_, number, theme_));
    for (int i = snake.length() - 1; i > 0; --i) {
        const Cell cell = indexer.cell(snake.body[i]);
        const Cell next = indexer.cell(snake.body[i - 1]);
        const bool joined = std::abs(cell.x - next.x) + std::abs(cell.y - next.y) == 1;
        if (level_.look == SnakeLook::beads)
            brush.shape(cell, Shape::circle, body);
        else
            brush.fill(brush.pixels_of(Rect::spanning(cell, joined ? next : cell), inset), body);
    }
    const Rect head = brush.pixels_of(game.head_of(snake), inset);
    brush.fill(head, ink(shows_crash(game, snake) ? theme_.crash : snake_colour(level_, number, theme_)));
    if (const int eye = side_ / 6; eye > 0) {
        for (const int side : {-1, 1}) {
            const Cell way = offset(snake.heading) + offset(turned(snake.heading, side));
            const Cell corner = head.corner() + Cell{(head.width() - eye) / 2 + way.x * eye,
                                                     (head.height() - eye) / 2 + way.y * eye};
            brush.fill(Rect::sized(corner, {eye, eye}), brush.ink(theme_.backdrop));
        }
    }
    const Badge badge = badge_of(level_, number);
    if (badge.digit == 0 || side_ < least_for_digits) return;
    const Cell neck = indexer.cell(snake.body[std::min(snake.length() - 1, 1)]);
    const std::uint8_t light = ink(theme_.snake_eye);
    const std::uint8_t dark = brush.ink(theme_.backdrop);
    brush.figure(neck, badge.dark ? dark : light,
                 [](double x, double y) { return std::hypot(x, y) - badge_radius; });
    brush.figure(neck, badge.dark ? light : dark,
                 [&](double x, double y) { return digit_distance(badge.digit, x, y); });
}

/// A cross where the head of a snake that has just left the board was.
void LevelPainter::draw_crashes(Brush& brush, const Game& game) const {
    for (const Snake& snake : game.snakes)
        if (!snake.on_board() && crash_opacity(game, snake) > 0 &&
            game.indexer.bounds().contains(game.head_of(snake)))
            brush.shape(game.head_of(snake), Shape::cross,
                        brush.ink(snake_colour(level_, game.number_of(snake), theme_)));
}

void LevelPainter::draw_game(Picture& picture, const Game& game) {
    Brush brush(picture, side_);
    draw_tiles(brush, game);
    draw_paths(brush);
    draw_portals(brush);
    for (const Index block : game.dropped_blocks)
        brush.fill(brush.pixels_of(game.indexer.cell(block)), brush.ink(theme_.dropped_block));
    draw_crashes(brush, game);
    draw_items(brush, game);
    for_each_shown_snake(game, [&](const Snake& snake) { draw_snake(brush, game, snake); });
}

Picture draw_level(const Level& level, const BoardTheme& theme, int longer_side_pixels) {
    const int cell_pixels = cell_pixels_for(level.map.bounds().size(), longer_side_pixels);
    Picture picture{.pixels = {level.width() * cell_pixels, level.height() * cell_pixels}};
    LevelPainter painter(level, theme, cell_pixels);
    painter.draw_layout(picture);
    painter.draw_game(picture, new_game(Rules(level), 1));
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
