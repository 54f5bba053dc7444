#include "engine/generate/clear_space.hpp"

#include "engine/game/board.hpp"
#include "engine/level/paths.hpp"
#include "engine/level/rivals.hpp"

namespace snakelab {

std::optional<Rect> find_clear_row(const Level& level, int width) {
    const Board board(level);
    const Rect area = start_area_of(level);
    const Cell start{(area.x0 + area.x1) / 2, (area.y0 + area.y1) / 2};
    const auto in_start_line = [&](Rect row) {
        return level.start &&
               row.contains(offset(level.heading).x != 0 ? Cell{row.x0, start.y} : Cell{start.x, row.y0});
    };

    // How many clear cells in a row end at each cell.
    Grid<int> runs(level.width(), level.height(), 1);
    for (const ItemKind& item : level.items)
        for (const Cell cell : item.at) runs[cell] = 0;
    for (const Portal& portal : level.portals) runs[portal.to] = 0;
    for_each_path_run(level, [&](Rect run) { for_each_cell(run, [&](Cell cell) { runs[cell] = 0; }); });
    if (level.start) runs[*level.start] = 0;
    for (const Rival& rival : level.rivals)
        for (const Cell cell : start_cells(level, rival)) runs[cell] = 0;
    for_each_cell(level.map.bounds(), [&](Cell cell) {
        const bool clear = runs[cell] != 0 && (board[board.indexer().index(cell)] & ~square::no_spawn) == 0;
        runs[cell] = !clear ? 0 : 1 + (cell.x > 0 ? runs[{cell.x - 1, cell.y}] : 0);
    });

    std::optional<Rect> best;
    const auto distance = [&](Rect row) {
        const Cell away = row.nearest(start) - start;
        return away.x * away.x + away.y * away.y;
    };
    for_each_cell({width + 1, 1, level.width() - 1, level.height() - 2}, [&](Cell end) {
        const Rect row{end.x - width, end.y, end.x - 1, end.y};
        if (std::min({runs[{end.x, end.y - 1}], runs[end], runs[{end.x, end.y + 1}]}) >= width + 2 &&
            !in_start_line(row) && (!best || distance(row) < distance(*best)))
            best = row;
    });
    return best;
}

}  // namespace snakelab
