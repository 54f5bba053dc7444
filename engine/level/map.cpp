#include "engine/level/map.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include <cstring>

#include "engine/base/text.hpp"

namespace snakelab {
namespace {

Tile highest_of(std::span<const Tile> tiles) {
    // Most maps have no kinds of their own, which eight cells at a time can tell.
    std::uint64_t any = 0;
    const std::size_t whole = tiles.size() / 8 * 8;
    for (std::size_t at = 0; at < whole; at += 8) {
        std::uint64_t word = 0;
        std::memcpy(&word, &tiles[at], 8);
        any |= word + 0x0101010101010101U;
    }
    Tile highest = Tile::block;
    for (const Tile tile : tiles.subspan((any & ~0x0303030303030303U) == 0 ? whole : 0))
        highest = std::max(highest, tile);
    return highest;
}

template <class Chunk>
bool same(const Chunk& a, const Chunk& b) {
    return &a == &b || std::memcmp(a.data(), b.data(), a.size()) == 0;
}

}  // namespace

Map::Map(const Tiles& tiles, const Map* earlier)
    : width_(tiles.width()), height_(tiles.height()), highest_(highest_of(tiles.values())) {
    auto chunks = std::make_shared<Chunks>();
    for (int top = 0; top < height_; top += chunk_side) {
        for (int left = 0; left < width_; left += chunk_side) {
            Chunk chunk{};
            for (int y = top; y < std::min(top + chunk_side, height_); ++y)
                std::copy_n(&tiles[{left, y}], std::min(chunk_side, width_ - left),
                            &chunk[(y - top) * chunk_side]);
            std::shared_ptr<const Chunk> twin = chunks->empty() ? nullptr : chunks->back();
            if (earlier != nullptr && earlier->bounds().contains(Cell{left, top}))
                twin = (*earlier->chunks_)[top / chunk_side * earlier->columns() + left / chunk_side];
            chunks->push_back(twin && same(*twin, chunk) ? twin : std::make_shared<const Chunk>(chunk));
        }
    }
    chunks_ = std::move(chunks);
}

Tiles Map::tiles() const {
    Tiles flat(width_, height_);
    for (int y = 0; y < height_; ++y) {
        for (int left = 0; left < width_; left += chunk_side) {
            const Chunk& chunk = *(*chunks_)[y / chunk_side * columns() + left / chunk_side];
            std::copy_n(&chunk[y % chunk_side * chunk_side], std::min(chunk_side, width_ - left),
                        &flat[{left, y}]);
        }
    }
    return flat;
}

bool Map::operator==(const Map& other) const {
    if (chunks_ == other.chunks_) return true;
    return bounds() == other.bounds() &&
           std::ranges::equal(*chunks_, *other.chunks_, [](auto& a, auto& b) { return same(*a, *b); });
}

Result<Drawing> parse_drawing(std::string_view text, std::string_view known) {
    struct Row {
        std::string_view letters;
        int line;
        int indent;
    };
    std::vector<Row> rows;
    for (int line = 1; !text.empty(); ++line) {
        const std::string_view whole = take_line(text);
        const std::string_view letters = trimmed(whole);
        if (letters.empty()) continue;
        if (rows.size() == max_side)
            return fail(fmt::format("the map has more than {} rows", max_side), line);
        if (letters.size() > max_side)
            return fail(fmt::format("this row is wider than the limit of {} cells", max_side), line);
        rows.push_back({letters, line, static_cast<int>(letters.data() - whole.data())});
    }
    if (rows.empty()) return fail("the map has no rows", 1);

    const int width = static_cast<int>(rows[0].letters.size());
    Drawing drawing{.tiles = Tiles(width, static_cast<int>(rows.size()))};
    for (int y = 0; const auto& [letters, line, indent] : rows) {
        for (int x = 0; x < std::ssize(letters); ++x) {
            const char letter = letters[x];
            if (letter == '@' && drawing.start)
                return fail("a second @: a level has one start", line, indent + x + 1);
            if (letter == '@')
                drawing.start = Cell{x, y};
            else if (const std::size_t tile = letter == '.' ? 0 : known.find(letter);
                     tile == std::string_view::npos)
                return fail(
                    fmt::format("{} is not a tile; use . (empty) , (no spawns) # (block) or @ (start){}",
                                in_quotes(character_at(letters, x)),
                                known == plain_letters
                                    ? ""
                                    : fmt::format(", or the letter of a [[tile]]: {}",
                                                  fmt::join(known.substr(plain_letters.size()), " "))),
                    line, indent + x + 1);
            else if (x < width)
                drawing.tiles[{x, y}] = static_cast<Tile>(tile);
        }
        if (std::ssize(letters) != width)
            return fail(fmt::format("this row has {} cells, but the first has {}", letters.size(), width),
                        line);
        ++y;
    }
    return drawing;
}

std::string drawing_text(const Tiles& tiles, std::optional<Cell> start, std::string_view letters) {
    const int line = tiles.width() + 1;
    std::string text(static_cast<std::size_t>(line) * tiles.height(), '\n');
    for (int y = 0; y < tiles.height(); ++y)
        std::ranges::transform(tiles.row(y), text.begin() + y * line,
                               [&](Tile tile) { return letters[static_cast<int>(tile)]; });
    if (start && tiles.contains(*start)) text[start->y * line + start->x] = '@';
    return text;
}

}  // namespace snakelab
