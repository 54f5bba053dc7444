#include <fmt/core.h>

#include "engine/base/text.hpp"
#include "engine/formats/importers.hpp"

namespace snakelab {
namespace {

std::optional<Cell> parse_pair(std::string_view text, std::string_view separators) {
    const std::size_t middle = text.find_first_of(separators);
    if (middle == std::string_view::npos) return std::nullopt;
    const auto x = parse_integer<int>(text.substr(0, middle));
    const auto y = parse_integer<int>(text.substr(middle + 1));
    if (!x || !y) return std::nullopt;
    return Cell{*x, *y};
}

bool is_board_size(std::string_view word) { return parse_pair(word, "xX").has_value(); }

int count_codes(std::string_view text) {
    int codes = 0;
    while (!text.empty()) codes += is_board_size(take_word(text)) ? 1 : 0;
    return codes;
}

/// The game starts at a quarter of the width and half the height. Here a start cannot be on a block.
void place_usual_start(const Tiles& tiles, LevelFile& file) {
    const Cell usual{tiles.width() / 4, tiles.height() / 2};
    const auto distance = [&](Cell cell) { return std::abs(cell.x - usual.x) + std::abs(cell.y - usual.y); };
    std::optional<Cell>& start = file.level.start;
    for_each_cell(tiles.bounds(), [&](Cell cell) {
        if (tiles[cell] == Tile::empty && (!start || distance(cell) < distance(*start))) start = cell;
    });
    if (start && start != usual)
        file.guesses.push_back(
            fmt::format("the start is at [{}, {}], because the game's own, [{}, {}], is a block", start->x,
                        start->y, usual.x, usual.y));
}

}  // namespace

bool looks_like_google_code(std::string_view text) { return is_board_size(take_word(text)); }

Result<LevelFile> import_google_code(std::string_view text) {
    std::string_view rest = text;
    std::string_view word = take_word(rest);
    const auto fault = [&](const std::string& cause) {
        return fail_at_byte(cause, text, word.data() - text.data());
    };
    const auto size = parse_pair(word, "xX");
    if (!size) return fault("a code starts with the board's size, such as 17x15");
    if (!Rect{min_side, min_side, max_side, max_side}.contains(*size))
        return fault(fmt::format("a board's sides must be from {} to {}", min_side, max_side));

    LevelFile file;
    Level& level = file.level;
    Tiles tiles(size->x, size->y);
    std::vector<Cell>& apples = level.items[0].at;
    std::vector<Cell> boxes;
    for (word = take_word(rest); !word.empty(); word = take_word(rest)) {
        if (is_board_size(word))
            return fault(
                fmt::format("this holds {} levels, and the second starts here; import one code at a time",
                            count_codes(text)));
        const auto cell = parse_pair(word.substr(1), ",");
        if (!cell)
            return fault(in_quotes(word) + " is not a letter with x,y after it; the code may be cut short");
        if (!tiles.contains(*cell))
            return fault(fmt::format("{} lies outside the {}×{} board", word, size->x, size->y));
        const std::string letter = lowered(word.substr(0, 1));
        if (letter == "w")
            tiles[*cell] = Tile::block;
        else if (letter == "a")
            apples.push_back(*cell);
        else if (letter == "b")
            boxes.push_back(*cell);
        else if (letter != "s")
            return fault(in_quotes(word) + " is not W (block), A (apple), S (start) or B (box)");
        else if (level.start)
            return fault("a second S: a level has one start");
        else
            level.start = cell;
    }

    if (!level.start) place_usual_start(tiles, file);
    level.map = Map(tiles);
    level.length = 4;
    level.tick_ms = "floor(1350 / speed)";
    // An apple that is eaten comes back elsewhere.
    level.items[0].keep = std::to_string(std::max<std::size_t>(apples.size(), 1));
    if (!boxes.empty()) level.items.push_back({.name = "box", .at = boxes, .push = true});
    return validated(std::move(file));
}

}  // namespace snakelab
