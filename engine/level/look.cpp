#include "engine/level/look.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "engine/base/text.hpp"
#include "engine/level/distances.hpp"
#include "engine/level/formula.hpp"

namespace snakelab {
namespace {

constexpr std::array<std::pair<std::string_view, Colour>, 12> named_colours{{
    {"red", 0xf2615c},
    {"yellow", 0xf7cf4d},
    {"blue", 0x5aa7f7},
    {"purple", 0xb786f5},
    {"orange", 0xf79b4d},
    {"cyan", 0x4fdbe0},
    {"pink", 0xf78ac4},
    {"white", 0xf0f3f8},
    {"green", 0x6fd66a},
    {"grey", 0x9aa3b2},
    {"gray", 0x9aa3b2},
    {"gold", 0xe8b830},
}};

/// A regular star with its first point upwards. An `inner` of half of `outer` with 3 points is a triangle.
double star_distance(double x, double y, int points, double outer, double inner) {
    const double sector = std::numbers::pi / points;
    const double angle = std::abs(std::remainder(std::atan2(x, -y), 2 * sector));
    const double px = std::hypot(x, y) * std::sin(angle);
    const double py = std::hypot(x, y) * std::cos(angle) - outer;
    const double ex = inner * std::sin(sector);
    const double ey = inner * std::cos(sector) - outer;
    const double along = std::clamp((px * ex + py * ey) / (ex * ex + ey * ey), 0.0, 1.0);
    return std::copysign(std::hypot(px - along * ex, py - along * ey), py * ex - px * ey);
}

double key_distance(Shape bow, double x, double y) {
    constexpr double bow_scale = 0.66;
    const double outside = shape_distance(bow, (x + 0.21) / bow_scale, y / bow_scale) * bow_scale;
    const double pierced =
        std::max(outside, 0.075 - std::hypot(x + 0.21, y - (bow == Shape::triangle ? 0.05 : 0)));
    return std::min({pierced, box_distance(x - 0.17, y, 0.25, 0.035) - 0.025,
                     box_distance(x - 0.385, y - 0.11, 0.035, 0.09) - 0.02,
                     box_distance(x - 0.21, y - 0.09, 0.03, 0.07) - 0.02});
}

/// A frame and two braces.
double crate_distance(double x, double y) {
    const double braces = std::abs(std::abs(x) - std::abs(y)) / std::numbers::sqrt2 - 0.05;
    return std::max(rounded_square_distance(x, y, 0.44, 0.07),
                    std::min(-box_distance(x, y, 0.32, 0.32), braces));
}

/// A bit for each item kind whose pickups a tile's `solid` counts.
std::uint32_t kinds_that_unlock(const Level& level) {
    std::uint32_t kinds = 0;
    for (const TileKind& tile : level.tile_kinds)
        for (const CounterUse use : Formula::compile(tile.solid, level).value_or(Formula()).counters())
            if (use.counter == Counter::got || use.counter == Counter::left) kinds |= 1U << use.kind;
    return kinds;
}

Shape usual_shape(const ItemKind& item, int position, bool unlocks) {
    constexpr std::array shapes{Shape::circle, Shape::star, Shape::diamond, Shape::triangle,
                                Shape::heart,  Shape::ring, Shape::square};
    if (item.fatal) return Shape::cross;
    if (item.push) return Shape::crate;
    return unlocks && item.grow == "0" ? Shape::key : shapes[position % shapes.size()];
}

}  // namespace

std::optional<Colour> parse_colour(std::string_view text) {
    std::string name = lowered(trimmed(text));
    for (const auto& [known, colour] : named_colours)
        if (name == known) return colour;
    if (name.size() == 4) name = {name[0], name[1], name[1], name[2], name[2], name[3], name[3]};
    if (name.size() != 7 || name[0] != '#') return std::nullopt;
    Colour colour = 0;
    const char* const end = name.data() + name.size();
    if (std::from_chars(name.data() + 1, end, colour, 16).ptr != end) return std::nullopt;
    return colour;
}

std::string colour_text(Colour colour) { return fmt::format("#{:06x}", colour); }

Colour mixed(Colour from, Colour to, double share) {
    Colour colour = 0;
    for (const int shift : {0, 8, 16})
        colour |= static_cast<Colour>(std::lround(std::lerp(from >> shift & 255, to >> shift & 255, share)))
                  << shift;
    return colour;
}

std::vector<ItemLook> item_looks(const Level& level, const BoardTheme& theme) {
    const std::uint32_t unlocking = kinds_that_unlock(level);
    std::vector<ItemLook> looks;
    looks.reserve(level.items.size());
    for (int kind = 0; const ItemKind& item : level.items) {
        const Shape shape = item.shape == Shape::automatic
                                ? usual_shape(item, kind, (unlocking >> kind & 1) != 0)
                                : item.shape;
        const auto alike = std::ranges::count(looks, shape, &ItemLook::shape);
        const Colour usual = shape == Shape::crate && alike == 0 ? theme.mechanics.crate
                                                                 : theme.items[kind % theme.items.size()];
        looks.push_back({parse_colour(item.colour).value_or(usual), shape,
                         shape == Shape::key ? static_cast<int>(alike % std::ssize(emblems)) : 0});
        ++kind;
    }
    return looks;
}

ItemLook item_look(const Level& level, int kind, const BoardTheme& theme) {
    return item_looks(level, theme)[kind];
}

double shape_distance(Shape shape, double x, double y) {
    const double u = (x + y) / std::numbers::sqrt2;
    const double v = (x - y) / std::numbers::sqrt2;
    switch (shape) {
        case Shape::square: return box_distance(x, y, 0.24, 0.24) - 0.07;
        case Shape::diamond: return box_distance(u, v, 0.25, 0.25) - 0.05;
        case Shape::triangle: return star_distance(x, y - 0.09, 3, 0.42, 0.21) - 0.04;
        case Shape::star: return star_distance(x, y - 0.03, 5, 0.42, 0.19) - 0.03;
        case Shape::heart:
            return std::min(std::hypot(std::abs(x) - 0.17, y + 0.12) - 0.22,
                            box_distance(u - 0.04, v + 0.04, 0.21, 0.21) - 0.02);
        case Shape::cross:
            return std::min(box_distance(u, v, 0.38, 0.05), box_distance(u, v, 0.05, 0.38)) - 0.05;
        case Shape::ring: return std::abs(std::hypot(x, y) - 0.28) - 0.09;
        case Shape::key: return key_distance(emblems[0], x, y);
        case Shape::crate: return crate_distance(x, y);
        default: return std::hypot(x, y) - 0.36;
    }
}

int outline_of(const ItemLook& look) {
    return look.shape == Shape::key ? crate_boards_outline + 1 + look.bow : static_cast<int>(look.shape);
}

double outline_distance(int outline, double x, double y) {
    if (outline < crate_boards_outline) return shape_distance(static_cast<Shape>(outline), x, y);
    if (outline == crate_boards_outline) return box_distance(x, y, 0.38, 0.38);
    return key_distance(emblems[outline - crate_boards_outline - 1], x, y);
}

}  // namespace snakelab
