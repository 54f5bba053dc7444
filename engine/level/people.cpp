#include "engine/level/people.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <bit>

#include "engine/level/snake_look.hpp"

namespace snakelab {
namespace {

std::string name_with(const Level& level, int snake, std::string_view person_word,
                      std::string_view bot_word) {
    if (const std::optional<int> number = player_number(level, snake))
        return fmt::format("{}{}", person_word, *number);
    return snake == 0 ? "You" : fmt::format("{}{}", bot_word, badge_of(level, snake).digit);
}

}  // namespace

std::vector<int> people_of(const Level& level) {
    std::vector<int> people{0};
    for (int snake = 1; snake <= std::ssize(level.rivals); ++snake)
        if (level.rivals[snake - 1].is_human()) people.push_back(snake);
    return people;
}

bool has_several_people(const Level& level) { return std::ranges::any_of(level.rivals, &Rival::is_human); }

std::optional<int> player_number(const Level& level, int snake) {
    if (!has_several_people(level)) return std::nullopt;
    const std::vector<int> people = people_of(level);
    const auto found = std::ranges::find(people, snake);
    return found == people.end() ? std::nullopt : std::optional(static_cast<int>(found - people.begin()) + 1);
}

std::string snake_name(const Level& level, int snake) { return name_with(level, snake, "Player ", "Rival "); }

std::string short_snake_name(const Level& level, int snake) { return name_with(level, snake, "P", "R"); }

std::string snake_names(const Level& level, unsigned snakes) {
    std::string names;
    for (; snakes != 0; snakes &= snakes - 1) {
        if (!names.empty()) names += std::has_single_bit(snakes) ? " and " : ", ";
        names += snake_name(level, std::countr_zero(snakes));
    }
    return names;
}

}  // namespace snakelab
