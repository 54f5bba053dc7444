#include "engine/level/rivals.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <map>

#include "engine/base/text.hpp"
#include "engine/level/names.hpp"
#include "engine/level/people.hpp"
#include "engine/level/settings.hpp"
#include "engine/level/tile_kinds.hpp"

namespace snakelab {
namespace {

/// The first snake to claim each cell: 0 for the player, and from 1 on for the rivals.
using Claims = std::map<Cell, int>;

/// Unlike a rival's, the player's body simply ends at a block.
Claims claims_of_player(const Level& level) {
    Claims claims;
    if (!level.start) return claims;
    for (const Cell cell :
         start_cells(level, {.start = *level.start, .heading = level.heading, .length = level.length})) {
        if (is_always_block(level, level.map[cell])) break;
        claims.emplace(cell, 0);
    }
    return claims;
}

Result<> claim_cells(const Level& level, int position, Claims& claims) {
    const Rival& rival = level.rivals[position];
    const auto refuse = [&](Cell cell, const std::string& place) {
        return fail_at(rival_table(position) + ".start",
                       fmt::format("its {} at [{}, {}] is {}", cell == rival.start ? "head" : "body", cell.x,
                                   cell.y, place));
    };
    if (!level.map.bounds().contains(rival.start))
        return refuse(rival.start, fmt::format("outside the {}×{} board", level.width(), level.height()));
    if (level.has_mouth_at(rival.start)) return refuse(rival.start, "in a portal's mouth");
    for (const Cell cell : start_cells(level, rival)) {
        if (is_always_block(level, level.map[cell])) return refuse(cell, "on a block");
        const int owner = claims.emplace(cell, position + 1).first->second;
        if (owner != position + 1)
            return refuse(cell, owner == 0 && !has_several_people(level) ? "on the player's snake"
                                                                         : "on " + snake_name(level, owner));
    }
    return {};
}

bool leaves_a_start(const Level& level, const Claims& claims) {
    const Rect area = level.start_area.value_or(level.map.bounds());
    for (int y = area.y0; y <= area.y1; ++y)
        for (int x = area.x0; x <= area.x1; ++x)
            if (level.map[{x, y}] < Tile::block && !level.has_mouth_at({x, y}) && !claims.contains({x, y}))
                return true;
    return false;
}

}  // namespace

std::vector<Cell> start_cells(const Level& level, const Rival& rival) {
    std::vector<Cell> cells{rival.start};
    while (!level.coiled && std::ssize(cells) < rival.length) {
        Cell next = cells.back() - offset(rival.heading);
        if (wraps_x(level.walls)) next.x = (next.x + level.width()) % level.width();
        if (wraps_y(level.walls)) next.y = (next.y + level.height()) % level.height();
        if (!level.map.bounds().contains(next) || next == rival.start || level.has_mouth_at(next)) break;
        cells.push_back(next);
    }
    return cells;
}

std::optional<int> remains_of(const Level& level, const Rival& rival) {
    const std::vector<int> kinds = positions_called(level, Named::Type::item, rival.remains);
    return kinds.size() == 1 ? std::optional(kinds[0]) : std::nullopt;
}

Result<> validate_rivals(const Level& level) {
    if (level.rivals.empty()) return {};
    Claims claims = claims_of_player(level);
    for (int position = 0; const Rival& rival : level.rivals) {
        if (auto free = claim_cells(level, position, claims); !free) return free;
        if (!rival.remains.empty() && !remains_of(level, rival))
            return fail_at(rival_table(position) + ".remains",
                           "there is no item kind " + in_quotes(rival.remains) +
                               suggestion(rival.remains, names_of(level, Named::Type::item)));
        ++position;
    }
    if (level.start || leaves_a_start(level, claims)) return {};
    return fail_at(level.start_area ? "snake.start_area" : "board.map",
                   "the rivals leave no free cell to start on");
}

Result<> add_rival(Level& level, const Rival& rival) {
    if (level.rivals.size() >= max_rivals)
        return fail(fmt::format("a level may have at most {} rivals", max_rivals));
    level.rivals.push_back(rival);
    Result<> good = validate_rivals(level);
    if (!good) level.rivals.pop_back();
    return good;
}

std::optional<int> rival_at(const Level& level, Cell cell) {
    for (int position = 0; position < std::ssize(level.rivals); ++position)
        if (std::ranges::count(start_cells(level, level.rivals[position]), cell) > 0) return position;
    return std::nullopt;
}

bool is_always_block(const Level& level, Tile tile) {
    return tile == Tile::block || (has_kind(tile) && is_always_solid(level, level.tile_kinds[kind_of(tile)]));
}

}  // namespace snakelab
