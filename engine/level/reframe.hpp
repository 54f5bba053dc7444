#pragma once

#include "engine/level/places.hpp"

namespace snakelab {

/// What lies beyond a board that has shrunk or shifted. It comes back when there is room, and is never saved.
struct OffBoard {
    struct TrimmedArea {
        Rect whole;
        Rect shown;
    };
    /// Of one list of things.
    struct List {
        std::vector<Thing> things;
        std::vector<std::size_t> positions;  ///< Of each, in the whole list.
        std::optional<TrimmedArea> trimmed;
    };

    std::optional<Map> canvas;  ///< All the tiles that the board has had around it.
    Cell origin;                ///< Where the board lies on the canvas.
    std::map<ThingList, List> lists;

    void rename_kind(const std::string& from, const std::string& to);
    void forget_kind(const std::string& name);
};

/// Such as "the start and 2 portals"; empty if there are only tiles and parts of areas.
std::string describe(const OffBoard& off_board);
/// For when it is not kept; empty if there is nothing to say.
std::string dropped_warning(const OffBoard& off_board);

/// Transforms everything, on the board and off it, and gives the board a new size. Areas are trimmed to it.
/// Any other thing that is not wholly on it goes to `off_board`.
void reframe(Level& level, Comments& comments, OffBoard& off_board, const Transform& transform, Cell size);

/// The side that stays put in a resize: 0 left or top, 1 the middle, 2 right or bottom.
using Anchor = Cell;
void resize(Level& level, Comments& comments, OffBoard& off_board, Cell size, Anchor anchor = {});

/// The tiles alone, from the top left.
Map resized(const Map& map, Cell size);

}  // namespace snakelab
