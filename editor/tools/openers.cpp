#include "editor/tools/openers.hpp"

#include "engine/level/formula.hpp"

namespace snakelab {
namespace {

/// As pieces of rows, of which those that are alike and one below the other are joined.
Patch cells_with(const Tiles& tiles, Tile tile) {
    Patch patch;
    std::vector<std::size_t> last_from(tiles.width());  // For each column, the last piece that began there.
    for (int y = 0; y < tiles.height(); ++y)
        for (int x = 0; x < tiles.width(); ++x) {
            if (tiles[{x, y}] != tile) continue;
            Rect run{x, y, x, y};
            while (x + 1 < tiles.width() && tiles[{x + 1, y}] == tile) run.x1 = ++x;
            std::size_t& above = last_from[run.x0];
            if (above < patch.size() && patch[above].x0 == run.x0 && patch[above].x1 == run.x1 &&
                patch[above].y1 == y - 1) {
                patch[above].y1 = y;
            } else {
                above = patch.size();
                patch.push_back(run);
            }
        }
    return patch;
}

}  // namespace

Openers openers_of(const Level& level, Tile door) {
    if (!has_kind(door)) return {};
    const std::vector<CounterUse> uses = Formula::of(level.tile_kinds[kind_of(door)].solid, level).counters();
    if (uses.empty()) return {};
    const Tiles tiles = level.map.tiles();
    Openers openers{.doors = cells_with(tiles, door)};
    const auto counts = [&](bool of_tiles, int kind) {
        return std::ranges::any_of(
            uses, [&](CounterUse use) { return counts_tiles(use.counter) == of_tiles && use.kind == kind; });
    };
    for (int kind = 0; kind < std::ssize(level.tile_kinds); ++kind)
        if (counts(true, kind))
            std::ranges::copy(cells_with(tiles, tile_of_kind(kind)), std::back_inserter(openers.cells));
    for (int kind = 0; kind < std::ssize(level.items); ++kind) {
        if (!counts(false, kind)) continue;
        openers.item_kinds.push_back(kind);
        for (const Cell cell : level.items[kind].at) openers.cells.push_back(Rect::spanning(cell, cell));
    }
    return openers;
}

}  // namespace snakelab
