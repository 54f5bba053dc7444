#include "editor/panels/board/tool_marks.hpp"

#include "editor/panels/board/board_marks.hpp"
#include "editor/tools/path_shapes.hpp"
#include "engine/level/look.hpp"

namespace snakelab {
namespace {

constexpr std::size_t most_outlines = 600;
/// More lines than this would hide the board.
constexpr std::size_t most_links = 12;

ImVec2 middle_of(const BoardView& view, Rect rect) {
    return (view.middle_of(rect.corner()) + view.middle_of({rect.x1, rect.y1})) * 0.5F;
}

/// Dots from one edge to the other.
void mark_link(const BoardView& view, Rect from, Rect to) {
    const ImVec2 start = middle_of(view, from);
    const ImVec2 way = middle_of(view, to) - start;
    const int dots = std::min(static_cast<int>(std::hypot(way.x, way.y) / px(8)), 400);
    for (int i = 1; i < dots; ++i) {
        const ImVec2 at = start + way * (static_cast<float>(i) / static_cast<float>(dots));
        if (!from.contains(view.cell_at(at)) && !to.contains(view.cell_at(at)))
            ui::canvas().AddCircleFilled(at, px(3) / 2, paint_of(ui::theme().text, 0.7F), 6);
    }
}

void mark_outlines(const BoardView& view, const Patch& patch) {
    const Rect visible = view.visible();
    for (std::size_t left = most_outlines; const Rect rect : patch) {
        if (left == 0 || rect.clipped(visible).empty()) continue;
        --left;
        mark_rect(view, rect, ui::theme().text);
    }
}

void mark_points(const BoardView& view, const ItemPath& path, Colour colour, std::size_t& left) {
    const float half = std::clamp(view.cell_size() / 6, px(3), px(6));
    const Rect visible = view.visible();
    for (const Cell cell : path) {
        if (left == 0 || !visible.contains(cell)) continue;
        --left;
        const ImVec2 at = view.middle_of(cell);
        ui::canvas().AddCircleFilled(at, half + px(2), paint_of(colour), 12);
        ui::canvas().AddCircleFilled(at, half, paint_of(ui::theme().text), 12);
    }
}

}  // namespace

void mark_openers(const BoardView& view, const Openers& openers, const Game* game) {
    Patch cells = openers.cells;
    if (game != nullptr)
        for (const Item& item : game->items)
            if (const Cell cell = game->indexer.cell(item.cell);
                (!item.placed || item.step >= 0) && std::ranges::count(openers.item_kinds, item.kind) > 0)
                cells.push_back(Rect::spanning(cell, cell));
    mark_outlines(view, openers.doors);
    mark_outlines(view, cells);
    if (cells.size() * openers.doors.size() > most_links) return;
    for (const Rect door : openers.doors)
        for (const Rect opener : cells) mark_link(view, opener, door);
}

void mark_path_tool(const BoardView& view, const Level& level, const Toolbox& toolbox,
                    std::optional<Cell> hovered) {
    if (level.items.empty()) return;
    const Colour colour = item_look(level, toolbox.options.item_kind, view.theme()).colour;
    std::size_t left = most_outlines;
    const ItemPath& begun = toolbox.path_begun();
    if (!begun.empty()) {
        const ItemPath path = hovered ? extended(level, begun, *hovered) : begun;
        const Colour line = obstacle_on(level, path).empty() ? ui::theme().text : ui::theme().danger;
        for (std::size_t i = 1; i < path.size(); ++i)
            ui::canvas().AddLine(view.middle_of(path[i - 1]), view.middle_of(path[i]), paint_of(line, 0.8F),
                                 px(2));
        mark_points(view, begun, colour, left);
    }
    for (const ItemPath& path : level.items[toolbox.options.item_kind].paths)
        mark_points(view, path, colour, left);
}

}  // namespace snakelab
