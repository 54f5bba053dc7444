#include "engine/analysis/layout_changes.hpp"

#include <fmt/core.h>
#include <ranges>

#include "engine/base/text.hpp"
#include "engine/level/reframe.hpp"

namespace snakelab {
namespace {

std::vector<Cell> differing_cells(const Map& a, const Map& b) {
    std::vector<Cell> cells;
    for_each_cell(a.bounds(), [&](Cell cell) {
        if (a[cell] != b[cell]) cells.push_back(cell);
    });
    return cells;
}

/// The cells with a count above 0, the highest first.
template <class Count>
std::vector<Cell> highest_first(const Grid<Count>& counts) {
    std::vector<Cell> cells;
    for_each_cell(counts.bounds(), [&](Cell cell) {
        if (counts[cell] > 0) cells.push_back(cell);
    });
    std::ranges::stable_sort(cells, std::greater(), [&](Cell cell) { return counts[cell]; });
    return cells;
}

/// The rim stays the rim, so a frame of blocks keeps its shape. What is inside it stays in the middle, as far
/// as the level's things allow, and the rows and columns next to the rim are repeated or cut.
std::optional<Variant> with_size(Variant variant, Cell size) {
    Level& level = variant.level;
    const Map old = level.map;
    const Cell was = old.bounds().size();
    if (std::min({size.x, size.y, was.x, was.y}) < 4 || std::max(size.x, size.y) > max_side)
        return std::nullopt;
    Cell by{(size.x - was.x) / 2, (size.y - was.y) / 2};
    for (const auto& [list, things] : things_of(level))
        for (const Thing& thing : things)
            for (const Place& place : thing.places) {
                if (place.use == Place::Use::area) continue;
                const Rect room = place.cells.grown(1).clipped(old.bounds());
                by = {std::max(std::min(by.x, size.x - 1 - room.x1), -room.x0),
                      std::max(std::min(by.y, size.y - 1 - room.y1), -room.y0)};
            }
    OffBoard dropped;
    reframe(level, variant.comments, dropped, Transform::move(by), size);
    const auto source = [](int at, int side, int old_side, int shift) {
        return at == 0 ? 0 : at == side - 1 ? old_side - 1 : std::clamp(at - shift, 1, old_side - 2);
    };
    level.map.edit([&](Tiles& tiles) {
        for_each_cell(tiles.bounds(), [&](Cell c) {
            tiles[c] = old[{source(c.x, size.x, was.x, by.x), source(c.y, size.y, was.y, by.y)}];
        });
    });
    const auto own_tiles = [](const Map& map) {
        const Tiles tiles = map.tiles();
        return std::ranges::count_if(tiles.values(), has_kind);
    };
    if (!describe(dropped).empty() || own_tiles(level.map) != own_tiles(old)) return std::nullopt;
    variant.change = fmt::format("resize the board to {} × {} (from {} × {})", size.x, size.y, was.x, was.y);
    return variant;
}

/// Up to half as much more or less, in the same proportions.
Series size_series(const Variant& unchanged, bool larger) {
    const Cell was = unchanged.level.map.bounds().size();
    const int longer = std::max(was.x, was.y);
    return {"size", longer / 4, [=](int step) {
                const int each_side = larger ? step : -step;
                return with_size(unchanged, was + Cell{2 * (each_side * was.x / longer),
                                                       2 * (each_side * was.y / longer)});
            }};
}

/// Turns lists of cells into series that open or block them, with their mirror images.
class BlockChanges {
public:
    BlockChanges(const Variant& unchanged, const LayoutLimits& limits, Tile tile)
        : unchanged_(unchanged),
          map_(unchanged.level.map),
          tile_(tile),
          symmetry_(symmetry_for(unchanged.level, limits)),
          barred_(tile == Tile::block ? cells_to_keep_free(unchanged.level, limits)
                                      : fixed_cells(unchanged.level, limits)) {}

    std::vector<Series> all;

    /// Each of the deadliest few walls, from the worst block on; and all blocks, the worst first.
    void open_where_lost(std::span<const Outcome> outcomes) {
        constexpr int walls = 3;
        Grid<double> blame(map_.width(), map_.height());
        for (const Outcome& game : outcomes) {
            if (!is_death(game.cause)) continue;
            // A block beside any other death has at least taken a way out.
            for (const Heading h : all_headings)
                if (const Cell cell = game.head + offset(h); may_change(Rect::spanning(cell, cell)))
                    blame[cell] += game.cause == Cause::block ? 1 : 0.3;
        }
        const std::vector<Cell> worst = highest_first(blame);
        CellMask tried(map_.width(), map_.height());
        Patch pieces;
        for (const Cell cell : worst) {
            if (tried[cell] != 0 || std::ssize(all) == walls) continue;
            Patch wall;
            for (const Cell block : blocks_joined_to(map_, std::array{cell})) {
                if (wall.size() == most_pieces) break;
                wall.push_back(Rect::spanning(block, block));
            }
            for (const Rect rect : mirrored(wall, symmetry_, map_.bounds().size())) tried[rect.corner()] = 1;
            add(wall, "around");
        }
        for (const Cell cell : worst | std::views::take(most_pieces / 2))
            pieces.push_back(Rect::spanning(cell, cell));
        if (pieces.size() > 1) add(pieces, "where most games are lost, first");
    }

    /// Pillars on the busiest cells; and a wall across and a wall down, through the very busiest.
    void block_where_busy(const Grid<std::uint32_t>& traffic) {
        const std::vector<Cell> busiest = highest_first(traffic);
        const Cell size = map_.bounds().size();
        const Cell pillar = std::min(size.x, size.y) >= 16 ? Cell{2, 2} : Cell{1, 1};
        Tiles tiles = map_.tiles();
        // It leaves ways of two cells to every block, its own mirror images among them.
        const auto stands_free = [&](Rect rect) {
            const Rect around = rect.grown(2);
            bool free = tiles.bounds().contains(around) && may_change(rect);
            for_each_cell(around, [&](Cell cell) { free = free && tiles[cell] != Tile::block; });
            return free && std::ranges::all_of(mirrored({rect}, symmetry_, size), [&](Rect image) {
                       return image == rect || image.clipped(around).empty();
                   });
        };
        Patch pillars;
        for (const Cell cell : busiest) {
            const Rect rect = Rect::sized(cell, pillar);
            if (pillars.size() == most_pieces || !stands_free(rect)) continue;
            pillars.push_back(rect);
            for (const Rect image : mirrored({rect}, symmetry_, size)) paint(tiles, image, Tile::block);
        }
        if (pillars.empty()) return;
        add(pillars, "as pillars where the snake goes most, first");
        for (const Heading h : {Heading::right, Heading::down})
            add(wall_through(pillars[0].corner(), h), "in a line through");
    }

private:
    static constexpr std::size_t most_pieces = 48;

    bool may_change(Rect piece) const {
        bool may = map_.bounds().contains(piece);
        for (const Rect rect : mirrored({piece}, symmetry_, map_.bounds().size()))
            for_each_cell(rect, [&](Cell cell) { may = may && barred_[cell] == 0; });
        return may && map_[piece.corner()] != tile_;
    }

    /// It grows both ways in turn, and stops two cells short of anything.
    Patch wall_through(Cell middle, Heading heading) const {
        Patch wall{Rect::spanning(middle, middle)};
        std::array<Cell, 2> ends{middle, middle};
        for (std::size_t turn = 0; turn < most_pieces; ++turn) {
            const Cell way = offset(turn % 2 == 0 ? heading : opposite(heading));
            Cell& end = ends[turn % 2];
            const std::array ahead{end + way, end + way + way, end + way + way + way};
            if (!std::ranges::all_of(ahead,
                                     [&](Cell cell) { return may_change(Rect::spanning(cell, cell)); }))
                continue;
            end = ahead[0];
            wall.push_back(Rect::spanning(end, end));
        }
        return wall;
    }

    /// `where` comes before the first piece's place, in the words for the change.
    void add(const Patch& pieces, std::string_view where) {
        std::vector<Patch> stages;
        CellMask taken(map_.width(), map_.height());
        for (const Rect piece : pieces) {
            if (stages.size() == most_pieces || !may_change(piece) || taken[piece.corner()] != 0) continue;
            for (const Rect image : stages.emplace_back(mirrored({piece}, symmetry_, map_.bounds().size())))
                taken[image.corner()] = 1;
        }
        if (stages.empty()) return;
        const auto make = [stages, where, unchanged = unchanged_, tile = tile_,
                           is_mirrored = symmetry_ != Symmetry::none](int step) {
            Variant variant = with_stages(unchanged, stages, step, tile);
            const auto count = std::ssize(differing_cells(variant.level.map, unchanged.level.map));
            const std::string first = entry_text(stages[0][0].corner());
            const std::string_view verb = tile == Tile::block ? "block" : "open";
            variant.change = count == 1 ? fmt::format("{} {}", verb, first)
                                        : fmt::format("{} {} {} {}{}", verb, counted(count, "cell"), where,
                                                      first, is_mirrored ? ", mirrored" : "");
            return std::optional(variant);
        };
        all.push_back({fmt::format("blocks {}", all.size()), static_cast<int>(stages.size()), make, true});
    }

    const Variant& unchanged_;
    const Map& map_;
    Tile tile_;
    Symmetry symmetry_;
    CellMask barred_;
};

}  // namespace

Variant with_stages(Variant variant, std::span<const Patch> stages, int count, Tile tile) {
    variant.level.map.edit([&](Tiles& tiles) {
        for (const Patch& stage : stages.first(count))
            for (const Rect rect : stage) paint(tiles, rect, tile);
    });
    return variant;
}

std::vector<Series> layout_changes(const Trial& origin, const Grid<std::uint32_t>& traffic,
                                   const LayoutLimits& limits, bool harder) {
    BlockChanges changes(origin.variant, limits, harder ? Tile::block : Tile::empty);
    if (harder)
        changes.block_where_busy(traffic);
    else
        changes.open_where_lost(origin.outcomes);
    // Another size would move the locked cells.
    if (limits.locked.empty())
        for (const bool larger : {true, false}) changes.all.push_back(size_series(origin.variant, larger));
    return std::move(changes.all);
}

}  // namespace snakelab
