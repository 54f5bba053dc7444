#include "editor/panels/tabs/items_panel.hpp"

#include "editor/panels/tabs/level_panel.hpp"
#include "engine/base/text.hpp"

namespace snakelab {

void ItemsPanel::draw_shape(ItemLook look, ImVec2 corner, float side) {
    GlObject& image = shapes_[outline_of(look)];
    if (!image) {
        constexpr int pixels = 48;
        std::vector<std::uint8_t> bytes;
        for_each_cell(Rect::sized({}, {pixels, pixels}), [&](Cell at) {
            const double distance =
                outline_distance(outline_of(look), (at.x + 0.5) / pixels - 0.5, (at.y + 0.5) / pixels - 0.5);
            bytes.insert(bytes.end(),
                         {255, 255, 255,
                          static_cast<std::uint8_t>(255 * std::clamp(0.5 - distance * pixels, 0.0, 1.0))});
        });
        image = make_image(pixels, pixels, 4, bytes);
    }
    draw_image(image.name(), corner, corner + ImVec2(side, side), paint_of(look.colour));
}

void ItemsPanel::draw(const Level& level, FieldEditor& fields, Commands& commands, ReadOnly<int> chosen_kind,
                      const Game& game) {
    const int chosen = *chosen_kind;
    ImGui::Spacing();
    for (int kind = 0; kind < std::ssize(level.items); ++kind) {
        const ui::Id id(kind);
        const ImVec2 at = ImGui::GetCursorScreenPos();
        const float right = at.x + ui::room();
        if (ui::list_row(ui::fitted(level.items[kind].name, ui::room() - px(130)), kind == chosen,
                         ui::theme().text, px(26)))
            commands.actions.set(chosen_kind, kind);
        draw_shape(item_look(level, kind, board_theme_of(level)), at - px(0, 2), px(20));
        if (game.supplies.size() == level.items.size())
            ui::draw_text({right, at.y}, fmt::format("{} on the board", game.supplies[kind].on_board),
                          ui::theme().muted, {1, 0});
    }
    if (level.items.empty()) ui::paragraph("This level has no items.");
    if (ui::button("Add…", "Add an item kind, from a starting point.")) ImGui::OpenPopup("add kind");
    if (ImGui::BeginPopup("add kind")) {
        commands.menu("Level/Add item kind");
        ImGui::EndPopup();
    }
    ImGui::SameLine();
    commands.button(Command::duplicate_item_kind, "Duplicate");
    ImGui::SameLine();
    commands.button(Command::remove_item_kind, "Remove");
    if (chosen >= std::ssize(level.items)) return;

    const auto rows = [&](std::initializer_list<std::string_view> settings) {
        const ui::Id id(chosen);
        for (const std::string_view setting : settings)
            fields.row(Setting(level, chosen, *find_field(item_fields(), setting)));
    };
    rows({"name"});
    if (ui::section("Spawning")) rows({"keep", "per_minute", "quota", "delay_ms"});
    if (ui::section("Effects")) rows({"grow", "score", "drop_blocks", "speed", "fatal", "push"});
    if (ui::section("Limits")) rows({"max", "total", "lifetime_ms", "area"});
    if (ui::section("Placed by hand")) {
        ui::label("Walking");
        ui::text(counted(std::ssize(level.items[chosen].paths), "path"));
        ImGui::SameLine();
        commands.button(Tool::path, "Draw a path");
        ui::label("Placed");
        ui::text(counted(std::ssize(level.items[chosen].at), "cell"));
        ImGui::SameLine();
        commands.button(Tool::item, "Place on the board");
        rows({"in_order", "every"});
    }
    if (ui::section("Look")) rows({"colour", "shape", "message", "message_unchanged"});
    formula_help();
}

}  // namespace snakelab
