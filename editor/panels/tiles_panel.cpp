#include "editor/panels/tiles_panel.hpp"

#include "engine/level/tile_kinds.hpp"

namespace snakelab {

void tiles_panel(ReadOnly<Document> document, ReadOnly<Toolbox> toolbox, FieldEditor& fields,
                 Commands& commands) {
    const Level& level = document->level();
    const Tile chosen = toolbox->options.ink;
    ImGui::Spacing();
    for (int number = 0; number < tile_count(level); ++number) {
        const ui::Id id(number);
        const auto tile = static_cast<Tile>(number);
        if (ui::list_row(name_of(level, tile), tile == chosen))
            commands.actions.add([tile](Toolbox& tools, Document& edited) { tools.paint_with(edited, tile); },
                                 toolbox, document);
    }
    if (ui::button("Add…", "Add a tile kind, from a starting point.")) ImGui::OpenPopup("add kind");
    if (ImGui::BeginPopup("add kind")) {
        commands.menu("Level/Add tile kind");
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    commands.button(Command::duplicate_tile_kind, "Duplicate");
    ImGui::SameLine();
    commands.button(Command::remove_tile_kind, "Remove");
    if (!has_kind(chosen)) return;

    const ui::Id id(kind_of(chosen));
    for (const auto& field : tile_fields()) fields.row(Setting(level, kind_of(chosen), field));
}

}  // namespace snakelab
