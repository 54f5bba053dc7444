#include "engine/level/validate.hpp"

#include <fmt/core.h>

#include "engine/base/text.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {
namespace {

std::string outside(const Level& level, std::string_view what) {
    return fmt::format("{} lies outside the {}×{} board", what, level.width(), level.height());
}

std::string cell_text(Cell cell) { return fmt::format("[{}, {}]", cell.x, cell.y); }

Result<> validate_walls(const Level& level) {
    if ((wraps_x(level.walls) && level.width() < min_wrapping_side) ||
        (wraps_y(level.walls) && level.height() < min_wrapping_side))
        return fail_at("board.walls", fmt::format("a board needs {} cells or more along a wrapping axis",
                                                  min_wrapping_side));
    return {};
}

Result<> validate_portals(const Level& level) {
    const Rect board = level.map.bounds();
    std::vector<std::pair<Rect, int>> mouths;
    for (int i = 0; const Portal& portal : level.portals) {
        if (!board.contains(portal.entrance()))
            return fail_at(portal_table(i) + ".from", outside(level, "it"));
        if (!board.contains(portal.exit())) return fail_at(portal_table(i) + ".to", outside(level, "it"));
        mouths.emplace_back(portal.entrance(), i);
        if (portal.two_way)
            mouths.emplace_back(portal.exit(), i);
        else if (level.has_mouth_at(portal.to))
            return fail_at(portal_table(i) + ".to", "the exit is in a portal's mouth");
        ++i;
    }
    for (std::size_t a = 0; a < mouths.size(); ++a)
        for (std::size_t b = 0; b < a; ++b)
            if (!mouths[a].first.clipped(mouths[b].first).empty())
                return fail_at(portal_table(mouths[a].second),
                               mouths[a].second == mouths[b].second
                                   ? "its two mouths overlap"
                                   : fmt::format("it overlaps portal {}", mouths[b].second + 1));
    return {};
}

Result<> validate_start(const Level& level) {
    const Rect board = level.map.bounds();
    if (level.start) {
        const std::string start = "the start at " + cell_text(*level.start);
        if (level.start_area)
            return fail_at("snake.start_area", "the map has an @ too; keep either the @ or the area");
        if (!board.contains(*level.start)) return fail_at("board.map", outside(level, start));
        if (level.map[*level.start] != Tile::empty)
            return fail_at("board.map", start + " is not on an empty tile");
        if (level.has_mouth_at(*level.start)) return fail_at("board.map", start + " is in a portal's mouth");
        return {};
    }
    const Rect area = level.start_area.value_or(board);
    if (!board.contains(area)) return fail_at("snake.start_area", outside(level, "part of it"));
    for (int y = area.y0; y <= area.y1; ++y)
        for (int x = area.x0; x <= area.x1; ++x)
            if (level.map[{x, y}] != Tile::block && !level.has_mouth_at({x, y})) return {};
    return fail_at(level.start_area ? "snake.start_area" : "board.map", "there is no free cell to start on");
}

Result<> validate_items(const Level& level) {
    const Rect board = level.map.bounds();
    for (int i = 0; const ItemKind& item : level.items) {
        const std::string setting = item_table(item.name);
        if (trimmed(item.name).empty()) return fail_at(setting + ".name", "an item needs a name");
        if (level.find_item(item.name) != i++)
            return fail_at(setting + ".name", "two kinds are called " + in_quotes(item.name));
        if (item.area && !board.contains(*item.area))
            return fail_at(setting + ".area", outside(level, "part of it"));
        for (const Cell cell : item.at)
            if (!board.contains(cell)) return fail_at(setting + ".at", outside(level, cell_text(cell)));
    }
    return {};
}

}  // namespace

Error blame(std::string setting, Error error) {
    if (error.column > 0) error.cause += fmt::format(" (character {} of the formula)", error.column);
    error.column = 0;
    error.setting = std::move(setting);
    return error;
}

Result<> validate(const Level& level) {
    if (level.items.size() > max_item_kinds)
        return fail_at("item", fmt::format("a level may have at most {} item kinds", max_item_kinds));
    if (level.portals.size() > max_portals)
        return fail_at("portal", fmt::format("a level may have at most {} portals", max_portals));
    for (const Setting& setting : Setting::all(level))
        if (const auto good = checked(setting.field(), setting.get(level)); !good)
            return fail(blame(setting.name(), good.error()));
    for (const auto check : {validate_walls, validate_portals, validate_start, validate_items})
        if (auto good = check(level); !good) return good;
    return {};
}

}  // namespace snakelab
