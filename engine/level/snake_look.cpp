#include "engine/level/snake_look.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <vector>

#include "engine/level/distances.hpp"
#include "engine/level/look.hpp"
#include "engine/level/people.hpp"

namespace snakelab {

Colour snake_colour(const Level& level, int snake, const BoardTheme& theme) {
    if (snake == 0) return theme.snake_head;
    return parse_colour(level.rivals[snake - 1].colour).value_or(theme.rivals.at(snake - 1));
}

Colour tail_colour(const Level& level, int snake, const BoardTheme& theme) {
    return snake == 0 ? theme.snake_tail : mixed(snake_colour(level, snake, theme), theme.floor, 0.38);
}

Badge badge_of(const Level& level, int snake) {
    if (!has_several_people(level)) return {snake};
    if (const std::optional<int> number = player_number(level, snake)) return {*number, true};
    // The bots follow the people, so that no two snakes share a number.
    const auto people_after = std::ranges::count_if(level.rivals | std::views::drop(snake), &Rival::is_human);
    return {snake + 1 + static_cast<int>(people_after)};
}

double digit_distance(int digit, double x, double y) {
    // Each digit is one stroke, in hundredths of a cell.
    static const std::array<std::vector<Cell>, max_snakes> strokes{{
        {{-9, -11}, {3, -20}, {3, 20}},
        {{-12, -13}, {-6, -19}, {5, -19}, {11, -13}, {11, -6}, {-12, 19}, {12, 19}},
        {{-11, -19}, {11, -19}, {-1, -3}, {7, -2}, {12, 4}, {12, 12}, {5, 19}, {-5, 19}, {-12, 15}},
        {{6, 20}, {6, -20}, {-16, 9}, {14, 9}},
        {{11, -19}, {-9, -19}, {-10, -3}, {5, -4}, {12, 3}, {12, 12}, {5, 19}, {-5, 19}, {-12, 15}},
        {{5, -20}, {-10, -1}, {-12, 11}, {-5, 19}, {5, 19}, {12, 12}, {12, 4}, {5, -3}, {-8, -3}},
        {{-12, -18}, {13, -18}, {-3, 20}},
        {{0, -2}, {-10, -8}, {-8, -19}, {8, -19}, {10, -8}, {-12, 6}, {-9, 19}, {9, 19}, {12, 6}, {0, -2}},
    }};
    constexpr double half_width = 0.048;
    const std::vector<Cell>& stroke = strokes.at(digit - 1);
    double nearest = 100;
    for (std::size_t i = 1; i < stroke.size(); ++i)
        nearest = std::min(nearest, line_distance(100 * x, 100 * y, stroke[i - 1].x, stroke[i - 1].y,
                                                  stroke[i].x, stroke[i].y));
    return nearest / 100 - half_width;
}

}  // namespace snakelab
