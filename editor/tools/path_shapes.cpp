#include "editor/tools/path_shapes.hpp"

namespace snakelab {
namespace {

/// Less the points at which it goes straight on.
ItemPath turning_points(const ItemPath& path) {
    ItemPath kept;
    for (const Cell cell : path) {
        if (!kept.empty() && kept.back() == cell) continue;
        if (kept.size() >= 2) {
            const Rect run = Rect::spanning(kept[kept.size() - 2], cell);
            if ((run.width() == 1 || run.height() == 1) && run.contains(kept.back())) kept.pop_back();
        }
        kept.push_back(cell);
    }
    return kept;
}

/// The corner between `from` and `to`, leaving `from` along its row or along its column.
Cell bend_between(Cell from, Cell to, bool row_first) {
    return row_first ? Cell{to.x, from.y} : Cell{from.x, to.y};
}

}  // namespace

bool passes(const ItemPath& path, Cell cell) {
    for (std::size_t i = 0; i < path.size(); ++i)
        if (Rect::spanning(path[i > 0 ? i - 1 : 0], path[i]).contains(cell)) return true;
    return false;
}

ItemPath extended(const Level& level, ItemPath path, Cell cell) {
    const Cell from = path.back();
    // It turns first, and so never goes back over its last run.
    const bool row_first = path.size() < 2 || path[path.size() - 2].y != from.y;
    const auto is_clear = [&](Cell bend) { return obstacle_on(level, {from, bend, cell}).empty(); };
    const Cell usual = bend_between(from, cell, row_first);
    const Cell other = bend_between(from, cell, !row_first);
    path.insert(path.end(), {is_clear(usual) || !is_clear(other) ? usual : other, cell});
    return turning_points(path);
}

ItemPath with_point_moved(ItemPath path, std::size_t point, Cell to) {
    if (path[point] == to) return path;
    const bool loop = is_loop(path);
    if (loop) path.pop_back();
    const auto count = static_cast<int>(path.size());
    const auto beside = [&](int steps) -> std::optional<int> {
        const int at = static_cast<int>(point) + steps;
        if (loop) return (at + count) % count;
        return at >= 0 && at < count ? std::optional(at) : std::nullopt;
    };
    point %= path.size();
    const ItemPath before = path;
    std::array<Cell, 2> bends{to, to};
    for (const int way : {-1, 1}) {
        if (!beside(way)) continue;
        const Cell neighbour = before[*beside(way)];
        const bool in_row = neighbour.y == before[point].y;
        const Cell bend = bend_between(to, neighbour, in_row);
        const std::optional<int> next = beside(2 * way);
        if (next && (before[*next].y == neighbour.y) != in_row)
            path[*beside(way)] = bend;
        else
            bends[way > 0 ? 1 : 0] = bend_between(neighbour, to, in_row);
    }
    path[point] = to;
    path.insert(path.begin() + static_cast<int>(point) + 1, bends[1]);
    // The first point stays the first.
    path.insert(point == 0 && loop ? path.end() : path.begin() + static_cast<int>(point), bends[0]);
    if (loop) path.push_back(Cell(path.front()));
    return turning_points(with_bends(path));
}

ItemPath without_point(ItemPath path, std::size_t point) {
    const auto at = path.begin() + static_cast<int>(point);
    if (is_loop(path)) {
        ItemPath opened(std::next(at), path.end() - (point == 0 ? 1 : 0));
        if (point > 0) opened.insert(opened.end(), path.begin() + 1, at);
        path = std::move(opened);
    } else if (point == 0 || point + 1 == path.size()) {
        path.erase(at);
    } else {
        *at = bend_between(at[-1], at[1], at[-1].y != at->y);
    }
    path = turning_points(path);
    return path.size() < 2 ? ItemPath{} : path;
}

}  // namespace snakelab
