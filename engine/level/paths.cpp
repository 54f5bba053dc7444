#include "engine/level/paths.hpp"

namespace snakelab {

std::vector<Cell> round_of(const ItemPath& path) {
    std::vector<Cell> cells{path.front()};
    for (const Cell corner : path)
        while (cells.back() != corner) {
            const Cell left = corner - cells.back();
            cells.push_back(cells.back() + Cell{std::clamp(left.x, -1, 1), std::clamp(left.y, -1, 1)});
        }
    if (cells.size() == 1) return cells;
    if (path.front() == path.back())
        cells.pop_back();
    else
        for (std::size_t i = cells.size() - 2; i > 0; --i) cells.push_back(Cell(cells[i]));
    return cells;
}

ItemPath with_bends(std::span<const Cell> points) {
    ItemPath path;
    for (const Cell cell : points) {
        if (!path.empty() && path.back().x != cell.x && path.back().y != cell.y)
            path.push_back({cell.x, path.back().y});
        path.push_back(cell);
    }
    return path;
}

std::string obstacle_on(const Level& level, const ItemPath& path) {
    for (const Cell cell : round_of(path)) {
        if (!level.map.bounds().contains(cell)) return "the edge of the board";
        if (level.map[cell] == Tile::block) return "the block at " + entry_text(cell);
        if (level.has_mouth_at(cell)) return "the portal at " + entry_text(cell);
    }
    return {};
}

std::vector<Place> waypoints_of(const ItemPath& path) {
    std::vector<Place> places;
    places.reserve(path.size());
    for (const Cell cell : path) places.push_back({Rect::spanning(cell, cell), Place::Use::waypoint});
    return places;
}

ItemPath path_of(const Thing& thing) {
    std::vector<Cell> points;
    for (const Place place : thing.places)
        if (place.use == Place::Use::waypoint) points.push_back(place.cells.corner());
    return with_bends(points);
}

std::vector<Place> covered_by(const Thing& thing) {
    const ItemPath path = path_of(thing);
    if (path.size() < 2) return thing.places;
    std::vector<Place> runs;
    for (std::size_t i = 1; i < path.size(); ++i)
        runs.push_back({Rect::spanning(path[i - 1], path[i]), Place::Use::waypoint});
    return runs;
}

bool runs_into_block(const Thing& thing, const Map& map) {
    const ItemPath path = path_of(thing);
    return !path.empty() &&
           std::ranges::any_of(round_of(path), [&](Cell cell) { return map[cell] == Tile::block; });
}

}  // namespace snakelab
