#include "engine/generate/repair.hpp"

#include <deque>
#include <utility>

namespace snakelab {

void make_symmetric(Tiles& tiles, Symmetry symmetry) {
    const Cell size = tiles.bounds().size();
    const auto others = mirrors_of(symmetry).subspan(1);
    for_each_cell(tiles.bounds(), [&](Cell cell) {
        for (const Mirror mirror : others) tiles[mirror(cell, size)] = tiles[cell];
    });
}

void connect_floor(Tiles& tiles, Symmetry symmetry) {
    const Tiles before = tiles;
    const Cell size = tiles.bounds().size();
    const auto first =
        static_cast<int>(std::ranges::find(before.values(), Tile::empty) - before.values().begin());
    if (first == std::ssize(before.values())) return;

    // A search in which floor is free and a block costs 1. Where it comes out of rock, it digs its way back.
    struct Visit {
        bool seen = false;
        bool joined = false;
        Heading back = Heading::up;
    };
    Grid<Visit> visits(size.x, size.y);
    std::deque<Cell> open;
    std::vector<Cell> flood;
    const auto take_piece = [&](Cell entry) {
        visits[entry] = {true, true};
        for (flood.assign(1, entry); !flood.empty();) {
            const Cell cell = flood.back();
            flood.pop_back();
            for (const Heading h : all_headings) {
                const Cell next = cell + offset(h);
                if (!before.contains(next) || visits[next].seen) continue;
                visits[next] = {true, before[next] != Tile::block, opposite(h)};
                if (visits[next].joined)
                    flood.push_back(next);
                else
                    open.push_front(next);
            }
        }
    };
    take_piece({first % size.x, first / size.x});
    while (!open.empty()) {
        const Cell cell = open.front();
        open.pop_front();
        for (const Heading h : all_headings) {
            const Cell next = cell + offset(h);
            if (!before.contains(next) || visits[next].seen) continue;
            if (before[next] == Tile::block) {
                visits[next] = {true, false, opposite(h)};
                open.push_back(next);
                continue;
            }
            for (Cell rock = cell; !visits[rock].joined; rock = rock + offset(visits[rock].back)) {
                visits[rock].joined = true;
                for (const Mirror mirror : mirrors_of(symmetry))
                    paint(tiles, mirror(Rect::sized(rock, {2, 2}), size), Tile::empty);
            }
            take_piece(next);
        }
    }
}

void fill_dead_ends(Tiles& tiles) {
    const auto floor = [&](Cell cell) { return tiles.contains(cell) && tiles[cell] != Tile::block; };
    for_each_cell(tiles.bounds(), [&](Cell cell) {
        while (floor(cell)) {
            int ways = 0;
            Cell onward = cell;
            for (const Heading h : all_headings) {
                if (!floor(cell + offset(h))) continue;
                ++ways;
                onward = cell + offset(h);
            }
            if (ways > 1) return;
            tiles[cell] = Tile::block;
            cell = onward;
        }
    });
}

}  // namespace snakelab
