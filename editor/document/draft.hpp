#pragma once

#include "engine/formats/comments.hpp"
#include "engine/level/keys.hpp"

namespace snakelab {

/// What a smaller board has no room for. It comes back when the board grows, and is never saved.
struct Offcuts {
    /// By their position in the whole list, whose order matters.
    template <class T>
    using Hidden = std::map<std::size_t, T>;

    std::optional<Map> canvas;  ///< All the tiles that the board has had around it.
    Cell origin;                ///< Where the board lies on the canvas.
    std::optional<Cell> start;
    Hidden<std::pair<Portal, Comments>> portals;
    std::map<std::string, Hidden<Cell>> placed;  ///< By item name.
    /// By item name, with "" for the start area: the whole area, and what was left of it.
    std::map<std::string, std::pair<Rect, std::optional<Rect>>> areas;
};

/// Such as "2 portals and the start"; empty if there are only tiles.
std::string describe(const Offcuts& offcuts);

/// One state of a document: the level, and what goes with it without being part of it.
struct Draft {
    Level level;
    Comments comments;
    Offcuts offcuts;

    bool saves_as(const Draft& other) const { return level == other.level && comments == other.comments; }
};

/// The side that stays put in a resize: 0 left or top, 1 the middle, 2 right or bottom.
using Anchor = Cell;

void resize(Draft& draft, Cell size, Anchor anchor = {});
void shift(Draft& draft, Cell by);
/// As `Key::set`, but a resize and a renamed kind keep their offcuts.
Result<> set_key(Draft& draft, const Key& key, Value value, Anchor anchor = {});

/// Adds a copy of `kind`, under a free name.
void add_item_kind(Draft& draft, ItemKind kind);
void remove_item_kind(Draft& draft, int kind);
/// Gives each of a kind's placed cells the place at the same position in `places`. Its comments go along.
void move_placed_items(Draft& draft, int kind, std::vector<Cell> places);
void remove_portal(Draft& draft, int portal);

/// Changes tiles by `change(Tiles&)`. The start's tile stays empty.
template <class Change>
void edit_tiles(Level& level, Change change) {
    level.map.edit([&](Tiles& tiles) {
        change(tiles);
        if (level.start && tiles.contains(*level.start)) tiles[*level.start] = Tile::empty;
    });
}

void set_start(Level& level, Cell cell);
void set_border(Level& level, Tile tile);
void invert(Level& level);
/// Removes tiles, portals and placed items.
void clear_layout(Draft& draft);

}  // namespace snakelab
