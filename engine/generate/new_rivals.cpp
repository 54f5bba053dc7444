#include "engine/generate/new_rivals.hpp"

#include <algorithm>
#include <cstdlib>

#include "engine/game/board.hpp"
#include "engine/level/rivals.hpp"
#include "engine/level/symmetry.hpp"

namespace snakelab {
namespace {

constexpr std::size_t most_cells_tried = 2000;

/// Plain floor in the start's zone: first what is far from the snakes, and not close to the edge.
std::vector<Cell> roomy_cells(const Level& level, const Board& board) {
    const Rect area = start_area_of(level);
    std::vector<Cell> heads{{(area.x0 + area.x1) / 2, (area.y0 + area.y1) / 2}};
    for (const Rival& rival : level.rivals) heads.push_back(rival.start);
    std::vector<std::pair<int, Cell>> ranked;
    for_each_cell(level.map.bounds(), [&](Cell cell) {
        if ((board[board.indexer().index(cell)] & ~square::no_spawn) != 0) return;
        int room = 4 * std::min({cell.x, cell.y, level.width() - 1 - cell.x, level.height() - 1 - cell.y});
        for (const Cell head : heads)
            room = std::min(room, std::abs(head.x - cell.x) + std::abs(head.y - cell.y));
        ranked.emplace_back(-room, cell);
    });
    std::vector<Cell> cells(std::min(ranked.size(), most_cells_tried));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(cells));
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = ranked[i].second;
    return cells;
}

}  // namespace

Rival rival_like(const Level& level, int position) {
    if (position >= std::ssize(level.rivals)) return {.length = level.length};
    Rival rival = level.rivals[position];
    if (rival.is_human()) rival.player = Rival{}.player;
    rival.colour.clear();
    return rival;
}

Rival aimed(Level level, Rival rival) {
    const Cell to_middle{level.width() - 1 - 2 * rival.start.x, level.height() - 1 - 2 * rival.start.y};
    const auto rank = [&](Heading heading) {
        rival.heading = heading;
        const bool fits = add_rival(level, rival).has_value();
        if (fits) level.rivals.pop_back();
        const Cell way = offset(heading);
        const bool open = level.map.bounds().contains(rival.start + way) &&
                          !is_always_block(level, level.map[rival.start + way]);
        return std::tuple(fits, open, way.x * to_middle.x + way.y * to_middle.y);
    };
    const Heading best = std::ranges::max(all_headings, {}, rank);
    rival.heading = best;
    return rival;
}

Result<> add_rival_anywhere(Level& level, Rival rival) {
    if (level.rivals.size() >= max_rivals) return add_rival(level, rival);

    const Board board(level);
    if (level.start) {
        rival.start = Mirror{true, true}(*level.start, level.map.bounds().size());
        rival.heading = opposite(level.heading);
        const Cell apart = rival.start - *level.start;
        // In one row or column they would meet head-on at once.
        const bool suits = apart.x != 0 && apart.y != 0 && std::abs(apart.x) + std::abs(apart.y) > 4 &&
                           square::in_region(board[board.indexer().index(rival.start)]);
        if (suits)
            if (Result<> added = add_rival(level, rival); added) return added;
    }
    for (const Cell cell : roomy_cells(level, board)) {
        rival.start = cell;
        if (Result<> added = add_rival(level, aimed(level, rival)); added) return added;
    }
    return fail("no clear floor was found for a rival of this length; place it yourself, or make room");
}

Result<> set_contest(Level& level, ContestGoal contest) {
    const bool race = contest == ContestGoal::first_to_twenty;
    level.goal_eaten = level.goal_length = level.survive_ms = std::nullopt;
    level.goal_score = race ? std::optional(20) : std::nullopt;
    level.goal_when = race ? "" : "rivals == 0";
    level.lose_when = race ? "rival_score >= 20" : "";
    return level.rivals.empty() ? add_rival_anywhere(level, rival_like(level, 0)) : Result<>();
}

}  // namespace snakelab
