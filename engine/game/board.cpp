#include "engine/game/board.hpp"

namespace snakelab {

Rect start_area_of(const Level& level) {
    return level.start ? Rect::spanning(*level.start, *level.start)
                       : level.start_area.value_or(level.map.bounds());
}

Board::Board(const Level& level)
    : map_(level.map),
      walls_(level.walls),
      portals_(level.portals),
      start_area_(start_area_of(level)),
      indexer_{level.width(), level.height()},
      squares_(indexer_.size(), square::edge) {
    for (const Heading heading : all_headings) deltas_[static_cast<int>(heading)] = indexer_.delta(heading);

    constexpr std::array<Square, 3> square_of_tile{0, square::no_spawn, square::block};
    const Tiles tiles = map_.tiles();
    for (int y = 0; y < indexer_.height; ++y)
        std::ranges::transform(tiles.row(y), &squares_[indexer_.index({0, y})],
                               [&](Tile tile) { return square_of_tile[static_cast<int>(tile)]; });

    std::vector<Index> mouths;
    const auto open = [&](Cell cell) {
        // A block painted over a mouth closes that part of it.
        if (tiles[cell] == Tile::block) return;
        mouths.push_back(indexer_.index(cell));
        squares_[mouths.back()] = square::mouth;
    };
    for (const Portal& portal : portals_) {
        for_each_cell(portal.entrance(), open);
        if (portal.two_way) for_each_cell(portal.exit(), open);
    }

    std::vector<Zones::Link> links;
    const auto link = [&](Index from, Heading heading) {
        if (!square::is_floor(squares_[from])) return;
        if (const Landing to = landing(from, heading); to.on_floor()) links.push_back({from, to.cell});
    };
    for (const Index mouth : mouths)
        for (const Heading heading : all_headings) link(beside(mouth, opposite(heading)), heading);
    for (int y = 0; y < indexer_.height; ++y) {
        link(indexer_.index({0, y}), Heading::left);
        link(indexer_.index({indexer_.width - 1, y}), Heading::right);
    }
    for (int x = 0; x < indexer_.width; ++x) {
        link(indexer_.index({x, 0}), Heading::up);
        link(indexer_.index({x, indexer_.height - 1}), Heading::down);
    }

    zones_ = Zones(indexer_, squares_, links);
    home_ = find_home();
    zones_.mark_outside(home_, squares_);
}

bool Board::matches(const Level& level) const {
    return walls_ == level.walls && start_area_ == start_area_of(level) && portals_ == level.portals &&
           map_ == level.map;
}

Zone Board::find_home() const {
    Zone best = no_zone;
    for (int y = start_area_.y0; y <= start_area_.y1; ++y)
        for (const Zones::Run& run :
             zones_.runs_within(indexer_.index({start_area_.x0, y}), indexer_.index({start_area_.x1, y})))
            if (best == no_zone || zones_.size(run.zone) > zones_.size(best)) best = run.zone;
    return best;
}

Index Board::wrapped(Cell cell) const {
    if (wraps_x(walls_)) cell.x = (cell.x + indexer_.width) % indexer_.width;
    if (wraps_y(walls_)) cell.y = (cell.y + indexer_.height) % indexer_.height;
    return indexer_.index(cell);
}

Index Board::beside(Index from, Heading heading) const {
    const Index ahead = from + deltas_[static_cast<int>(heading)];
    return (squares_[ahead] & square::edge) == 0 ? ahead : wrapped(indexer_.cell(ahead));
}

Index Board::cross(Index from, Heading heading) const {
    Index at = beside(from, heading);
    // One mouth may open straight into another. Mouths that lead round in a circle act as a wall.
    for (std::size_t hops = 0; (squares_[at] & square::mouth) != 0; ++hops) {
        if (hops > 2 * portals_.size()) return 0;
        const Cell cell = indexer_.cell(at);
        const Portal& portal = *std::ranges::find_if(portals_, [&](auto& p) { return p.has_mouth_at(cell); });
        if (!portal.two_way) return indexer_.index(portal.to);
        const bool forward = portal.entrance().contains(cell);
        const Rect far = forward ? portal.exit() : portal.entrance();
        const Cell lane = cell - (forward ? portal.from : portal.to) + far.corner();
        const Cell step = offset(heading);
        at = wrapped(far.nearest(lane + Cell{step.x * max_portal_side, step.y * max_portal_side}) + step);
    }
    return at;
}

}  // namespace snakelab
