#include "editor/panels/controls/formula_readout.hpp"

#include <fmt/format.h>
#include <cmath>

#include "editor/widgets/widgets.hpp"
#include "engine/level/parameters.hpp"

namespace snakelab {
namespace {

constexpr std::string_view slider_icon = "L 1 8 15 8; D 6 8 3";

float number_button_width(std::string_view number) { return ui::measure(number).x + px(28); }

std::optional<int> number_buttons(const std::string& text, const std::vector<FormulaNode>& numbers) {
    std::optional<int> clicked;
    for (int which = 0; which < std::ssize(numbers); ++which) {
        const std::string number = ui::fitted(numbers[which].written(text), px(90));
        const ImVec2 size{number_button_width(number), ImGui::GetTextLineHeight() + px(2)};
        if (which > 0) ImGui::SameLine(0, px(3));
        if (which > 0 && ui::room() < size.x) ImGui::NewLine();
        const ui::Id id(which);
        const ImVec2 at = ImGui::GetCursorScreenPos();
        if (ImGui::InvisibleButton("number", size)) clicked = which;
        ui::canvas().AddRectFilled(
            at, at + size, paint_of(ImGui::IsItemHovered() ? ui::theme().hover : ui::theme().control), px(4));
        draw_icon(IconStrokes(slider_icon), at + ImVec2(px(11), size.y / 2), px(12),
                  paint_of(ui::theme().accent));
        ui::draw_text(at + px(22, 1), number, ui::theme().text);
        ui::tip(fmt::format("Make this {} a parameter, with a slider of its own.", number));
    }
    return clicked;
}

}  // namespace

std::string value_text(double value) {
    return std::isnan(value)   ? "no number"
           : std::isinf(value) ? "endless"
                               : fmt::format("{:.6g}", value + 0.0);
}

std::optional<int> formula_readout(const std::string& text, bool is_condition, const Level& level,
                                   const Game& game) {
    // The past may be of a level without one of its names. The line stays, so that nothing jumps.
    const Result<Formula> formula = Formula::compile(text, level);
    const double value = formula ? (*formula)(game.variables()) : 0;
    const std::string shown = !formula                                 ? "–"
                              : !is_condition || !std::isfinite(value) ? value_text(value)
                              : value != 0                             ? "true"
                                                                       : "false";
    const std::vector<FormulaNode> numbers = numbers_in(text);
    ui::text("Now " + shown, ui::theme().info);
    ui::tip("What the formula comes to in the game on the board.");
    float buttons = 0;
    for (const FormulaNode& number : numbers) buttons += number_button_width(number.written(text)) + px(3);
    if (buttons > 0 && buttons < ui::room() - ui::label_width()) ui::align_right(buttons);
    const std::optional<int> clicked = number_buttons(text, numbers);

    const float start = ImGui::GetCursorPosX();
    const float half = ui::room() / 2;
    bool beside = false;
    for (const CounterUse use : formula ? formula->counters() : std::vector<CounterUse>()) {
        const std::string name = counter_text(level, use);
        const bool is_short = ui::measure(name).x + px(64) <= half;
        beside = beside && is_short;
        if (beside) ImGui::SameLine(start + half);
        ui::text(ui::fitted(name, ui::room() - px(64)), ui::theme().muted);
        ImGui::SameLine();
        ui::text(value_text(game.count(use)), ui::theme().info);
        beside = is_short && !beside;
    }
    return clicked;
}

}  // namespace snakelab
