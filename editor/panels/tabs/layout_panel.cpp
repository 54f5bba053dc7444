#include "editor/panels/tabs/layout_panel.hpp"

#include "editor/files/fresh_seed.hpp"
#include "engine/level/board_theme.hpp"

namespace snakelab {
namespace {

void generators(ReadOnly<Document> document, ReadOnly<Generation> generation, Commands& commands) {
    Recipe recipe = generation->recipe;
    int chosen = generation->open() ? static_cast<int>(recipe.generator) : -1;
    const bool picked = ui::segments("kind", chosen, generator_names, ui::room(),
                                     "Previews a new layout on the board. It follows the symmetry setting.");
    if (picked) recipe.generator = static_cast<Generator>(chosen);
    if (generation->open()) {
        ui::slider("Scale", recipe.scale, 1, max_generator_scale, "%d",
                   "How wide passages are, and how large rooms and blobs.");
        ui::slider("Density", recipe.density, 0, 100, "%d%%", "How much of it is wall.");
        ui::label("Seed", "The same seed gives the same layout.");
        ImGui::SetNextItemWidth(ui::room() - ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
        ImGui::InputInt("##seed", &recipe.seed, 0);
        ImGui::SameLine();
        if (ui::icon_button(Icon::dice, "Try another seed.")) recipe.seed = static_cast<int>(fresh_seed());
        {
            const ui::Enabled ready(!generation->busy());
            if (ui::button("Keep it", "Makes the preview one undo step.", px(100), true))
                commands.actions.add(&Generation::apply, generation, document);
        }
        ImGui::SameLine();
        if (ui::button("Cancel", commands.with_keys("Brings the old layout back.", {Command::cancel}),
                       px(100)))
            commands.actions.add(&Generation::cancel, generation, document);
        if (generation->busy()) {
            ImGui::SameLine();
            ui::text("Generating…", ui::theme().muted);
        }
        if (!generation->problem().empty())
            ui::remark(Icon::warning, ui::theme().warning, generation->problem());
    }
    if (!picked && recipe == generation->recipe) return;
    commands.actions.set(generation.part(&Generation::recipe), recipe);
    commands.actions.add(&Generation::begin, generation, document);
}

void whole_layout(Commands& commands) {
    const float quarter = (ui::room() - 3 * ImGui::GetStyle().ItemSpacing.x) / 4;
    commands.button(Command::add_border, "Border", quarter);
    ImGui::SameLine();
    commands.button(Command::remove_border, "No border", quarter);
    ImGui::SameLine();
    commands.button(Command::invert, nullptr, quarter);
    ImGui::SameLine();
    commands.button(Command::clear, nullptr, quarter);
    ui::label("Shift", "Moves everything in the level by one cell.");
    for (const auto& [command, icon] : {std::pair{Command::shift_left, Icon::left},
                                        {Command::shift_up, Icon::up},
                                        {Command::shift_down, Icon::down},
                                        {Command::shift_right, Icon::right}}) {
        commands.icon(command, icon);
        ImGui::SameLine();
    }
    ImGui::NewLine();
}

void portals(ReadOnly<Document> document, FieldEditor& fields, Commands& commands) {
    for (int i = 0; i < std::ssize(document->level().portals); ++i) {
        const ui::Id id(i);
        ImGui::PushStyleColor(ImGuiCol_Text, paint_of(board_theme_of(document->level()).portal(i)));
        ImGui::AlignTextToFramePadding();
        const Portal portal = document->level().portals[i];
        const bool open =
            ImGui::TreeNode("portal", "Portal %d: %d, %d %s %d, %d", i + 1, portal.from.x, portal.from.y,
                            portal.two_way ? "and" : "to", portal.to.x, portal.to.y);
        ImGui::PopStyleColor();
        ui::align_right(ImGui::GetFrameHeight());
        if (ui::icon_button(Icon::trash, "Remove this portal.", false, 0, true))
            commands.actions.add(
                [i](Document& held) {
                    held.edit("Remove portal", [i](Draft& draft) { remove_portal(draft, i); });
                },
                document);
        if (!open) continue;
        for (const auto& field : portal_fields()) fields.row(Setting(i, field));
        ImGui::TreePop();
    }
    commands.button(Tool::portal, "Draw a portal");
}

void history(ReadOnly<Document> document, Commands& commands) {
    ui::begin_box("steps", {0, std::max(ImGui::GetContentRegionAvail().y, px(160))});
    const int count = static_cast<int>(document->steps().size());
    ImGuiListClipper clipper;
    for (clipper.Begin(count); clipper.Step();) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            const int step = count - 1 - row;
            const ui::Id id(step);
            if (ui::list_row(document->steps()[step].name, step == document->position(),
                             step > document->position() ? ui::theme().muted : ui::theme().text))
                commands.actions.add([step](Document& held) { held.go_to(step); }, document);
            ui::tip("Go to this step. The latest is at the top.");
        }
    }
    ImGui::EndChild();
}

}  // namespace

void generators_panel(ReadOnly<Document> document, ReadOnly<Generation> generation, Commands& commands) {
    if (ui::section("Generate")) generators(document, generation, commands);
}

void layout_panel(ReadOnly<Document> document, FieldEditor& fields, Commands& commands) {
    if (ui::section("Whole layout")) whole_layout(commands);
    if (ui::section("Portals")) portals(document, fields, commands);
    if (ui::section("History")) history(document, commands);
}

}  // namespace snakelab
