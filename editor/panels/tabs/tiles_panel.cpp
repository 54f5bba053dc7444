#include "editor/panels/tabs/tiles_panel.hpp"

#include <fmt/format.h>

#include "engine/level/tile_kinds.hpp"

namespace snakelab {

namespace {

void plain_tile_help(const Level& level, Tile tile) {
    constexpr std::array<std::string_view, 3> meanings{
        "Floor is free for the snake and for random items.",
        "The snake can cross these cells, but no random item appears on them.",
        "A block is fatal to run into."};
    ImGui::Spacing();
    ui::paragraph(meanings[static_cast<int>(tile)], ui::theme().text);
    if (level.tile_kinds.empty())
        ui::paragraph(
            "A level can have tiles of its own, with rules: doors, arrows, ice, exits and whatever you "
            "invent. Add one, and paint with it.");
}

}  // namespace

void tiles_panel(ReadOnly<Document> document, ReadOnly<Toolbox> toolbox, TilePalette& palette,
                 FieldEditor& fields, Commands& commands) {
    const Level& level = document->level();
    const Tile chosen = toolbox->options.ink;
    ImGui::Spacing();
    if (const std::optional<Tile> tile = palette.grid(level, chosen))
        commands.actions.add(
            [tile = *tile](Toolbox& tools, Document& edited) { tools.paint_with(edited, tile); }, toolbox,
            document);
    if (ui::button("Add…", "Add a blank tile kind, or a ready-made mechanic.")) ImGui::OpenPopup("add kind");
    if (ImGui::BeginPopup("add kind")) {
        commands.menu("Level/Add tile kind");
        ImGui::Separator();
        commands.menu("Add");
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    commands.button(Command::duplicate_tile_kind, "Duplicate");
    ImGui::SameLine();
    commands.button(Command::remove_tile_kind, "Remove");
    if (!has_kind(chosen)) return plain_tile_help(level, chosen);

    const int kind = kind_of(chosen);
    const auto rows = [&](std::initializer_list<std::string_view> settings) {
        const ui::Id id(kind);
        for (const std::string_view setting : settings)
            fields.row(Setting(level, kind, *find_field(tile_fields(), setting)));
    };
    rows({"name", "letter"});
    if (ui::section("Rules")) rows({"solid", "enter", "turn", "steer", "pace", "becomes", "spawn"});
    if (ui::section("Look")) rows({"colour", "pattern"});
    if (const std::vector<std::string> uses = uses_of_tile_kind(level, kind); !uses.empty())
        ui::value_row("Used by", fmt::format("{}", fmt::join(uses, ", ")),
                      "It cannot be removed while these name it.");
}

}  // namespace snakelab
