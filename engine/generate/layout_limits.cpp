#include "engine/generate/layout_limits.hpp"

#include "engine/game/start.hpp"
#include "engine/generate/generators.hpp"

namespace snakelab {
namespace {

bool bars_the_way(const TileKind& kind) {
    return kind.solid != "false" || kind.enter != all_sides || kind.turn || !kind.becomes.empty();
}

}  // namespace

CellMask mask_of(const Patch& patch, Rect board) {
    CellMask mask(board.width(), board.height());
    for (const Rect rect : patch) paint<std::uint8_t>(mask, rect, 1);
    return mask;
}

Symmetry symmetry_of(const Map& map) {
    const Tiles tiles = map.tiles();
    if (std::ranges::count(tiles.values(), Tile::block) == 0) return Symmetry::none;
    for (const Symmetry symmetry :
         {Symmetry::four_way, Symmetry::left_right, Symmetry::top_bottom, Symmetry::half_turn}) {
        bool holds = true;
        for (const Mirror mirror : mirrors_of(symmetry)) {
            const Transform image = mirror.on(tiles.bounds().size());
            for_each_cell(tiles.bounds(), [&](Cell cell) {
                holds = holds && (tiles[cell] != Tile::block || tiles[image(cell)] == Tile::block);
            });
        }
        if (holds) return symmetry;
    }
    return Symmetry::none;
}

std::vector<Cell> blocks_joined_to(const Map& map, std::span<const Cell> seeds) {
    CellMask seen(map.width(), map.height());
    std::vector<Cell> blocks;
    const auto take = [&](Cell cell) {
        if (map[cell] != Tile::block || seen[cell] != 0) return;
        seen[cell] = 1;
        blocks.push_back(cell);
    };
    const auto take_around = [&](Cell cell) {
        for_each_cell(Rect::spanning(cell, cell).grown(1).clipped(map.bounds()), take);
    };
    std::ranges::for_each(seeds, take);
    std::ranges::for_each(seeds, take_around);
    // The list grows as it is gone through.
    for (std::size_t done = 0; done < blocks.size();) take_around(blocks[done++]);
    return blocks;
}

CellMask fixed_cells(const Level& level, const LayoutLimits& limits) {
    CellMask fixed = mask_of(limits.locked, level.map.bounds());
    std::vector<Cell> doors;
    for_each_cell(fixed.bounds(), [&](Cell cell) {
        const Tile tile = level.map[cell];
        if (tile != Tile::empty && tile != Tile::block) fixed[cell] = 1;
        if (has_kind(tile) && bars_the_way(level.tile_kinds[kind_of(tile)])) doors.push_back(cell);
    });
    for (const Cell cell : blocks_joined_to(level.map, doors)) fixed[cell] = 1;
    return fixed;
}

CellMask cells_to_keep_free(const Level& level, const LayoutLimits& limits) {
    constexpr int run_up_ms = 800;
    const int run_up = std::max(4, run_up_ms / new_game(Rules(level), 1).tick_ms);
    const Rect board = level.map.bounds();
    const CellMask fixed = fixed_cells(level, limits);
    CellMask free = mask_of(clearings(level, run_up), board);
    for_each_cell(board, [&](Cell cell) {
        if (fixed[cell] == 0) return;
        const bool is_wall = level.map[cell] == Tile::block && board.grown(-1).contains(cell);
        paint<std::uint8_t>(free, Rect::spanning(cell, cell).grown(is_wall ? 2 : 0), 1);
    });
    return free;
}

}  // namespace snakelab
