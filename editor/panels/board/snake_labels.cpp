#include "editor/panels/board/snake_labels.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "editor/play/devices.hpp"
#include "engine/game/narrate.hpp"
#include "engine/level/people.hpp"
#include "engine/level/snake_look.hpp"

namespace snakelab {
namespace {

constexpr float badge_height = 20;
constexpr float steering_row_height = 26;

Colour colour_of_snake(const Level& level, int snake) {
    return snake_colour(level, snake, board_theme_of(level));
}

/// The more legible of the theme's dark and light on that colour, which a level may have chosen.
Colour ink_on(Colour colour) {
    const double brightness =
        0.299 * (colour >> 16 & 255) + 0.587 * (colour >> 8 & 255) + 0.114 * (colour & 255);
    return brightness > 110 ? ui::theme().sunken : ui::theme().text;
}

ImVec2 badge_size(std::string_view name) {
    return {std::max(ui::measure(name, Font::strong).x + px(12), px(32)), px(badge_height)};
}

void filled_badge(ImVec2 corner, std::string_view name, Colour colour) {
    ui::canvas().AddRectFilled(corner, corner + badge_size(name), paint_of(colour), px(5));
    ui::draw_text(corner + badge_size(name) * 0.5F, name, ink_on(colour), {0.5F, 0.5F}, Font::strong);
}

/// Hollow for a snake that is not alive: with the wait if it comes back, and else struck out.
void life_badge(ImVec2 corner, const GameView& shown, int number, std::string_view name) {
    const Snake& snake = shown.game.snakes[number];
    const Colour colour = colour_of_snake(shown.rules.level(), number);
    if (snake.alive()) return filled_badge(corner, name, colour);
    const ImVec2 size = badge_size(name);
    const std::optional<int> wait = seconds_until_entry(shown.rules, shown.game, snake);
    const std::string words = !wait                    ? std::string(name)
                              : wait == 0 || wait > 99 ? "…"
                                                       : fmt::format("{} s", *wait);
    stroke_rect(corner, corner + size, paint_of(colour, wait ? 1 : 0.5F), px(5), px(1));
    ui::draw_text(corner + size * 0.5F, words, wait ? ui::theme().text : ui::theme().muted, {0.5F, 0.5F});
    if (!wait)
        stroke_path(
            std::array{corner + ImVec2(px(3), size.y - px(4)), corner + ImVec2(size.x - px(3), px(4))},
            paint_of(ui::theme().danger, 0.8F), px(1.5F));
}

std::string steering_words(const GameView& shown, int snake) {
    return devices_of(snake, shown.rules.level(), shown.gamepads, ui::keys("WASD"));
}

std::string snake_help(const GameView& shown, int number) {
    const Level& level = shown.rules.level();
    const Snake& snake = shown.game.snakes[number];
    const std::string player = !shown.rules.is_human(number) ? level.rivals[number - 1].player
                               : has_several_people(level)   ? steering_words(shown, number)
                                                             : "";
    return fmt::format("{}{}\n{}, score {}, length {}", snake_name(level, number),
                       player.empty() ? "" : " (" + player + ")",
                       describe_life(shown.rules, shown.game, snake), snake.score, snake.length());
}

}  // namespace

void snake_scores(const GameView& shown) {
    constexpr int most_with_full_names = 3;
    const Level& level = shown.rules.level();
    const int count = static_cast<int>(shown.game.snakes.size());
    for (int number = 0; number < count; ++number) {
        const Snake& snake = shown.game.snakes[number];
        const std::string name =
            count <= most_with_full_names ? snake_name(level, number) : short_snake_name(level, number);
        const std::string score = std::to_string(snake.score);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float height = ImGui::GetTextLineHeight();
        const float indent = badge_size(name).x + px(5);
        life_badge(corner + ImVec2(0, std::round((height - px(badge_height)) / 2)), shown, number, name);
        ui::draw_text(corner + ImVec2(indent, 0), score, snake.alive() ? ui::theme().text : ui::theme().muted,
                      {}, Font::strong);
        // Room for two digits, so that the line stands still as they change.
        ImGui::Dummy({indent + px(9) * static_cast<float>(std::max<std::size_t>(score.size(), 2)), height});
        if (ImGui::IsItemHovered()) ui::tip(snake_help(shown, number));
        ImGui::SameLine(0, px(8));
    }
}

std::string who_steers_line(const GameView& shown) {
    std::vector<std::string> parts;
    for (const int snake : people_of(shown.rules.level())) {
        const std::string devices = steering_words(shown, snake);
        parts.push_back(fmt::format("{}: {}", snake_name(shown.rules.level(), snake),
                                    devices.empty() ? "needs a gamepad" : devices));
    }
    return fmt::format("{}", fmt::join(parts, " · "));
}

float who_steers_height(const Level& level) {
    return has_several_people(level)
               ? px(steering_row_height) * static_cast<float>(people_of(level).size()) + px(4)
               : 0;
}

void who_steers_rows(const GameView& shown) {
    const Level& level = shown.rules.level();
    if (!has_several_people(level)) return;
    const auto words_for_snake = [&](int snake) {
        const std::string devices = steering_words(shown, snake);
        return devices.empty() ? "No gamepad: it goes straight on" : devices;
    };
    const float indent = badge_size("Player 8").x + px(10);
    float width = 0;
    for (const int snake : people_of(level))
        width = std::max(width, indent + ui::measure(words_for_snake(snake)).x);
    ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(std::round((ui::room() - width) / 2), px(2));
    for (const int snake : people_of(level)) {
        filled_badge(corner, snake_name(level, snake), colour_of_snake(level, snake));
        ui::draw_text(corner + ImVec2(indent, px(badge_height / 2)), words_for_snake(snake),
                      steering_words(shown, snake).empty() ? ui::theme().warning : ui::theme().text,
                      {0, 0.5F});
        corner.y += px(steering_row_height);
    }
    ImGui::Dummy({0, who_steers_height(level) - ImGui::GetStyle().ItemSpacing.y});
}

void mark_people(const BoardView& view, const GameView& shown) {
    const Level& level = shown.rules.level();
    for (const int number : people_of(level)) {
        const Snake& snake = shown.game.snakes[number];
        if (!snake.alive()) continue;
        const std::string name = snake_name(level, number);
        const ImVec2 size = badge_size(name);
        const Cell head = shown.game.head_of(snake);
        // Beside the way that it is going, and towards the middle of the board.
        const Cell side = offset(snake.heading).x != 0 ? Cell{0, 2 * head.y < level.height() ? 1 : -1}
                                                       : Cell{2 * head.x < level.width() ? 1 : -1, 0};
        const float gap = view.cell_size() / 2 + px(4);
        const ImVec2 middle =
            view.middle_of(head) + ImVec2(side.x * (gap + size.x / 2), side.y * (gap + size.y / 2));
        filled_badge(middle - size * 0.5F, name, colour_of_snake(level, number));
    }
}

}  // namespace snakelab
