#pragma once

#include <array>

#include "engine/level/tile_look.hpp"

namespace snakelab {

// The one description of how tiles are drawn, for the shaders, pictures and swatches: four figures, painted
// one over another, each in a tone of the tile's colour. What can be driven over is dark with thin marks, and
// what is shut is a bright slab, so that the two differ without colour.

enum class TileFace : std::uint8_t { open, shut, pressed };
inline constexpr std::array all_tile_faces{TileFace::open, TileFace::shut, TileFace::pressed};

/// Whether a tile can ever look like that.
bool has_face(const TileFigure& figure, TileFace face);

/// One value for each tone, from the darkest, which is painted first.
template <class T>
struct Tones {
    T wash;
    T shade;
    T body;
    T light;

    std::array<T, 4> in_order() const { return {wash, shade, body, light}; }
};

Tones<Colour> tile_tones(Colour colour, const BoardTheme& theme);
/// How far the point is outside each tone's figure, as `shape_distance`.
Tones<double> tile_distances(const TileFigure& figure, TileFace face, double x, double y);
/// For a cell that is too small for its figure.
Colour distant_colour(const Tones<Colour>& tones, TileFace face);

/// The boards behind a crate's frame: on floor, and on a tile, which shines through them.
Colour crate_boards_colour(Colour crate, const BoardTheme& theme);
Colour crate_boards_colour(const Tones<Colour>& tile, TileFace face);

}  // namespace snakelab
