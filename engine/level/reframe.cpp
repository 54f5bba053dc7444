#include "engine/level/reframe.hpp"

namespace snakelab {

void reframe(Level& level, Cell size, Cell shift) {
    Tiles tiles(size.x, size.y);
    tiles.paste(level.map.tiles(), shift);
    level.map = Map(tiles, &level.map);

    const auto move_area = [&](std::optional<Rect>& area) {
        if (!area) return;
        area = area->moved(shift);
        if (const Rect inside = area->clipped(tiles.bounds()); !inside.empty()) area = inside;
    };
    if (level.start) level.start = *level.start + shift;
    move_area(level.start_area);
    for (Portal& portal : level.portals) {
        portal.from = portal.from + shift;
        portal.to = portal.to + shift;
    }
    for (ItemKind& item : level.items) {
        for (Cell& cell : item.at) cell = cell + shift;
        move_area(item.area);
    }
}

}  // namespace snakelab
