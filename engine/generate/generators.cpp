#include "engine/generate/generators.hpp"

#include <bit>

#include "engine/base/disjoint_sets.hpp"
#include "engine/base/random.hpp"
#include "engine/game/board.hpp"
#include "engine/game/survey.hpp"
#include "engine/generate/repair.hpp"
#include "engine/level/paths.hpp"
#include "engine/level/rivals.hpp"

namespace snakelab {
namespace {

/// Splits a side into stretches with walls between them, the same from either end.
std::vector<std::pair<int, int>> stretches(int side, int least) {
    const int count = std::max((side + 1) / (least + 1), 1);
    std::vector<std::pair<int, int>> parts(count);
    for (int i = 0; i < (count + 1) / 2; ++i) {
        const int first = i * (side + 1) / count;
        parts[i] = {first, 2 * i + 1 == count ? side - 1 - first : (i + 1) * (side + 1) / count - 2};
        parts[count - 1 - i] = {side - 1 - parts[i].second, side - 1 - first};
    }
    return parts;
}

/// Chambers in rows and columns, joined first into a tree, and then until each has two doors. A maze is the
/// case where a door is as wide as a chamber.
class Chambers {
public:
    Chambers(Cell size, int least_side, int door, const Recipe& recipe, Random& random)
        : tiles_(size.x, size.y, Tile::block),
          columns_(stretches(size.x, least_side)),
          rows_(stretches(size.y, least_side)),
          door_(door),
          recipe_(recipe),
          random_(random),
          open_(static_cast<int>(columns_.size()), static_cast<int>(rows_.size())),
          groups_(open_.values().size()) {}

    Tiles build() {
        std::vector<std::pair<Cell, Heading>> walls;
        for_each_cell(open_.bounds(), [&](Cell cell) {
            paint(tiles_, floor_of(cell), Tile::empty);
            for (const Heading h : {Heading::right, Heading::down})
                if (open_.contains(cell + offset(h))) walls.emplace_back(cell, h);
        });
        for (int left = static_cast<int>(walls.size()); left > 1; --left)
            std::swap(walls[left - 1], walls[random_.below(left)]);
        // Long passages first: a tree with few branches has few dead ends to open up.
        for (const int most_doors : {2, 4})
            for (const auto& [cell, h] : walls)
                if (std::max(doors(cell), doors(cell + offset(h))) < most_doors &&
                    !groups_.joined(number_of(cell), number_of(cell + offset(h))))
                    join(cell, h);
        const int openness = 100 - recipe_.density;
        const int lots = 3'000'000 * static_cast<int>(mirrors_of(recipe_.symmetry).size());
        for (const auto& [cell, h] : walls) {
            if (std::min(doors(cell), doors(cell + offset(h))) < 2 ||
                random_.below(lots) < openness * openness * openness)
                join(cell, h);
        }
        return std::move(tiles_);
    }

private:
    Rect floor_of(Cell c) const {
        return {columns_[c.x].first, rows_[c.y].first, columns_[c.x].second, rows_[c.y].second};
    }
    int doors(Cell cell) const { return std::popcount(open_[cell]); }
    int number_of(Cell cell) const { return cell.y * open_.width() + cell.x; }

    void join(Cell cell, Heading h) {
        if ((open_[cell] & bit(h)) != 0) return;
        const Rect room = floor_of(cell);
        const int length = h == Heading::right ? room.height() : room.width();
        const int width = std::min(door_, length);
        const int along = random_.below(length - width + 1);
        const Rect next = floor_of(cell + offset(h));
        const Rect door = h == Heading::right
                              ? Rect{room.x1 + 1, room.y0 + along, next.x0 - 1, room.y0 + along + width - 1}
                              : Rect{room.x0 + along, room.y1 + 1, room.x0 + along + width - 1, next.y0 - 1};
        for (const Mirror mirror : mirrors_of(recipe_.symmetry)) {
            paint(tiles_, mirror(door, tiles_.bounds().size()), Tile::empty);
            const Rect pair = mirror(Rect::spanning(cell, cell + offset(h)), open_.bounds().size());
            open_[pair.corner()] |= bit(h);
            open_[{pair.x1, pair.y1}] |= bit(opposite(h));
            groups_.join(number_of(pair.corner()), number_of({pair.x1, pair.y1}));
        }
    }

    Tiles tiles_;
    std::vector<std::pair<int, int>> columns_;
    std::vector<std::pair<int, int>> rows_;
    int door_;
    const Recipe& recipe_;
    Random& random_;
    Grid<Sides> open_;
    DisjointSets groups_;
};

/// Noise, smoothed by majority vote into blobs.
Tiles caves(Cell size, const Recipe& recipe, Random& random) {
    Tiles tiles(size.x, size.y);
    for (Tile& tile : tiles.values())
        tile = random.below(1000) < 300 + 5 * recipe.density / 2 ? Tile::block : Tile::empty;
    Grid<std::uint8_t> in_row(size.x, size.y);
    for (int round = 0; round <= recipe.scale; ++round) {
        make_symmetric(tiles, recipe.symmetry);
        const auto block = [&](int x, int y) {
            return tiles[{std::clamp(x, 0, size.x - 1), y}] == Tile::block ? 1 : 0;
        };
        for_each_cell(tiles.bounds(), [&](Cell c) {
            in_row[c] = block(c.x - 1, c.y) + block(c.x, c.y) + block(c.x + 1, c.y);
        });
        for_each_cell(tiles.bounds(), [&](Cell c) {
            const int votes = in_row[{c.x, std::max(c.y - 1, 0)}] + in_row[c] +
                              in_row[{c.x, std::min(c.y + 1, size.y - 1)}];
            tiles[c] = votes >= 5 ? Tile::block : Tile::empty;
        });
    }
    return tiles;
}

Tiles scatter(Cell size, const Recipe& recipe, Random& random) {
    Tiles tiles(size.x, size.y);
    for (int left = size.x * size.y * recipe.density / 400; left > 0;) {
        const Cell extent{1 + random.below(recipe.scale), 1 + random.below(recipe.scale)};
        paint(tiles, Rect::sized({random.below(size.x), random.below(size.y)}, extent), Tile::block);
        left -= extent.x * extent.y;
    }
    return tiles;
}

Tiles sketch(Cell size, const Recipe& recipe, Random& random) {
    switch (recipe.generator) {
        case Generator::maze: return Chambers(size, recipe.scale, max_side, recipe, random).build();
        case Generator::rooms:
            return Chambers(size, 3 + 2 * recipe.scale, 2 + recipe.scale / 3, recipe, random).build();
        case Generator::caves: return caves(size, recipe, random);
        default: return scatter(size, recipe, random);
    }
}

/// Floor and blocks alone.
Map layout_for(const Level& level, const Recipe& recipe) {
    const Cell size = level.map.bounds().size();
    const Patch kept_clear = mirrored(clearings(level), recipe.symmetry, size);
    Random random(recipe.seed);
    Level trial = level;
    // Repair does not know portals, which can cut a passage. Then another sketch is tried.
    for (int attempt = 0; attempt < 8; ++attempt) {
        Tiles tiles = sketch(size, recipe, random);
        make_symmetric(tiles, recipe.symmetry);
        for (const Rect rect : kept_clear) paint(tiles, rect, Tile::empty);
        connect_floor(tiles, recipe.symmetry);
        fill_dead_ends(tiles);
        if (std::ranges::count(tiles.values(), Tile::empty) * 4 < std::ssize(tiles.values())) continue;
        trial.map = Map(tiles, &level.map);
        if (level.portals.empty()) return trial.map;
        if (const Survey found = survey(Board(trial), trial);
            found.rooms.size() == 1 && found.unreachable == 0 && found.dead_ends == 0)
            return trial.map;
    }
    return {size.x, size.y};
}

}  // namespace

Patch clearings(const Level& level, int run_up) {
    Patch patch;
    const auto around = [&](Rect rect, int by) { patch.push_back(rect.grown(by)); };
    const auto around_start = [&](Cell head, Heading heading, int behind) {
        const Cell way = offset(heading);
        around(Rect::spanning(head - Cell{way.x * behind, way.y * behind},
                              head + Cell{way.x * run_up, way.y * run_up}),
               1);
    };
    if (level.start || level.start_area) {
        const Rect area = start_area_of(level);
        around_start({(area.x0 + area.x1) / 2, (area.y0 + area.y1) / 2}, level.heading,
                     std::min(level.length - 1, 6));
    }
    for (const Rival& rival : level.rivals) {
        around_start(rival.start, rival.heading, 0);
        for (const Cell cell : start_cells(level, rival)) around(Rect::spanning(cell, cell), 1);
    }
    for (const Portal& portal : level.portals)
        for (const Rect end : {portal.entrance(), portal.exit()}) around(end, 2);
    for (const ItemKind& item : level.items)
        for (const Cell cell : item.at) around(Rect::spanning(cell, cell), 1);
    for_each_path_run(level, [&](Rect run) { around(run, 1); });
    if (has_kind(level.map.highest()))
        for_each_cell(level.map.bounds(), [&](Cell cell) {
            if (has_kind(level.map[cell])) around(Rect::spanning(cell, cell), 1);
        });
    return patch;
}

Map generate(const Level& level, const Recipe& recipe) {
    Map map = layout_for(level, recipe);
    if (has_kind(level.map.highest()))
        map.edit([&](Tiles& tiles) {
            for_each_cell(tiles.bounds(), [&](Cell cell) {
                if (has_kind(level.map[cell])) tiles[cell] = level.map[cell];
            });
        });
    return map;
}

}  // namespace snakelab
