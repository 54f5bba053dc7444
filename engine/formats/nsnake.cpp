#include <fmt/core.h>

#include "engine/base/text.hpp"
#include "engine/formats/importers.hpp"

namespace snakelab {
namespace {

struct Row {
    std::string_view text;
    int line;
};

void read_setting(std::string_view text, int line, LevelFile& file) {
    constexpr std::size_t most_listed = 20;
    const std::size_t equals = std::min(text.find('='), text.size());
    const std::string setting = lowered(trimmed(text.substr(0, equals)));
    const std::string value(trimmed(text.substr(std::min(equals + 1, text.size()))));
    Level& level = file.level;
    if (setting == "name")
        level.name = value;
    else if (setting == "author")
        level.author = value;
    else if (setting == "comment" || setting == "date")
        level.notes += (level.notes.empty() || value.empty() ? "" : "\n") + value;
    else if (file.left_out.size() < most_listed)
        file.left_out.push_back(fmt::format("line {}: {}", line, in_quotes(text)));
}

Result<> read_grid(const std::vector<Row>& rows, int start_line, LevelFile& file) {
    if (rows.size() < min_side + 2 || rows[0].text.size() < min_side + 2)
        return fail("the grid is too small to hold a board inside its border", start_line);
    const int width = static_cast<int>(rows[0].text.size()) - 2;
    Tiles tiles(width, static_cast<int>(rows.size()) - 2);
    Level& level = file.level;
    for (int y = -1; const auto& [text, line] : rows) {
        if (std::ssize(text) != width + 2)
            return fail(fmt::format("this row has {} cells, but the first has {}", text.size(), width + 2),
                        line);
        for (int x = -1; const char letter : text) {
            const Cell cell{x++, y};
            if (letter == '#' && tiles.contains(cell)) tiles[cell] = Tile::block;
            if (letter != '@') continue;
            if (!tiles.contains(cell)) return fail("the start is in the border", line, x + 1);
            if (level.start) return fail("a second @: a level has one start", line, x + 1);
            level.start = cell;
        }
        ++y;
    }
    if (!level.start && tiles[{0, 0}] == Tile::empty) level.start = Cell{0, 0};
    level.map = Map(tiles);
    return {};
}

}  // namespace

Result<LevelFile> import_nsnake(std::string_view text) {
    LevelFile file;
    std::vector<Row> rows;
    int start_line = 0;
    bool in_grid = false;
    int line = 0;
    while (!text.empty()) {
        const std::string_view content = trimmed(take_line(text));
        ++line;
        if (content.empty() || content.starts_with(';')) continue;
        const std::string word = lowered(content.substr(0, 6));
        if (in_grid && word == "end") {
            in_grid = false;
        } else if (in_grid) {
            if (rows.size() == max_side + 2 || content.size() > max_side + 2)
                return fail(fmt::format("the grid is larger than the limit of {0}×{0}", max_side), line);
            rows.push_back({content, line});
        } else if (word == "start") {
            if (start_line != 0) return fail("a second grid: a level has one", line);
            start_line = line;
            in_grid = true;
        } else {
            read_setting(content, line, file);
        }
    }
    if (start_line == 0) return fail("there is no line \"start\", so this is not an nSnake level", 1);
    if (in_grid) return fail("the file ends before the line \"end\"; it may be cut short", line);
    if (auto done = read_grid(rows, start_line, file); !done) return fail(done.error());

    file.level.turns = TurnPolicy::last;
    file.level.tick_ms = "floor(8000 / speed)";
    file.level.items[0].score = "2";
    file.left_out.emplace_back(
        "wrapping and speed are settings of nSnake, not of the file; the level has its defaults, solid walls "
        "and 800 ms");
    return validated(std::move(file));
}

}  // namespace snakelab
