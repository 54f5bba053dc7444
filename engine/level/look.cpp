#include "engine/level/look.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numbers>

#include "engine/base/text.hpp"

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

double box_distance(double x, double y, double half_width, double half_height) {
    const double dx = std::abs(x) - half_width;
    const double dy = std::abs(y) - half_height;
    return std::hypot(std::max(dx, 0.0), std::max(dy, 0.0)) + std::min(std::max(dx, dy), 0.0);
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

ItemLook item_look(const Level& level, int kind, const BoardTheme& theme) {
    constexpr std::array shapes{Shape::circle, Shape::star, Shape::diamond, Shape::triangle,
                                Shape::heart,  Shape::ring, Shape::square};
    const ItemKind& item = level.items[kind];
    const Shape usual = item.fatal ? Shape::cross : shapes[kind % shapes.size()];
    return {parse_colour(item.colour).value_or(theme.items[kind % theme.items.size()]),
            item.shape == Shape::automatic ? usual : item.shape};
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
        default: return std::hypot(x, y) - 0.36;
    }
}

}  // namespace snakelab
