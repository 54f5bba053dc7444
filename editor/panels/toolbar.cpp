#include "editor/panels/toolbar.hpp"

#include <fmt/format.h>

#include <cmath>

#include "engine/level/relevance.hpp"
#include "engine/level/tile_kinds.hpp"

namespace snakelab {
namespace {

void next() { ImGui::SameLine(0, px(10)); }

void hint(std::string_view words) {
    next();
    ui::text(ui::fitted(words, ui::room() - px(200)), ui::theme().muted);
    ui::tip(words);
}

void small_slider(const char* id, int& value, int least, int most, const char* format, std::string_view help,
                  float width = 96) {
    next();
    ImGui::SetNextItemWidth(px(width));
    ui::bare_slider(id, value, least, most, format, help);
}

void kind_picker(const Level& level, int& chosen) {
    if (chosen >= std::ssize(level.items)) return;
    std::vector<std::string_view> names;
    names.reserve(level.items.size());
    for (const ItemKind& kind : level.items) names.emplace_back(kind.name);
    next();
    ImGui::SetNextItemWidth(px(130));
    ui::combo("##kind", chosen, names);
    ui::tip("The item kind.");
}

void paint_options(const Level& level, ToolControls shown, ToolOptions& options, TilePalette& palette,
                   const Commands& commands) {
    if (shown.ink) {
        next();
        // The rest of the row is for the other options, and for what opens a door.
        const float width = std::min(ui::room() - px(400), px(520));
        options.ink = palette
                          .strip(level, options.ink, width,
                                 commands.with_keys("The left button paints it. The right button erases.",
                                                    {Command::next_tile}))
                          .value_or(options.ink);
    }
    if (shown.size)
        small_slider("##size", options.size, 1, 12, "Size %d",
                     commands.with_keys("The width of the stroke, in cells.",
                                        {Command::smaller_brush, Command::larger_brush}));
    if (shown.filled) {
        next();
        ui::checkbox("Filled", options.filled, "Paints the inside too.");
    }
    if (const std::string words = solidity_of(level, options.ink); shown.ink && !words.empty()) hint(words);
}

void portal_options(ToolOptions& options) {
    next();
    ui::choose("way", options.two_way, std::array<std::string_view, 2>{"One-way", "Two-way"}, 0,
               "Whether the far end is a mouth too.");
    small_slider("##side", options.portal_side, 1, 8, "Size %d",
                 "The width and height of a mouth, in cells.");
}

/// Such as "Shift+arrows", or else all four.
std::string nudge_keys(const Commands& commands) {
    const std::array keys{commands.keys(Command::nudge_up), commands.keys(Command::nudge_right),
                          commands.keys(Command::nudge_down), commands.keys(Command::nudge_left)};
    const std::string held = keys[0].substr(0, keys[0].rfind('+') + 1);
    return keys == std::array{held + "Up", held + "Right", held + "Down", held + "Left"}
               ? held + "arrows"
               : fmt::format("{}", fmt::join(keys, ", "));
}

void selection_options(Commands& commands) {
    next();
    for (const auto& [command, icon] : {std::pair{Command::flip_across, Icon::flip_across},
                                        {Command::flip_down, Icon::flip_down},
                                        {Command::rotate, Icon::rotate},
                                        {Command::erase, Icon::trash}}) {
        commands.icon(command, icon);
        ImGui::SameLine();
    }
    hint("Drag a selection to move it; " + nudge_keys(commands) + " nudge it.");
}

void placement_options(const Level& level, ReadOnly<Placement> chosen, Actions& actions) {
    Placement placement = *chosen;
    small_slider("##length", placement.length, 1, 400, "%d cells long",
                 "The snake's length. Ctrl+click to type.", 130);
    int speed = static_cast<int>(placement.speed);
    if (uses_speed(level))
        small_slider("##speed", speed, 1, 100, "Speed %d", "The speed that it starts with.");
    if (speed != static_cast<int>(placement.speed)) placement.speed = speed;
    small_slider("##eaten", placement.eaten, 0, 100, "%d eaten", "Counts towards the goal and in formulas.");
    actions.set(chosen, placement);
}

std::string_view next_step(const Toolbox& toolbox) {
    if (toolbox.portal_begun()) return "Now click the other end.";
    if (!toolbox.path_begun().empty())
        return "Click the last point again to end, or the first to make a loop. Right-click takes a point "
               "back.";
    return row_of(toolbox.tool()).hint;
}

}  // namespace

void toolbar(Commands& commands) {
    const float gaps = 4 * px(6);
    const float side =
        std::min(px(32), std::floor((ImGui::GetContentRegionAvail().y - gaps) / tool_table.size()) - px(2));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 2));
    for (const ToolRow& row : tool_table) {
        if (starts_group(row.tool)) ImGui::Dummy(px(1, 6));
        commands.icon(row.tool, IconStrokes(row.icon), std::max(side, px(12)), true);
    }
    ImGui::PopStyleVar();
}

void tool_options(ReadOnly<Toolbox> toolbox, const Level& level, ReadOnly<Placement> placement,
                  TilePalette& palette, Commands& commands) {
    ToolOptions options = toolbox->options;
    const ToolRow& tool = row_of(toolbox->tool());
    ImGui::AlignTextToFramePadding();
    ui::text(tool.label, ui::theme().text, Font::strong);
    paint_options(level, tool.controls, options, palette, commands);
    if (tool.controls.selection) selection_options(commands);
    if (tool.controls.item_kind) kind_picker(level, options.item_kind);
    if (tool.controls.portal) portal_options(options);
    if (tool.controls.placement) placement_options(level, placement, commands.actions);
    if (!tool.hint.empty()) hint(next_step(*toolbox));

    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    ui::align_right(px(126) + 2 * (ImGui::GetFrameHeight() + spacing));
    ImGui::SetNextItemWidth(px(126));
    int symmetry = static_cast<int>(options.symmetry);
    ui::combo("##symmetry", symmetry, symmetry_names);
    options.symmetry = static_cast<Symmetry>(symmetry);
    ui::tip(commands.with_keys("Symmetry", {Command::next_symmetry}) +
            "\nRepeats what you draw and generate.");
    ImGui::SameLine();
    commands.icon(Command::grid_lines, Icon::grid, 0, true);
    ImGui::SameLine();
    commands.icon(Command::fit_board, Icon::fit, 0, true);
    commands.actions.set(toolbox.part(&Toolbox::options), options);
}

}  // namespace snakelab
