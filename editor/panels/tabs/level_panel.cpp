#include "editor/panels/tabs/level_panel.hpp"

#include <fmt/format.h>
#include <cmath>

#include "editor/panels/controls/parameter_rows.hpp"
#include "editor/widgets/plot.hpp"
#include "engine/analysis/pace.hpp"
#include "engine/game/evaluation.hpp"

namespace snakelab {
namespace {

void anchor_picker(ReadOnly<Anchor> chosen, Actions& actions) {
    Anchor anchor = *chosen;
    constexpr std::string_view help = "The side of the layout that stays put when the board is resized.";
    constexpr std::array<std::string_view, 3> across{"left", "centre", "right"};
    constexpr std::array<std::string_view, 3> down{"top", "middle", "bottom"};
    ui::label("Resize from", help);
    const float half = (ui::room() - ImGui::GetStyle().ItemSpacing.x) / 2;
    ImGui::SetNextItemWidth(half);
    ui::combo("##down", anchor.y, down);
    ui::tip(help);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(half);
    ui::combo("##across", anchor.x, across);
    ui::tip(help);
    actions.set(chosen, anchor);
}

}  // namespace

void formula_help() {
    if (ui::button("Variables and functions…", "What a formula can use.")) ImGui::OpenPopup("formula help");
    if (!ImGui::BeginPopup("formula help")) return;
    for (const auto& [title, words] : {std::pair{"Variables", formula_variables()},
                                       {"Counters", formula_counters()},
                                       {"Functions", formula_functions()},
                                       {"Operators", formula_operators()}}) {
        ui::text(title, ui::theme().text, Font::strong);
        for (const FormulaWord& word : words) {
            ui::text(word.name, ui::theme().accent);
            ImGui::SameLine(px(160));
            ui::text(word.meaning, ui::theme().muted);
        }
    }
    ImGui::EndPopup();
}

void LevelPanel::update(const Rules& today, const Game& game) {
    const int longest = std::max(100, 100 * (1 + (game.player().length() + 20) / 100));
    if (longest_ == longest) return;
    longest_ = longest;
    pace_.clear();

    const std::optional<int> staple = staple_kind(today);
    std::vector<std::string> unknown;
    for (const CounterUse use : today.tick_ms().counters())
        if (use.counter != Counter::got || use.kind != staple)
            unknown.push_back(counter_text(today.level(), use));
    left_out_ = unknown.empty()
                    ? ""
                    : fmt::format("In play, {} can take the dot off this line.", fmt::join(unknown, " and "));

    int pickups = 0;
    project_pace(today, staple, [&](const Variables& now) {
        const double length = now[Variable::length];
        if (const auto tick_ms = tick_length(today, now); tick_ms && pickups % (longest / 100) == 0)
            pace_.push_back({length, static_cast<double>(*tick_ms)});
        return length < longest && ++pickups < longest;
    });
}

void LevelPanel::speed_plot(const Game& game) const {
    const Point now{static_cast<double>(game.player().length()), static_cast<double>(game.plain_tick_ms)};
    Point most = now;
    for (const Point point : pace_) most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    const Plot plot("pace", {{0, most.x}, "Snake length (cells)", true},
                    {{0, most.y * 1.15}, "Tick length (ms); the dot is this game", true}, px(144));
    plot.line(pace_, ui::theme().info);
    plot.dot(now, ui::theme().accent);
    if (const auto i = plot.pick(pace_))
        ui::show_tip(fmt::format(
            "Length {:.0f}: {:.0f} ms a tick, {:.1f} moves a second\nif the snake eats only its main food.",
            pace_[*i].x, pace_[*i].y, 1000 / pace_[*i].y));
}

void LevelPanel::draw(ReadOnly<Document> document, FieldEditor& fields, ReadOnly<Anchor> anchor,
                      const Game& game, Commands& commands) const {
    const Level& level = document->level();
    if (ui::section("Board")) {
        fields.rows({"board.width", "board.height"});
        anchor_picker(anchor, commands.actions);
        fields.rows({"board.walls"});
    }
    if (ui::section("Speed and parameters")) {
        fields.rows({"speed.start", "speed.tick_ms"});
        parameter_rows(document, fields, commands.actions);
        commands.button(Command::add_parameter);
        ImGui::SameLine();
        formula_help();
        if (fields.irrelevance(*find_field(level_fields(), "speed.tick_ms")).empty()) {
            speed_plot(game);
            if (!left_out_.empty()) ui::paragraph(left_out_);
        }
    }
    if (ui::section("Goal")) {
        fields.rows({"goal.eaten", "goal.score", "goal.length", "goal.survive_ms", "goal.when",
                     "goal.time_limit_ms", "goal.lose_when", "goal.par"});
        ui::paragraph(level.goal_when.empty() ? "Any one goal wins, and so does a full board."
                                              : "Any one goal wins.");
    }
    if (ui::section("Snake"))
        fields.rows({"snake.length", "snake.heading", "snake.start_area", "snake.coiled", "snake.tail",
                     "snake.self_collision", "snake.look"});
    if (ui::section("Input")) fields.rows({"input.turn_based", "input.turns", "input.step_on_key"});
    if (ui::section("About")) fields.rows({"name", "author", "notes"});
}

}  // namespace snakelab
