#include "editor/panels/tabs/fairness_panel.hpp"

#include <fmt/core.h>

#include "editor/widgets/widgets.hpp"
#include "engine/level/people.hpp"
#include "engine/level/snake_look.hpp"

namespace snakelab {
namespace {

/// A bar for the rate, with a line for its interval.
void start_row(const Fairness& fairness, int snake, std::string_view name, Colour colour, bool stale) {
    const Range interval = fairness.win_interval(snake);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = ui::room();
    const float middle = ImGui::GetTextLineHeight() / 2;
    ImGui::Dummy({width, ImGui::GetTextLineHeight()});
    ui::tip(fmt::format("Won {} of {} games. The line is the 95% interval.", fairness.wins[snake],
                        fairness.games));
    const auto point = [&](double share, float down) {
        return at + ImVec2(px(64) + static_cast<float>(share) * (width - px(174)), middle + px(down));
    };
    ui::draw_text(at, name, ui::theme().text);
    ImDrawList& canvas = ui::canvas();
    canvas.AddRectFilled(point(0, -4), point(1, 5), paint_of(ui::theme().muted, 0.15F), px(2));
    canvas.AddRectFilled(point(0, -4), point(fairness.win_rate(snake), 5),
                         paint_of(colour, stale ? 0.3F : 0.8F), px(2));
    canvas.AddRectFilled(point(interval.min, -0.5F), point(interval.max, 1.5F), paint_of(ui::theme().text));
    ui::draw_text({at.x + width - px(62), at.y}, ui::percent(fairness.win_rate(snake)),
                  stale ? ui::theme().muted : ui::theme().text, {1, 0});
    ui::draw_text({at.x + width, at.y}, fmt::format("{:.0f}–{:.0f}%", 100 * interval.min, 100 * interval.max),
                  ui::theme().muted, {1, 0});
}

}  // namespace

void fairness_panel(const LiveFairness& fairness, const Level& level, const BotChoice& bot) {
    if (level.rivals.empty() || !ui::section("Fairness")) return;
    if (!fairness.refusal().empty()) {
        ui::remark(Icon::warning, ui::theme().warning, fmt::format("No estimate: {}.", fairness.refusal()));
        return;
    }
    const Fairness& figures = fairness.figures();
    if (figures.games == 0 || figures.wins.size() != 1 + level.rivals.size())
        return ui::paragraph("Bots are playing…");
    const BoardTheme theme = board_theme_of(level);
    for (int snake = 0; snake < std::ssize(figures.wins); ++snake)
        start_row(figures, snake, snake_name(level, snake), snake_colour(level, snake, theme),
                  fairness.stale());
    ui::paragraph(fmt::format(
        "Wins from each start when {} plays them all, with one life each. {}{} of {} games had no winner.",
        name_of(bot), level.has_goal() ? "" : "The last one alive wins. ", figures.draws, figures.games));
}

}  // namespace snakelab
