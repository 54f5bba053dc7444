#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace snakelab {

// A new tool needs a value and a row here, and its case in `Toolbox::shape` or `apply`. Its command, its
// place in the menu and the toolbar, its tooltip and its line in F1 all come from the row.

enum class Tool : std::uint8_t {
    brush,
    eraser,
    line,
    rectangle,
    ellipse,
    fill,
    picker,
    select,
    wand,
    start,
    start_area,
    rival,
    item,
    path,
    spawn_area,
    portal,
    play_from,
    deaths,
};

/// The toolbar and the menu leave a gap between groups.
enum class ToolGroup : std::uint8_t {
    paint,
    select,
    place,
    game,  ///< These act on the game and not on the level, so the toolbox leaves them alone.
};

/// What the row of options shows for a tool.
struct ToolControls {
    bool ink = false;
    bool size = false;
    bool filled = false;
    bool selection = false;
    bool item_kind = false;
    bool portal = false;
    bool placement = false;
};

struct ToolRow {
    Tool tool;
    ToolGroup group;
    std::string_view name;  ///< Its command is "tool." and this, so it never changes.
    std::string_view label;
    std::string_view keys;  ///< Never W, A, S or D alone, which steer.
    std::string_view help;  ///< In its tooltip.
    std::string_view hint;  ///< In the row of options.
    ToolControls controls;
    bool freehand = false;  ///< Its shapes add up along a drag, where another tool has one from end to end.
    std::string_view icon;  ///< Strokes, as widgets/icons.hpp describes them.
};

inline constexpr auto tool_table = std::to_array<ToolRow>({
    {.tool = Tool::brush,
     .group = ToolGroup::paint,
     .name = "brush",
     .label = "Brush",
     .keys = "B",
     .help = "Left paints and right erases.",
     .controls = {.ink = true, .size = true},
     .freehand = true,
     .icon = "P 11 2 14 5 6 13 2 14 3 10;L 9 4 12 7"},
    {.tool = Tool::eraser,
     .group = ToolGroup::paint,
     .name = "eraser",
     .label = "Eraser",
     .keys = "E",
     .help = "Removes tiles, placed items, paths, portals and rivals.",
     .controls = {.size = true},
     .freehand = true,
     .icon = "P 9 2 15 8 9 14 5 14 1 10;L 5 6 11 12"},
    {.tool = Tool::line,
     .group = ToolGroup::paint,
     .name = "line",
     .label = "Line",
     .keys = "L",
     .controls = {.ink = true, .size = true},
     .icon = "L 3 13 13 3;D 3 13 1.8;D 13 3 1.8"},
    {.tool = Tool::rectangle,
     .group = ToolGroup::paint,
     .name = "rectangle",
     .label = "Rectangle",
     .keys = "U",
     .controls = {.ink = true, .size = true, .filled = true},
     .icon = "P 2 3 14 3 14 13 2 13"},
    {.tool = Tool::ellipse,
     .group = ToolGroup::paint,
     .name = "ellipse",
     .label = "Ellipse",
     .keys = "O",
     .controls = {.ink = true, .size = true, .filled = true},
     .icon = "C 8 8 6"},
    {.tool = Tool::fill,
     .group = ToolGroup::paint,
     .name = "fill",
     .label = "Fill",
     .keys = "F",
     .help = "Follows wrapping edges.",
     .controls = {.ink = true},
     .icon = "P 7 2 13 8 7 14 1 8;F 1 8 13 8 7 14;D 14.3 13 1.7"},
    {.tool = Tool::picker,
     .group = ToolGroup::paint,
     .name = "picker",
     .label = "Picker",
     .keys = "K",
     .help = "Takes the tile, item, path, portal or rival under the pointer.",
     .hint = "Click a tile, item, path, portal or rival to draw more of it.",
     .icon = "L 8 6 2 12 2 14 4 14 10 8;L 6.5 4 12 9.5;F 8 5 12 1 15 4 11 8"},
    {.tool = Tool::select,
     .group = ToolGroup::select,
     .name = "select",
     .label = "Select",
     .keys = "M",
     .help = "A rectangle of cells.",
     .controls = {.selection = true},
     .icon = "L 2 5 2 2 5 2;L 11 2 14 2 14 5;L 14 11 14 14 11 14;L 5 14 2 14 2 11;L 7 2 9 2;L 7 14 9 14;L 2 "
             "7 2 9;L 14 7 14 9"},
    {.tool = Tool::wand,
     .group = ToolGroup::select,
     .name = "wand",
     .label = "Select region",
     .keys = "Shift+M",
     .help = "All joined cells with the same tile.",
     .controls = {.selection = true},
     .icon = "L 2 14 9 7;L 11.5 1 11.5 8;L 8 4.5 15 4.5;D 5 3 1;D 13 11 1"},
    {.tool = Tool::start,
     .group = ToolGroup::place,
     .name = "start",
     .label = "Start",
     .keys = "T",
     .help = "Where the snake starts, and which way it faces.",
     .hint = "Click to place the start, and drag to aim it. Right-click for a random start.",
     .icon = "L 4 15 4 1;F 4 1.5 14 5 4 9"},
    {.tool = Tool::start_area,
     .group = ToolGroup::place,
     .name = "start_area",
     .label = "Random start area",
     .keys = "Shift+U",
     .hint = "Drag the area that the snake may start in. Right-click clears it.",
     .icon = "P 1.5 1.5 14.5 1.5 14.5 14.5 1.5 14.5;L 6 12.5 6 4;F 6 3.5 12 6 6 9"},
    {.tool = Tool::rival,
     .group = ToolGroup::place,
     .name = "rival",
     .label = "Rival",
     .keys = "Shift+N",
     .help = "Another snake, played by a bot or a person.",
     .hint = "Click to place a rival, and drag to aim it. Drag one to move it; right-click removes it.",
     .icon = "L 2 14 8 14 10 12 8 9.5 4 9.5 2 7 4 4.5 9 4.5;D 11.5 4.5 3.2"},
    {.tool = Tool::item,
     .group = ToolGroup::place,
     .name = "item",
     .label = "Place item",
     .keys = "I",
     .help = "An item on a fixed cell.",
     .hint = "Click to place one. Right-click removes it.",
     .controls = {.item_kind = true},
     .freehand = true,
     .icon = "D 8 9.5 5;L 8 5 10.5 1"},
    {.tool = Tool::path,
     .group = ToolGroup::place,
     .name = "path",
     .label = "Path",
     .keys = "Shift+P",
     .help = "An item that walks to and fro, or round a loop.",
     .hint = "Click each turn of a new path. Drag a point or a path to move it; right-click removes it.",
     .controls = {.item_kind = true},
     .icon = "L 3 13 3 8 13 8 13 3;D 3 13 2.3;C 13 3 1.8"},
    {.tool = Tool::spawn_area,
     .group = ToolGroup::place,
     .name = "spawn_area",
     .label = "Spawn area",
     .keys = "Shift+I",
     .help = "Where an item kind may appear.",
     .hint = "Drag the area that it spawns in. Right-click clears it.",
     .controls = {.item_kind = true},
     .icon = "P 1.5 1.5 14.5 1.5 14.5 14.5 1.5 14.5;D 5.5 6 1.7;D 10.5 10.5 1.7"},
    {.tool = Tool::portal,
     .group = ToolGroup::place,
     .name = "portal",
     .label = "Portal",
     .keys = "P",
     .hint = "Click each end, or drag between them.",
     .controls = {.portal = true},
     .icon = "C 4.5 11.5 3.5;C 11.5 4.5 3.5;D 4.5 11.5 1.2;D 11.5 4.5 1.2"},
    {.tool = Tool::play_from,
     .group = ToolGroup::game,
     .name = "play_from",
     .label = "Play from here",
     .keys = "J",
     .help = "Try the late game without earning it.",
     .hint = "Click a cell; drag to aim.",
     .controls = {.placement = true},
     .icon = "C 8 8 6.7;F 6 4.5 12 8 6 11.5"},
    {.tool = Tool::deaths,
     .group = ToolGroup::game,
     .name = "deaths",
     .label = "Open a death",
     .keys = "C",
     .help = "Shows where the bots died. A click opens that game.",
     .hint = "Click a coloured cell or a cross to open that game in the timeline.",
     .icon = "P 2 7 3.5 3.3 8 1.6 12.5 3.3 14 7 13.3 10 11.3 11.3 11.3 14.4 4.7 14.4 4.7 11.3 2.7 10;D 5.6 "
             "7.5 1.6;D 10.4 7.5 1.6;L 8 12 8 14"},
});
static_assert(std::ranges::all_of(tool_table,
                                  [](const ToolRow& row) {
                                      return &row == &tool_table[static_cast<int>(row.tool)];
                                  }),
              "the rows are in the order of Tool");

constexpr const ToolRow& row_of(Tool tool) { return tool_table.at(static_cast<int>(tool)); }
constexpr bool starts_group(Tool tool) {
    const int index = static_cast<int>(tool);
    return index > 0 && tool_table[index - 1].group != row_of(tool).group;
}

}  // namespace snakelab
