#include "editor/panels/tabs/rivals_panel.hpp"

#include "engine/level/people.hpp"
#include "engine/level/snake_look.hpp"

namespace snakelab {
namespace {

void rival_list(const Level& level, ReadOnly<int> chosen, Actions& actions) {
    const BoardTheme theme = board_theme_of(level);
    for (int position = 0; position < std::ssize(level.rivals); ++position) {
        const Rival& rival = level.rivals[position];
        const ui::Id id(position);
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const float right = at.x + ui::room();
        if (ui::list_row(snake_name(level, position + 1), position == *chosen, ui::theme().text, px(26)))
            actions.set(chosen, position);
        ui::canvas().AddCircleFilled(at + ImVec2(px(10), ImGui::GetTextLineHeight() / 2), px(7),
                                     paint_of(snake_colour(level, position + 1, theme)), 20);
        const bool adjusted = rival.is_model() && rival.skill != Rival().skill;
        ui::draw_text(
            {right, at.y},
            fmt::format("{}, at {}, {}", adjusted ? "own model" : rival.player, rival.start.x, rival.start.y),
            ui::theme().muted, {1, 0});
    }
}

void own_model(const Rival& rival, int position, FieldEditor& fields, Commands& commands) {
    if (!rival.is_model() || !ImGui::TreeNode("Its own model")) return;
    ImGui::Unindent();
    commands.button(Command::rival_from_file, "Copy from a player file…");
    for (const SkillParameter& parameter : skill_parameters)
        fields.row(Setting(position, *find_field(rival_fields(), parameter.key)));
    ImGui::Indent();
    ImGui::TreePop();
}

}  // namespace

void rivals_panel(const Level& level, ReadOnly<int> chosen_rival, FieldEditor& fields, Commands& commands) {
    ImGui::Spacing();
    rival_list(level, chosen_rival, commands.actions);
    if (level.rivals.empty())
        ui::paragraph(fmt::format(
            "A level can have up to {} more snakes. A bot plays each, or another person.", max_rivals));
    commands.button(Command::add_rival, "Add");
    ImGui::SameLine();
    commands.button(Tool::rival, "Place on the board");
    ImGui::SameLine();
    commands.button(Command::remove_rival, "Remove");
    if (const int chosen = *chosen_rival; chosen < std::ssize(level.rivals)) {
        const ui::Id id("keys");
        const ui::Id own(chosen);
        for (const std::string_view setting :
             {"player", "length", "heading", "start", "respawn_ms", "remains", "colour"})
            fields.row(Setting(chosen, *find_field(rival_fields(), setting)));
        own_model(level.rivals[chosen], chosen, fields, commands);
    }
    if (!ui::section("All snakes")) return;
    fields.rows({"snake.head_on"});
    ui::label("Set the goal", "Ready-made goals. The Rules tab shows their keys.");
    commands.button(Command::goal_last_one_alive);
    ImGui::SameLine();
    commands.button(Command::goal_first_to_twenty);
}

}  // namespace snakelab
