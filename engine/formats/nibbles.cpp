#include <fmt/core.h>
#include <utility>

#include "engine/base/text.hpp"
#include "engine/formats/importers.hpp"
#include "engine/level/rivals.hpp"

namespace snakelab {
namespace {

constexpr int nibbles_width = 92;
constexpr int nibbles_height = 66;
constexpr int worm_length = 5;

std::string other_starts_line(const LevelFile& file) {
    return counted(std::ssize(file.other_starts), "start") + " for other players";
}

/// The older spelling of a character; 0 if it has no meaning.
char letter_of(std::string_view character) {
    constexpr std::string_view drawn = "┃━┗┛┏┓┻┣┫┳╋▲◀▼▶";
    constexpr std::size_t bytes_each = 3;
    if (character.size() == bytes_each)
        if (const std::size_t at = drawn.find(character); at != std::string_view::npos)
            return static_cast<char>('b' + at / bytes_each);
    const char c = character.size() == 1 ? character[0] : '\0';
    if (c == '.' || c == '+') return 'a';
    return (c >= 'a' && c <= 'z' && c != 'q') || (c >= 'Q' && c <= 'Z') ? c : '\0';
}

Result<Grid<char>> read_letters(std::string_view text) {
    Grid<char> letters(nibbles_width, nibbles_height);
    int y = 0;
    int line = 0;
    while (!text.empty()) {
        const std::string_view row = trimmed(take_line(text));
        ++line;
        if (row.empty()) continue;
        if (y == nibbles_height)
            return fail(fmt::format("a Nibbles level has {} rows, and this is one more", nibbles_height),
                        line);
        int x = 0;
        for (std::size_t at = 0; at < row.size(); ++x) {
            const std::string_view character = character_at(row, at);
            at += character.size();
            const char letter = letter_of(character);
            if (letter == 0)
                return fail(in_quotes(character) + " has no meaning in a Nibbles level", line, x + 1);
            if (x == nibbles_width)
                return fail(fmt::format("this row has more than {} cells", nibbles_width), line);
            if (letter >= 'Q' && letter <= 'Z' && (x == 0 || y == 0))
                return fail("this warp would reach past the board's edge", line, x + 1);
            letters[{x, y}] = letter;
        }
        if (x < nibbles_width)
            return fail(
                fmt::format("this row has {}; a Nibbles row has {}", counted(x, "cell"), nibbles_width),
                line);
        ++y;
    }
    if (y < nibbles_height)
        return fail(
            fmt::format("the file ends after {}; a Nibbles level has {}", counted(y, "row"), nibbles_height),
            std::max(line, 1));
    return letters;
}

Result<> add_warps(std::map<char, std::vector<Cell>>& marks, LevelFile& file) {
    const Cell size{2, 2};
    const Cell to_corner{1, 1};
    for (char capital = 'Q'; capital <= 'Z'; ++capital) {
        const std::vector<Cell>& mouths = marks[capital];
        const std::vector<Cell>& exits = marks[static_cast<char>(capital - 'A' + 'a')];
        if (mouths.size() + exits.size() > 2 || exits.size() > 1)
            return fail(fmt::format("warp {} has too many ends", capital),
                        (exits.empty() ? mouths : exits).back().y + 1);
        if (mouths.size() == 2)
            file.level.portals.push_back({mouths[0] - to_corner, mouths[1] - to_corner, size, true});
        else if (mouths.size() + exits.size() == 2)
            file.level.portals.push_back({mouths[0] - to_corner, exits[0], size});
        else if (!mouths.empty())
            file.left_out.push_back(fmt::format("the random warp {} at [{}, {}] became empty floor", capital,
                                                mouths[0].x, mouths[0].y));
        else if (!exits.empty())
            file.left_out.push_back(
                fmt::format("the warp exit at [{}, {}] has no entrance", exits[0].x, exits[0].y));
    }
    return {};
}

/// The game's food covers 2×2 cells, so it never reaches a cell that is in no free square of that size.
void mark_cells_without_food(const Level& level, Tiles& tiles) {
    Tiles marked = tiles;
    for_each_cell(tiles.bounds(), [&](Cell cell) {
        if (tiles[cell] == Tile::empty && cell != level.start && !level.has_mouth_at(cell))
            marked[cell] = Tile::no_spawn;
    });
    for_each_cell({0, 0, tiles.width() - 2, tiles.height() - 2}, [&](Cell corner) {
        const Rect square = Rect::sized(corner, {2, 2});
        bool free = true;
        for_each_cell(square, [&](Cell cell) {
            free = free && tiles[cell] == Tile::empty && !level.has_mouth_at(cell);
        });
        if (free) for_each_cell(square, [&](Cell cell) { marked[cell] = Tile::empty; });
    });
    tiles = std::move(marked);
}

}  // namespace

Result<LevelFile> import_nibbles(std::string_view text) {
    const Result<Grid<char>> letters = read_letters(text);
    if (!letters) return fail(letters.error());

    LevelFile file;
    Level& level = file.level;
    Tiles tiles(nibbles_width, nibbles_height);
    std::map<char, std::vector<Cell>> marks;

    for_each_cell(tiles.bounds(), [&](Cell cell) {
        const char letter = (*letters)[cell];
        if (letter >= 'b' && letter <= 'l') {
            tiles[cell] = Tile::block;
        } else if (letter >= 'm' && letter <= 'p') {
            const Heading heading = turned(Heading::up, 'm' - letter);
            if (level.start)
                return file.other_starts.push_back(
                    {.start = cell, .heading = heading, .length = worm_length});
            level.start = cell;
            level.heading = heading;
        } else if (letter != 'a') {
            marks[letter].push_back(cell);
        }
    });
    if (!level.start) return fail("the level has no start (▲ ◀ ▼ ▶, or m n o p)", 1);
    if (auto done = add_warps(marks, file); !done) return fail(done.error());
    if (!file.other_starts.empty()) file.left_out.push_back(other_starts_line(file));
    file.left_out.emplace_back("the game's lives, special bonuses, and score multiplier by level number");

    mark_cells_without_food(level, tiles);
    level.map = Map(tiles);
    level.walls = Walls::wrap;
    level.length = worm_length;
    level.coiled = true;
    level.tail = TailRule::solid;
    level.tick_ms = "floor(700 / speed)";
    level.items[0].grow = "4 * (eaten + 1)";
    level.items[0].score = "eaten + 1";
    level.goal_eaten = 9;
    return validated(std::move(file));
}

void keep_other_starts(LevelFile& file) {
    std::erase(file.left_out, other_starts_line(file));
    std::vector<std::string> lost;
    for (const Rival& rival : std::exchange(file.other_starts, {}))
        if (const Result<> added = add_rival(file.level, rival); !added)
            lost.push_back(fmt::format("[{}, {}] ({})", rival.start.x, rival.start.y, added.error().cause));
    if (!lost.empty()) file.left_out.push_back(counted(std::ssize(lost), "start") + ": " + short_list(lost));
}

}  // namespace snakelab
