#include "engine/formats/marked_grid.hpp"

#include <fmt/core.h>

#include <limits>

#include "engine/base/text.hpp"
#include "engine/formats/importers.hpp"

namespace snakelab {
namespace {

/// Nothing for a grid in the letters of a level file.
std::optional<std::string> marks_legend(const MarkedGrid& grid, const std::vector<Tile>& meanings,
                                        const std::vector<bool>& used) {
    std::vector<std::string> blocks;
    std::vector<std::string> floor;
    bool foreign = false;
    for (int mark = 0; mark < grid.mark_count(); ++mark) {
        const std::string& text = grid.text_of(mark);
        if (!used[mark] || text == "@" || meanings[mark] == Tile::no_spawn) continue;
        foreign = foreign || (!text.empty() && text != "#" && text != ".");
        (meanings[mark] == Tile::block ? blocks : floor).push_back(text.empty() ? "blank" : in_quotes(text));
    }
    if (!foreign) return std::nullopt;
    return fmt::format("floor is {}; blocks are {}", floor.empty() ? "nothing" : short_list(floor),
                       blocks.empty() ? "nothing" : short_list(blocks));
}

}  // namespace

Result<> MarkedGrid::add_row(int line) {
    if (rows.size() == most_lines) return fail(fmt::format("the map has more than {} rows", max_side), line);
    rows.push_back({.line = line});
    return {};
}

Result<> MarkedGrid::add_cell(std::string_view text) {
    Row& row = rows.back();
    if (row.marks.size() == most_lines)
        return fail(fmt::format("this row is wider than the limit of {} cells", max_side), row.line);
    auto found = marks_.find(text);
    if (found == marks_.end()) {
        if (texts_.size() == std::numeric_limits<Mark>::max())
            return fail("there are too many different cells for this to be a map", row.line);
        found = marks_.emplace(text, static_cast<Mark>(texts_.size())).first;
        texts_.emplace_back(text);
    }
    row.marks.push_back(found->second);
    return {};
}

Result<GridReading> read_marks(const MarkedGrid& grid, const std::vector<MarkedGrid::Mark>& floor) {
    std::vector meanings(grid.mark_count(), Tile::block);
    for (int mark = 0; mark < grid.mark_count(); ++mark) {
        if (grid.text_of(mark).empty() || grid.text_of(mark) == "@") meanings[mark] = Tile::empty;
        if (grid.text_of(mark) == ",") meanings[mark] = Tile::no_spawn;
    }
    for (const MarkedGrid::Mark mark : floor) meanings[mark] = Tile::empty;

    std::size_t width = 0;
    std::vector<bool> used(grid.mark_count());
    for (const auto& [marks, line] : grid.rows) {
        width = std::max(width, marks.size());
        for (const MarkedGrid::Mark mark : marks) used[mark] = true;
    }
    if (width == 0) return fail("the map has no rows", 1);
    if (width > max_side || grid.rows.size() > max_side)
        return fail(check_board_size("the map", width, std::ssize(grid.rows)).error());
    const bool floor_is_written = !floor.empty() && !used[MarkedGrid::blank];

    GridReading reading{{.tiles = Tiles(static_cast<int>(width), static_cast<int>(grid.rows.size()))}};
    Drawing& drawing = reading.drawing;
    for (int y = 0; const auto& [marks, line] : grid.rows) {
        if (floor_is_written && marks.size() != grid.rows[0].marks.size())
            return fail(fmt::format("this row has {}, but the first has {}",
                                    counted(std::ssize(marks), "cell"), grid.rows[0].marks.size()),
                        line);
        for (int x = 0; x < std::ssize(marks); ++x) {
            drawing.tiles[{x, y}] = meanings[marks[x]];
            if (grid.text_of(marks[x]) != "@") continue;
            if (drawing.start) return fail("a second @: a level has one start", line);
            drawing.start = Cell{x, y};
        }
        ++y;
    }
    if (const auto legend = marks_legend(grid, meanings, used)) reading.guesses.push_back(*legend);
    return reading;
}

Result<LevelFile> level_from_grid(const GridReading& reading) {
    const Tiles& tiles = reading.drawing.tiles;
    if (auto good = check_board_size("the map", tiles.width(), tiles.height()); !good)
        return fail(good.error());
    if (std::ranges::all_of(tiles.values(), [](Tile tile) { return tile == Tile::block; }))
        return fail(
            "every cell is filled, so there is no floor; leave floor blank, or write it as 0 or a dot");
    return validated({.level = {.map = Map(tiles), .start = reading.drawing.start},
                      .left_out = reading.left_out,
                      .guesses = reading.guesses});
}

}  // namespace snakelab
