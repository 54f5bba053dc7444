#include "engine/level/tile_face.hpp"

#include <initializer_list>
#include <numbers>

#include "engine/base/numbers.hpp"
#include "engine/level/distances.hpp"

namespace snakelab {
namespace {

using Figures = Tones<double>;
constexpr double nowhere = 1;

double without(double figure, double hole) { return std::max(figure, -hole); }
double edge_of(double figure, double width) { return std::abs(figure + width / 2) - width / 2; }
double disc(Point p, Point middle, double radius) {
    return std::hypot(p.x - middle.x, p.y - middle.y) - radius;
}
double pad(Point p) { return rounded_square_distance(p.x, p.y, 0.475, 0.11); }
/// To the nearest of the lines at whole multiples of `period`.
double repeated(double at, double period) { return std::abs(std::remainder(at, period)); }

double polyline(Point p, std::initializer_list<Point> corners) {
    double nearest = nowhere;
    for (const Point* a = corners.begin(); a + 1 != corners.end(); ++a)
        nearest = std::min(nearest, line_distance(p.x, p.y, a->x, a->y, a[1].x, a[1].y));
    return nearest;
}

/// The last corner repeats the first. A point is inside if a ray from it crosses an odd number of sides.
double polygon(Point p, std::initializer_list<Point> corners) {
    bool inside = false;
    for (const Point* a = corners.begin(); a + 1 != corners.end(); ++a)
        if ((a->y > p.y) != (a[1].y > p.y) && p.x < std::lerp(a->x, a[1].x, (p.y - a->y) / (a[1].y - a->y)))
            inside = !inside;
    return polyline(p, corners) * (inside ? -1 : 1);
}

/// Turned so that `heading` is along x.
Point facing(Point p, Heading heading) {
    const Cell way = offset(heading);
    return {p.x * way.x + p.y * way.y, p.y * way.x - p.x * way.y};
}

double chevron(Point p, double tip, double reach, double half_width) {
    return line_distance(p.x, std::abs(p.y), tip, 0, tip - reach, reach) - half_width;
}

double emblem(const TileFigure& figure, Point p, double scale) {
    if (!figure.keyhole) return shape_distance(figure.emblem, p.x / scale, p.y / scale) * scale;
    const double bow = 0.8 * scale;
    return std::min(shape_distance(figure.emblem, p.x / bow, (p.y + 0.14 * scale) / bow) * bow,
                    box_distance(p.x, p.y - 0.22 * scale, 0.07 * scale, 0.22 * scale) - 0.02);
}

/// What is left of a door when it is open.
double door_posts(Point p) {
    return std::max(edge_of(pad(p), 0.075), 0.25 - std::min(std::abs(p.x), std::abs(p.y)));
}

double cracks(Point p) {
    return std::min(
        {polyline(p,
                  {{-0.16, -0.5}, {-0.07, -0.27}, {-0.15, -0.12}, {0.03, 0.04}, {-0.02, 0.24}, {0.12, 0.5}}),
         polyline(p, {{0.03, 0.04}, {0.22, -0.07}, {0.33, -0.02}, {0.5, -0.16}}),
         polyline(p, {{-0.15, -0.12}, {-0.3, 0.05}, {-0.5, 0.09}})});
}

double bubbles(Point p) {
    return std::min({disc(p, {-0.19, -0.17}, 0.125), disc(p, {0.2, 0.14}, 0.145),
                     disc(p, {0.17, -0.24}, 0.06), disc(p, {-0.2, 0.23}, 0.075)});
}

double snowflake(Point p) {
    const double angle = repeated(std::atan2(p.x, p.y), std::numbers::pi / 3);
    const Point arm{std::hypot(p.x, p.y) * std::cos(angle), std::hypot(p.x, p.y) * std::sin(angle)};
    return std::min(polyline(arm, {{0, 0}, {0.25, 0}}), polyline(arm, {{0.14, 0}, {0.2, 0.07}})) - 0.02;
}

/// A button that stands `height` above its socket.
Figures plate(const TileFigure& figure, Point p, double height) {
    const double radius = figure.button ? 0.29 : 0.06;
    const double socket = rounded_square_distance(p.x, p.y - 0.035, 0.29, radius);
    const double top = rounded_square_distance(p.x, p.y - 0.035 + height, 0.29, radius);
    const double mark = emblem(figure, {p.x, p.y - 0.035 + height}, 0.44);
    return {pad(p), std::min({socket, top, edge_of(pad(p), 0.035)}), height > 0 ? without(top, mark) : mark,
            nowhere};
}

Figures open_pattern(const TileFigure& figure, Point p) {
    const double ground = pad(p);
    const double border = edge_of(ground, 0.035);
    const double diagonal = (p.x + p.y) / std::numbers::sqrt2;
    const double round = std::hypot(p.x, p.y);
    switch (figure.pattern) {
        case Pattern::door: return {nowhere, emblem(figure, p, 0.42), nowhere, nowhere};
        case Pattern::bars:
            return {
                nowhere, emblem(figure, p, 0.42),
                std::max(std::hypot(repeated(p.x, 0.2), std::abs(p.y) - 0.43) - 0.045, std::abs(p.x) - 0.1),
                nowhere};
        case Pattern::stripes:
            return {ground, std::max(repeated(diagonal, 0.5 / std::numbers::sqrt2) - 0.08, ground), border,
                    nowhere};
        case Pattern::dots:
            return {ground, bubbles(p),
                    without(edge_of(bubbles(p), 0.035), bubbles({p.x - 0.04, p.y - 0.04})), nowhere};
        case Pattern::waves: {
            const double crest = repeated(p.y - 0.045 * std::sin(4 * std::numbers::pi * p.x), 0.28) * 0.9;
            return {ground, std::max(crest - 0.045, ground),
                    std::max({crest - 0.018, ground, std::abs(p.y) - 0.14}), nowhere};
        }
        case Pattern::cracks: {
            const double pieces = without(ground, cracks(p) - 0.03);
            return {pieces, edge_of(pieces, 0.04), nowhere, nowhere};
        }
        case Pattern::plate: return plate(figure, p, 0.08);
        case Pattern::target:
            return {ground, border, std::min(std::abs(round - 0.345), std::abs(round - 0.2)) - 0.034,
                    round - 0.085};
        case Pattern::ice: {
            const double glints = std::min(polyline(p, {{-0.38, -0.2}, {-0.2, -0.38}}),
                                           polyline(p, {{0.27, 0.38}, {0.38, 0.27}}));
            return {ground, std::min(border, snowflake(p)), glints - 0.016, nowhere};
        }
        case Pattern::bolt:
            return {ground, border,
                    polygon(p, {{0.1, -0.32},
                                {-0.19, 0.05},
                                {-0.02, 0.05},
                                {-0.1, 0.32},
                                {0.19, -0.05},
                                {0.02, -0.05},
                                {0.1, -0.32}}) -
                        0.012,
                    nowhere};
        case Pattern::chevrons: {
            if (figure.turn || figure.enter != all_sides) return {ground, nowhere, nowhere, nowhere};
            const Point outwards{std::max(std::abs(p.x), std::abs(p.y)),
                                 std::min(std::abs(p.x), std::abs(p.y))};
            return {ground, border, chevron(outwards, 0.33, 0.12, 0.035), nowhere};
        }
        default: return {ground, border, nowhere, nowhere};
    }
}

/// A raised slab with `engraving` cut into its top, down to the shade, and `hole` right through.
Figures slab(Point p, double engraving, double hole) {
    const double whole = rounded_square_distance(p.x, p.y, 0.49, 0.11);
    const double top = box_distance(p.x, p.y + 0.05, 0.38, 0.33) - 0.11;
    return {whole, without(whole, hole), without(top, std::min(engraving, hole)), std::max(top, p.y + 0.43)};
}

Figures shut_pattern(const TileFigure& figure, Point p) {
    const Point on_top{p.x, p.y + 0.03};
    if (figure.pattern == Pattern::door)
        return slab(p, edge_of(box_distance(p.x, p.y + 0.025, 0.33, 0.275) - 0.05, 0.028),
                    emblem(figure, on_top, 0.6));
    if (figure.pattern == Pattern::bars) {
        const double whole = rounded_square_distance(p.x, p.y, 0.49, 0.05);
        const double bars = std::min(repeated(p.x, 0.21) - 0.045, 0.4 - std::abs(p.y));
        const double badge = std::hypot(p.x, p.y) - 0.26;
        const double grille = std::min(without(std::max(bars, whole), badge - 0.035), badge);
        return {whole, nowhere, without(grille, emblem(figure, p, 0.42)), std::max(whole, p.y + 0.44)};
    }
    const Figures open = open_pattern(figure, on_top);
    const bool in_shade = figure.pattern == Pattern::stripes || figure.pattern == Pattern::dots ||
                          figure.pattern == Pattern::waves || figure.pattern == Pattern::ice;
    const double marks = figure.pattern == Pattern::cracks ? cracks(on_top) - 0.025
                         : in_shade                        ? open.shade
                                                           : open.body;
    return slab(p, std::max(marks, rounded_square_distance(on_top.x, on_top.y, 0.36, 0.05)), nowhere);
}

/// An arrow for a forced turn, or else a chevron for each way in. A rail closes each side that is neither a
/// way in nor straight on from one.
double direction_marks(const TileFigure& figure, Point p) {
    if (!figure.turn && figure.enter == all_sides) return nowhere;
    const auto admits = [&](Heading heading) { return (figure.enter & bit(heading)) != 0; };
    double marks = nowhere;
    for (const Heading heading : all_headings) {
        const Point q = facing(p, heading);
        if (heading == figure.turn)
            marks = std::min(marks, polygon(q, {{0.3, 0},
                                                {0.03, 0.24},
                                                {0.03, 0.075},
                                                {-0.28, 0.075},
                                                {-0.28, -0.075},
                                                {0.03, -0.075},
                                                {0.03, -0.24},
                                                {0.3, 0}}) -
                                        0.015);
        else if (!figure.turn && figure.enter == bit(heading))
            marks = std::min({marks, chevron(q, -0.02, 0.21, 0.048), chevron(q, 0.25, 0.21, 0.048)});
        else if (!figure.turn && admits(heading))
            marks = std::min(marks, chevron(q, -0.15, 0.15, 0.045));
        const bool way_out = figure.turn ? heading == figure.turn : admits(heading);
        if (!admits(opposite(heading)) && !way_out)
            marks = std::min(marks, box_distance(q.x - 0.435, q.y, 0.01, 0.43) - 0.03);
    }
    return marks;
}

}  // namespace

bool has_face(const TileFigure& figure, TileFace face) {
    if (face == TileFace::pressed)
        return figure.pattern == Pattern::plate || figure.pattern == Pattern::target;
    return face == TileFace::open || figure.shuts;
}

Tones<Colour> tile_tones(Colour colour, const BoardTheme& theme) {
    return {mixed(theme.floor, colour, 0.2), mixed(theme.floor, colour, 0.48), colour,
            mixed(colour, theme.snake_eye, 0.55)};
}

Tones<double> tile_distances(const TileFigure& figure, TileFace face, double x, double y) {
    const Point p{x, y};
    const double marks = direction_marks(figure, p);
    if (face == TileFace::shut) {
        const bool emblem_gives_way = figure.pattern == Pattern::door && marks < nowhere;
        const Figures all = emblem_gives_way ? slab(p, nowhere, nowhere) : shut_pattern(figure, p);
        return {all.wash, without(all.shade, marks), without(all.body, marks), without(all.light, marks)};
    }
    Figures all = open_pattern(figure, p);
    if (face == TileFace::pressed) {
        if (figure.pattern == Pattern::plate) all = plate(figure, p, 0);
        // Whatever presses on it hides the middle, so the rim lights up.
        const double whole = rounded_square_distance(x, y, 0.5, 0.06);
        all = {whole, whole, std::min(all.body, edge_of(whole, 0.11)),
               std::min(all.light, edge_of(whole, 0.045))};
    }
    if (figure.shuts || figure.pattern == Pattern::door || figure.pattern == Pattern::bars)
        all.body = std::min(all.body, door_posts(p));
    const double margin = marks - 0.04;
    return {all.wash, without(all.shade, margin), std::min(without(all.body, margin), marks),
            without(all.light, margin)};
}

Colour distant_colour(const Tones<Colour>& tones, TileFace face) {
    return face == TileFace::open ? tones.shade : tones.body;
}

Colour crate_boards_colour(Colour crate, const BoardTheme& theme) { return mixed(theme.floor, crate, 0.45); }

Colour crate_boards_colour(const Tones<Colour>& tile, TileFace face) {
    return face == TileFace::pressed ? tile.light : tile.shade;
}

}  // namespace snakelab
