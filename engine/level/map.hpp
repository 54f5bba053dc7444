#pragma once

#include <memory>
#include <optional>
#include <string>

#include "engine/base/error.hpp"
#include "engine/base/grid.hpp"

namespace snakelab {

inline constexpr int min_side = 2;
inline constexpr int min_wrapping_side = 3;
inline constexpr int max_side = 1024;
inline constexpr int max_cells = max_side * max_side;

/// After these three come the level's own kinds, in the order of `Level::tile_kinds`.
enum class Tile : std::uint8_t { empty, no_spawn, block };
inline constexpr std::string_view plain_letters = ".,#";
inline constexpr int max_tile_kinds = 32;

constexpr Tile tile_of_kind(int kind) { return static_cast<Tile>(kind + plain_letters.size()); }
constexpr bool has_kind(Tile tile) { return tile > Tile::block; }
constexpr int kind_of(Tile tile) { return static_cast<int>(tile) - static_cast<int>(plain_letters.size()); }
using Tiles = Grid<Tile>;

/// A level's tiles, immutable and free to copy. A map made from an earlier one shares the 32×32 chunks
/// that did not change, which is what lets the undo history and the timeline keep whole levels.
class Map {
public:
    Map(int width, int height) : Map(Tiles(width, height)) {}
    explicit Map(const Tiles& tiles, const Map* earlier = nullptr);

    int width() const { return width_; }
    int height() const { return height_; }
    Rect bounds() const { return {0, 0, width_ - 1, height_ - 1}; }
    Tile operator[](Cell c) const {
        return (*(*chunks_)[c.y / chunk_side * columns() + c.x / chunk_side])[c.y % chunk_side * chunk_side +
                                                                              c.x % chunk_side];
    }
    /// The last of the tiles that it has, and at least `block`.
    Tile highest() const { return highest_; }
    /// A flat copy, for reading many cells or for editing.
    Tiles tiles() const;

    /// Replaces this map with what `change(Tiles&)` makes of it.
    template <class Change>
    void edit(Change change) {
        Tiles flat = tiles();
        change(flat);
        *this = Map(flat, this);
    }

    bool operator==(const Map& other) const;

private:
    static constexpr int chunk_side = 32;
    using Chunk = std::array<Tile, std::size_t{chunk_side} * chunk_side>;
    using Chunks = std::vector<std::shared_ptr<const Chunk>>;

    int columns() const { return (width_ + chunk_side - 1) / chunk_side; }

    int width_;
    int height_;
    Tile highest_;
    std::shared_ptr<const Chunks> chunks_;
};

/// Tiles as people type them: `.` empty, `,` no spawns, `#` block, `@` the head's start.
struct Drawing {
    Tiles tiles;
    std::optional<Cell> start;
};

/// Skips blank lines and the space around each row. An error's line counts from the first of `text`.
/// `known` has a letter for each `Tile`.
Result<Drawing> parse_drawing(std::string_view text, std::string_view known = plain_letters);
/// One line a row, each with its line end.
std::string drawing_text(const Tiles& tiles, std::optional<Cell> start, std::string_view letters);

}  // namespace snakelab
