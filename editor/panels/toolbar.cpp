#include "editor/panels/toolbar.hpp"

#include <cmath>

#include "engine/level/relevance.hpp"

namespace snakelab {
namespace {

void next() { ImGui::SameLine(0, px(10)); }

void hint(std::string_view words) {
    next();
    ui::text(ui::fitted(words, ui::room() - px(200)), ui::theme().muted);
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

void paint_options(Tool tool, ToolOptions& options) {
    if (tool != Tool::eraser) {
        constexpr std::array<std::string_view, 3> inks{"Floor", "No spawns", "Block"};
        next();
        ui::choose("ink", options.ink, inks, 0,
                   "What the left button paints. The right button erases.  (" + ui::keys("X") + ")");
    }
    if (tool != Tool::fill)
        small_slider("##size", options.size, 1, 12, "Size %d",
                     "The width of the stroke, in cells.  ([ and ])");
    if (tool == Tool::rectangle || tool == Tool::ellipse) {
        next();
        ui::checkbox("Filled", options.filled, "Paints the inside too.");
    }
}

void selection_options(Commands& commands) {
    next();
    for (const auto& [label, icon] : {std::pair{"Flip left-right", Icon::flip_across},
                                      {"Flip top-bottom", Icon::flip_down},
                                      {"Rotate", Icon::rotate},
                                      {"Delete", Icon::trash}}) {
        commands.icon(label, icon);
        ImGui::SameLine();
    }
    hint("Drag a selection to move it; Shift+arrows nudge it.");
}

void placement_options(const Level& level, Placement& placement) {
    small_slider("##length", placement.length, 1, 400, "%d cells long",
                 "The snake's length. Ctrl+click to type.", 130);
    int speed = static_cast<int>(placement.speed);
    if (uses_speed(level))
        small_slider("##speed", speed, 1, 100, "Speed %d", "The speed that it starts with.");
    if (speed != static_cast<int>(placement.speed)) placement.speed = speed;
    small_slider("##eaten", placement.eaten, 0, 100, "%d eaten", "Counts towards the goal and in formulas.");
    hint("Click a cell; drag to aim.");
}

}  // namespace

void toolbar(Commands& commands) {
    const float gaps = 4 * px(6);
    const float side =
        std::min(px(32), std::floor((ImGui::GetContentRegionAvail().y - gaps) / tool_names.size()) - px(2));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, px(0, 2));
    for (int i = 0; i < std::ssize(tool_names); ++i) {
        const auto tool = static_cast<Tool>(i);
        if (tool == Tool::select || tool == Tool::start || tool == Tool::play_from) ImGui::Dummy(px(1, 6));
        commands.icon(name_of(tool), static_cast<Icon>(i), std::max(side, px(12)), true);
    }
    ImGui::PopStyleVar();
}

void tool_options(Toolbox& toolbox, const Level& level, Placement& placement, Commands& commands) {
    ToolOptions& options = toolbox.options;
    ImGui::AlignTextToFramePadding();
    ui::text(name_of(toolbox.tool()), ui::theme().text, Font::strong);
    switch (toolbox.tool()) {
        case Tool::picker: hint("Click a tile, item or portal to draw more of it."); break;
        case Tool::select:
        case Tool::wand: selection_options(commands); break;
        case Tool::start:
            hint("Click to place the start, and drag to aim it. Right-click for a random start.");
            break;
        case Tool::start_area:
            hint("Drag the area that the snake may start in. Right-click clears it.");
            break;
        case Tool::item:
            kind_picker(level, options.item_kind);
            hint("Click to place one. Right-click removes it.");
            break;
        case Tool::spawn_area:
            kind_picker(level, options.item_kind);
            hint("Drag the area that it spawns in. Right-click clears it.");
            break;
        case Tool::portal:
            next();
            ui::choose("way", options.two_way, std::array<std::string_view, 2>{"One-way", "Two-way"}, 0,
                       "Whether the far end is a mouth too.");
            small_slider("##side", options.portal_side, 1, 8, "Size %d",
                         "The width and height of a mouth, in cells.");
            hint(toolbox.portal_begun() ? "Now click the other end."
                                        : "Click each end, or drag between them.");
            break;
        case Tool::play_from: placement_options(level, placement); break;
        case Tool::deaths: hint("Click a coloured cell or a cross to open that game in the timeline."); break;
        default: paint_options(toolbox.tool(), options);
    }

    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    ui::align_right(px(126) + 2 * (ImGui::GetFrameHeight() + spacing));
    ImGui::SetNextItemWidth(px(126));
    int symmetry = static_cast<int>(options.symmetry);
    ui::combo("##symmetry", symmetry, symmetry_names);
    options.symmetry = static_cast<Symmetry>(symmetry);
    ui::tip("Symmetry  (" + ui::keys("Y") + ")\nRepeats what you draw and generate.");
    ImGui::SameLine();
    commands.icon("Grid lines", Icon::grid, 0, true);
    ImGui::SameLine();
    commands.icon("Fit the board", Icon::fit, 0, true);
}

}  // namespace snakelab
