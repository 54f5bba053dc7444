#include "engine/game/board.hpp"

#include "engine/level/paths.hpp"

namespace snakelab {

namespace {

constexpr std::array<Square, 3> plain_squares{0, square::no_spawn, square::block};

std::vector<Rect> path_runs_of(const Level& level) {
    std::vector<Rect> runs;
    for_each_path_run(level, [&](Rect run) { runs.push_back(run); });
    return runs;
}

}  // namespace

Rect start_area_of(const Level& level) {
    return level.start ? Rect::spanning(*level.start, *level.start)
                       : level.start_area.value_or(level.map.bounds());
}

Board::Board(const Level& level)
    : map_(level.map),
      walls_(level.walls),
      portals_(level.portals),
      start_area_(start_area_of(level)),
      traits_(traits_of(level)),
      path_runs_(path_runs_of(level)),
      indexer_{level.width(), level.height()},
      squares_(indexer_.size(), square::edge) {
    for (const Heading heading : all_headings) deltas_[static_cast<int>(heading)] = indexer_.delta(heading);
    const Tiles tiles = map_.tiles();
    lay_tiles(tiles);
    const auto open = [&](Cell cell) {
        // A block painted over a mouth closes that part of it.
        if (tiles[cell] == Tile::block) return;
        mouths_.push_back(indexer_.index(cell));
        squares_[mouths_.back()] = square::mouth;
    };
    for (const Portal& portal : portals_) {
        for_each_cell(portal.entrance(), open);
        if (portal.two_way) for_each_cell(portal.exit(), open);
    }
    // Nothing appears on a path, where it would stop the item that walks there.
    for (const Rect run : path_runs_)
        for_each_cell(run, [&](Cell cell) {
            squares_[path_cells_.emplace_back(indexer_.index(cell))] |= square::no_spawn;
        });
    std::ranges::sort(path_cells_);

    zones_ = zones_of(widest());
    home_ = find_home();
    zones_.mark_outside(home_, squares_);
}

void Board::lay_tiles(const Tiles& tiles) {
    std::array<Square, plain_squares.size() + max_tile_kinds> squares{};
    std::ranges::transform(traits_, std::ranges::copy(plain_squares, squares.begin()).out,
                           &TileTraits::square);
    if (!traits_.empty()) tiles_.resize(squares_.size());
    for (int y = 0; y < indexer_.height; ++y) {
        std::ranges::transform(tiles.row(y), &squares_[indexer_.index({0, y})],
                               [&](Tile tile) { return squares[static_cast<int>(tile)]; });
        if (!traits_.empty()) std::ranges::copy(tiles.row(y), &tiles_[indexer_.index({0, y})]);
    }
    widest_tiles_ = tiles_;
    std::ranges::replace_if(
        widest_tiles_, [&](Tile tile) { return has_kind(tile) && traits(tile).becomes; }, Tile::empty);
}

Square Board::square_for(Index cell, Tile tile) const {
    return (has_kind(tile) ? traits(tile).square : plain_squares[static_cast<int>(tile)]) |
           (std::ranges::binary_search(path_cells_, cell) ? square::no_spawn : 0);
}

Zones Board::zones_of(const Ground& ground) const {
    std::span<const Square> squares(ground.squares, squares_.size());
    std::vector<Square> shut;
    std::vector<Index> one_way;
    if (!traits_.empty()) {
        shut.assign(squares.begin(), squares.end());
        for (Index at = 0; at < std::ssize(shut); ++at) {
            shut[at] &= ~square::pushable;
            if ((shut[at] & square::tile) == 0) continue;
            if (has_kind(ground.tiles[at]) && (ground.solid >> kind_of(ground.tiles[at]) & 1) != 0)
                shut[at] |= square::block;
            if ((shut[at] & square::one_way) != 0) one_way.push_back(at);
        }
        squares = shut;
    }

    const Ground empty{squares.data(), ground.tiles};
    std::vector<Zones::Link> links;
    const auto link = [&](Index from, Heading heading) {
        if (!square::is_floor(squares[from])) return;
        if (const Landing to = landing(from, heading, empty); to.on_floor()) links.push_back({from, to.cell});
    };
    for (const Heading heading : all_headings) {
        for (const Index mouth : mouths_) link(beside(mouth, opposite(heading)), heading);
        for (const Index tile : one_way) {
            link(tile, heading);
            if (const Index from = beside(tile, opposite(heading)); (squares[from] & square::one_way) == 0)
                link(from, heading);
        }
    }
    for (int y = 0; y < indexer_.height; ++y) {
        link(indexer_.index({0, y}), Heading::left);
        link(indexer_.index({indexer_.width - 1, y}), Heading::right);
    }
    for (int x = 0; x < indexer_.width; ++x) {
        link(indexer_.index({x, 0}), Heading::up);
        link(indexer_.index({x, indexer_.height - 1}), Heading::down);
    }
    return {indexer_, squares, links};
}

bool Board::matches(const Level& level) const {
    return walls_ == level.walls && start_area_ == start_area_of(level) && portals_ == level.portals &&
           map_ == level.map && traits_ == traits_of(level) && path_runs_ == path_runs_of(level);
}

bool Board::admits(Index cell, Heading heading, const Ground& ground) const {
    if ((ground.squares[cell] & square::tile) == 0 || !has_kind(ground.tiles[cell])) return true;
    const Tile tile = ground.tiles[cell];
    return (ground.solid >> kind_of(tile) & 1) == 0 && (traits(tile).enter & bit(heading)) != 0;
}

Landing Board::special_landing(Index from, Heading heading, const Ground& ground) const {
    const Index cell = cross(from, heading);
    const Square there = ground.squares[cell];
    // A pushed item goes on along the board, and through no portal. The head is in its way until it has
    // moved.
    const bool possible =
        leaving(from, heading, heading, ground) == heading && admits(cell, heading, ground) &&
        ((there & square::pushable) == 0 || takes_item(beside(cell, heading), heading, ground));
    return {cell, possible ? there : there | square::block};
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
