#include "editor/render/mechanics_looks.hpp"

#include <glad/gl.h>

namespace snakelab {
namespace {

constexpr int figure_side = 64;

std::vector<float> distance_fields(const TileFigure& figure, TileFace face) {
    std::vector<float> distances;
    for_each_cell(Rect::sized({}, {figure_side, figure_side}), [&](Cell at) {
        const double x = (at.x + 0.5) / figure_side - 0.5;
        const double y = (at.y + 0.5) / figure_side - 0.5;
        for (const double distance : tile_distances(figure, face, x, y).in_order())
            distances.push_back(static_cast<float>(distance));
    });
    return distances;
}

}  // namespace

void MechanicsLooks::draw_figures(const std::vector<TileLook>& looks) {
    if (!figures_) {
        figures_ = make_texture(GL_TEXTURE_2D_ARRAY, GL_LINEAR);
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA16F, figure_side, figure_side, tile_layer_count, 0,
                     GL_RGBA, GL_FLOAT, nullptr);
    }
    glBindTexture(GL_TEXTURE_2D_ARRAY, figures_.name());
    for (int kind = 0; kind < std::ssize(looks); ++kind) {
        const TileFigure& figure = looks[kind].figure;
        if (kind < std::ssize(tiles_) && tiles_[kind].figure == figure) continue;
        for (const TileFace face : all_tile_faces)
            if (has_face(figure, face))
                glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, tile_layer(kind, face), figure_side,
                                figure_side, 1, GL_RGBA, GL_FLOAT, distance_fields(figure, face).data());
    }
}

void MechanicsLooks::fill_palette() {
    constexpr int columns = 8;
    constexpr int first_item_column = 6;
    Grid<std::array<std::uint8_t, 4>> palette(columns, tile_layer_count);
    const auto put = [&](Cell at, Colour colour, int alpha = 0) {
        palette[at] = {static_cast<std::uint8_t>(colour >> 16), static_cast<std::uint8_t>(colour >> 8),
                       static_cast<std::uint8_t>(colour), static_cast<std::uint8_t>(alpha)};
    };
    for (int kind = 0; kind < std::ssize(tiles_); ++kind) {
        const Tones<Colour> tones = tile_tones(tiles_[kind].colour, theme_);
        for (const TileFace face : all_tile_faces)
            for (int column = 0;
                 const Colour colour : {tones.wash, tones.shade, tones.body, tones.light,
                                        distant_colour(tones, face), crate_boards_colour(tones, face)})
                put({column++, tile_layer(kind, face)}, colour);
    }
    for (int kind = 0; const ItemLook& look : items_) {
        put({first_item_column, kind}, look.colour, outline_of(look));
        put({first_item_column + 1, kind++}, crate_boards_colour(look.colour, theme_),
            look.shape == Shape::crate ? crate_boards_outline : 0);
    }
    palette_ = make_texture(GL_TEXTURE_2D, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, columns, tile_layer_count, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 palette.values().data());
}

bool MechanicsLooks::update(const MechanicsImage& image, const BoardTheme& theme) {
    if (palette_ && tiles_ == image.tile_looks() && items_ == image.item_looks() && theme_ == theme)
        return false;
    draw_figures(image.tile_looks());
    tiles_ = image.tile_looks();
    items_ = image.item_looks();
    theme_ = theme;
    fill_palette();
    return true;
}

}  // namespace snakelab
