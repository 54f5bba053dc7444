#include "editor/panels/board/board_marks.hpp"

#include "engine/base/text.hpp"
#include "engine/level/look.hpp"
#include "engine/level/snake_look.hpp"

namespace snakelab {
namespace {

constexpr int most_shapes = 6000;

void tag(const BoardView& view, ImVec2 at, std::string_view label, Colour colour) {
    const ImVec2 size = ui::measure(label) + px(10, 4);
    const ImVec2 far = view.corner() + view.size() - size;
    at = {std::max(std::min(at.x, far.x), view.corner().x), std::max(std::min(at.y, far.y), view.corner().y)};
    ui::canvas().AddRectFilled(at, at + size, paint_of(view.theme().backdrop, 0.85F), px(4));
    ui::draw_text(at + px(5, 2), label, colour);
}

/// A ring on the first cell, a dot at each turn, and a chevron on each run. Draws at most `left` runs, and
/// returns how many more may follow.
int mark_item_path(const BoardView& view, const ItemPath& path, Colour colour, int left) {
    const Rect visible = view.visible();
    const float width = std::clamp(view.cell_size() / 14, px(1), px(3));
    const float ring = std::max(view.cell_size() * 0.52F, px(4));
    const float dot = std::max(view.cell_size() * 0.13F, px(2));
    const ImU32 paint = paint_of(colour, 0.85F);
    for (std::size_t i = 1; i < path.size() && left > 0; ++i) {
        if (path[i] == path[i - 1] || Rect::spanning(path[i - 1], path[i]).clipped(visible).empty()) continue;
        --left;
        const ImVec2 from = view.middle_of(path[i - 1]);
        const ImVec2 to = view.middle_of(path[i]);
        const ImVec2 way = (to - from) * (1 / std::hypot(to.x - from.x, to.y - from.y));
        // The line keeps out of the ring, where the item stands.
        const ImVec2 first = from + way * (path[i - 1] == path[0] ? ring : 0);
        const ImVec2 last = to - way * (path[i] == path[0] ? ring : 0);
        stroke_path(std::array{first, last}, paint, width);
        if (path[i] != path[0]) ui::canvas().AddCircleFilled(to, dot, paint_of(colour), 12);
        const ImVec2 back = way * (1.3F * dot);
        const ImVec2 tip = (first + last + back) * 0.5F;
        if (std::hypot(last.x - first.x, last.y - first.y) > 6 * dot)
            stroke_path(
                std::array{tip - back + ImVec2(back.y, -back.x), tip, tip - back - ImVec2(back.y, -back.x)},
                paint, width);
    }
    if (left == 0 || !visible.contains(path[0])) return left;
    ui::canvas().AddCircle(view.middle_of(path[0]), ring, paint, 24, width);
    return left - 1;
}

void mark_dotted_path(const BoardView& view, std::span<const Cell> cells, Colour colour) {
    const float size = std::clamp(view.cell_size() / 12, px(1), px(2));
    const auto dot = [&](ImVec2 at) {
        ui::canvas().AddRectFilled(at - ImVec2(size, size), at + ImVec2(size, size), paint_of(colour, 0.9F));
    };
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Cell came = i > 0 ? cells[i] - cells[i - 1] : Cell{};
        if (came != Cell{}) dot(view.middle_of(cells[i]));
        if (std::abs(came.x) + std::abs(came.y) == 1)
            dot((view.middle_of(cells[i]) + view.middle_of(cells[i - 1])) * 0.5F);
    }
}

}  // namespace

void mark_note(const BoardView& view, std::string_view note) {
    tag(view, view.corner() + px(4, 4), note, ui::theme().secondary);
}

void mark_patch(const BoardView& view, const Patch& patch, Colour colour) {
    const Rect visible = view.visible();
    for (int left = most_shapes; const Rect whole : patch) {
        const Rect rect = whole.clipped(visible);
        if (rect.empty() || left == 0) continue;
        --left;
        ui::canvas().AddRectFilled(view.corner_of(rect.corner()), view.corner_of({rect.x1 + 1, rect.y1 + 1}),
                                   paint_of(colour, 0.3F));
    }
}

void mark_hatched(const BoardView& view, const Patch& patch, Colour colour, std::string_view label) {
    mark_patch(view, patch, colour);
    int left = view.cell_size() >= px(8) ? most_shapes / 2 : 0;
    for (const Rect rect : patch)
        for_each_cell(left > 0 ? rect.clipped(view.visible()) : Rect{}, [&](Cell cell) {
            ui::canvas().AddLine(view.corner_of(cell + Cell{0, 1}), view.corner_of(cell + Cell{1, 0}),
                                 paint_of(colour, 0.7F), px(1));
            --left;
        });
    if (!label.empty() && !patch.empty() && view.visible().contains(patch[0].corner()))
        tag(view, view.corner_of(patch[0].corner()) - px(0, 22), label, colour);
}

void mark_rect(const BoardView& view, Rect rect, Colour colour, std::string_view label) {
    stroke_rect(view.corner_of(rect.corner()), view.corner_of({rect.x1 + 1, rect.y1 + 1}),
                paint_of(colour, 0.85F), px(2), px(2));
    if (!label.empty()) tag(view, view.corner_of(rect.corner()) + px(4, 4), label, colour);
}

void mark_cross(const BoardView& view, Cell cell, Colour colour, float opacity) {
    const float size = std::max(view.cell_size() * 0.8F, px(10));
    draw_icon(Icon::cross, view.middle_of(cell) + px(1, 1), size, paint_of(view.theme().backdrop, opacity));
    draw_icon(Icon::cross, view.middle_of(cell), size, paint_of(colour, opacity));
}

void mark_arrow(const BoardView& view, Cell from, Heading heading, Colour colour) {
    const float size = std::max(view.cell_size(), px(14));
    draw_icon(arrow_icon(heading),
              view.middle_of(from) + ImVec2(offset(heading).x * size, offset(heading).y * size), size * 0.8F,
              paint_of(colour, 0.8F));
}

void mark_symmetry(const BoardView& view, Cell board, Symmetry symmetry) {
    const ImVec2 min = view.corner_of({});
    const ImVec2 max = view.corner_of(board);
    const ImVec2 middle = (min + max) * 0.5F;
    const ImU32 colour = paint_of(ui::theme().info, 0.6F);
    if (symmetry == Symmetry::left_right || symmetry == Symmetry::four_way)
        ui::canvas().AddRectFilled({middle.x - px(1), min.y}, {middle.x + px(1), max.y}, colour);
    if (symmetry == Symmetry::top_bottom || symmetry == Symmetry::four_way)
        ui::canvas().AddRectFilled({min.x, middle.y - px(1)}, {max.x, middle.y + px(1)}, colour);
    if (symmetry != Symmetry::half_turn) return;
    draw_icon(Icon::rotate, middle, px(30), colour);
    draw_icon(Icon::dot, middle, px(16), colour);
}

void mark_selection(const BoardView& view, const Selection& selection) {
    if (selection.empty()) return;
    const Rect seen = selection.bounds().clipped(view.visible());
    // Far out, a sample of the rows shows as much as all of them would.
    const int stride = std::max(1, static_cast<int>(px(3) / view.cell_size()));
    Patch runs;
    for (int y = seen.y0; y <= seen.y1; y += stride)
        for (int x = seen.x0; x <= seen.x1; x += stride) {
            if (!selection.contains({x, y})) continue;
            if (runs.empty() || runs.back().y0 != y || runs.back().x1 != x - 1)
                runs.push_back(Rect::sized({x, y}, {stride, stride}));
            else
                runs.back().x1 += stride;
        }
    mark_patch(view, runs, ui::theme().info);
    mark_rect(view, selection.bounds(), ui::theme().info);
}

void mark_places(const BoardView& view, const Level& level, Tool tool, int item_kind) {
    // A selection takes the areas that it holds along, so they must be seen.
    if (tool == Tool::select || tool == Tool::wand) {
        if (level.start_area) mark_rect(view, *level.start_area, ui::theme().accent);
        for (int kind = 0; kind < std::ssize(level.items); ++kind)
            if (const auto& area = level.items[kind].area)
                mark_rect(view, *area, item_look(level, kind, view.theme()).colour);
    }
    if (tool == Tool::start || tool == Tool::start_area) {
        if (level.start) mark_arrow(view, *level.start, level.heading, ui::theme().accent);
        mark_rect(view, start_area_of(level), ui::theme().accent, level.start ? "" : "Random start");
    }
    if ((tool != Tool::item && tool != Tool::spawn_area) || item_kind >= std::ssize(level.items)) return;
    const ItemKind& kind = level.items[item_kind];
    const Colour colour = item_look(level, item_kind, view.theme()).colour;
    if (kind.area) mark_rect(view, *kind.area, colour, ui::fitted(kind.name, px(160)) + " spawns here");
    const Rect visible = view.visible();
    for (int number = 0, left = most_shapes / 10; const Cell cell : kind.at) {
        ++number;
        if (!visible.contains(cell) || left == 0) continue;
        --left;
        mark_rect(view, Rect::spanning(cell, cell), colour);
        if (kind.in_order && view.cell_size() >= px(16))
            ui::draw_text(view.middle_of(cell), std::to_string(number), ui::theme().text, {0.5F, 0.5F});
    }
}

void mark_path(const BoardView& view, std::span<const Cell> cells, Colour colour, float opacity) {
    std::vector<ImVec2> points;
    const auto flush = [&] {
        // A dark edge keeps the line clear on a bright tile.
        const float width = std::clamp(view.cell_size() / 8, px(1), px(3));
        if (view.shows_tiles())
            stroke_path(points, paint_of(view.theme().backdrop, 0.6F * opacity), width + px(2));
        stroke_path(points, paint_of(colour, opacity), width);
        points.clear();
    };
    for (std::size_t i = 0; i < cells.size(); ++i) {
        const Cell came = i > 0 ? cells[i] - cells[i - 1] : Cell{};
        // A wrap or a portal breaks the line.
        if (std::abs(came.x) + std::abs(came.y) > 1) flush();
        if (i > 0 && came == Cell{}) continue;
        if (points.empty() || i + 1 == cells.size() || cells[i + 1] - cells[i] != came)
            points.push_back(view.middle_of(cells[i]));
    }
    flush();
}

void mark_item_paths(const BoardView& view, const Level& level) {
    if (std::ranges::all_of(level.items, [](const ItemKind& item) { return item.paths.empty(); })) return;
    const std::vector<ItemLook> looks = item_looks(level, view.theme());
    int left = most_shapes / 10;
    for (std::size_t kind = 0; kind < looks.size(); ++kind)
        for (const ItemPath& path : level.items[kind].paths)
            left = mark_item_path(view, path, looks[kind].colour, left);
}

void mark_ghost(const BoardView& view, const Level& level, const Ghost& ghost, Tick cursor) {
    constexpr Tick before = 60;
    constexpr Tick after = 600;
    constexpr Tick of_rivals = 20;
    const Tick last = std::ssize(ghost.path) - 1;
    const auto stretch = [&](Tick from, Tick to, int snake = 0) {
        from = std::clamp<Tick>(from, 0, last);
        return std::span(ghost.path_of(snake)).subspan(from, std::clamp(to, from, last) - from + 1);
    };
    // The path around where it parts, or else around the cursor: all of a long game would cover the board.
    const Tick focus = ghost.parts_at ? *ghost.parts_at - 1 : std::min(cursor, last);
    const Tick rivals_focus = ghost.rivals_part_at ? *ghost.rivals_part_at - 1 : focus - of_rivals;
    // A ghost outlives its level until the next one is ready.
    for (int snake = 1; snake <= std::min(std::ssize(ghost.rival_paths), std::ssize(level.rivals)); ++snake) {
        const Colour colour = snake_colour(level, snake, view.theme());
        mark_dotted_path(view, stretch(rivals_focus, rivals_focus + 2 * of_rivals, snake), colour);
        if (last > rivals_focus + 2 * of_rivals)
            mark_dotted_path(view, stretch(last - of_rivals, last, snake), colour);
    }
    mark_path(view, stretch(focus - before, focus), ui::theme().secondary, 0.45F);
    mark_path(view, stretch(focus, focus + (ghost.parts_at ? after : before)), ui::theme().secondary, 0.95F);
    const float beside = std::max(view.cell_size() * 0.7F, px(10));
    if (ghost.parts_at) {
        const Cell fork = ghost.path[std::max<Tick>(focus, 0)];
        ui::canvas().AddCircle(view.middle_of(fork), std::max(view.cell_size() * 0.45F, px(6)),
                               paint_of(ui::theme().secondary), 20, px(2));
        const ImVec2 apart = view.middle_of(fork) - view.middle_of(ghost.path.back());
        if (std::abs(apart.x) > px(170) || apart.y < px(-8) || apart.y > 2 * beside + px(44))
            tag(view, view.middle_of(fork) + ImVec2(beside, -beside - px(20)),
                fmt::format("Ghost parts, tick {}", *ghost.parts_at), ui::theme().secondary);
    }
    const Cell end = ghost.path_of(ghost.lead).back();
    const bool outplayed = !ghost.rival_paths.empty() && (ghost.lead != 0 || !is_death(ghost.cause));
    if (ghost.status == Status::lost && !outplayed) mark_cross(view, end, ui::theme().secondary);
    const std::string_view fate = ghost.status == Status::lost  ? (outplayed ? "ends" : "dies")
                                  : ghost.status == Status::won ? "wins"
                                                                : "is alive";
    tag(view, view.middle_of(end) + ImVec2(beside, beside), fmt::format("Ghost {}, tick {}", fate, last),
        ui::theme().secondary);
}

}  // namespace snakelab
