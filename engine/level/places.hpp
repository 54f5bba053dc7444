#pragma once

#include <functional>

#include "engine/base/transform.hpp"
#include "engine/level/comment.hpp"
#include "engine/level/level.hpp"

/// Everything that has a place on the board, other than tiles, in one form. Moving, flipping, rotating,
/// resizing, symmetry, the clipboard and erasing work on this form alone, so a new sort of thing needs only a
/// `ThingType` and its entry in places.cpp.
namespace snakelab {

enum class ThingType : std::uint8_t { start, portal, placed_item, spawn_area, path, rival };

/// Some cells that a thing takes up.
struct Place {
    enum class Use : std::uint8_t {
        area,      ///< Cells to choose from. It shares them with anything, and a smaller board trims it.
        item,      ///< It shares its cell with anything, but a pasted one replaces it.
        waypoint,  ///< A walking item turns here. It is in line with the one before.
        start,     ///< A snake begins here: on an empty tile, and in no mouth.
        rival,     ///< A rival's head: in no mouth. Its body follows from the level, and needs room too.
        arrival,   ///< A head appears here: in no mouth.
        mouth,     ///< It overlaps no other. The mouths of one thing have one size.
    };
    Rect cells;
    Use use;

    friend bool operator==(const Place&, const Place&) = default;
};

struct Thing {
    std::vector<Place> places;
    std::optional<Heading> heading;
    Comments comments;           ///< Those of its own table or list entry in the file.
    std::optional<Rival> rival;  ///< For a rival, the keys other than its place and heading.

    bool has(Place::Use use) const { return std::ranges::count(places, use, &Place::use) > 0; }
    bool lies_in(Rect rect) const {
        return std::ranges::all_of(places, [rect](Place place) { return rect.contains(place.cells); });
    }
};

/// Names one of a level's lists of things.
struct ThingList {
    ThingType type;
    std::string item_kind;  ///< Empty for a type that belongs to no item kind.

    /// Whether it holds one thing at most.
    bool single() const;

    friend auto operator<=>(const ThingList&, const ThingList&) = default;
};

/// Each list is in the level's order, which matters.
using Things = std::map<ThingList, std::vector<Thing>>;

Thing as_thing(const Portal& portal);
Thing as_thing(const Rival& rival);
/// Of a thing that is one.
Rival rival_of(const Thing& thing);

/// Has every list of the level, empty ones too.
Things things_of(const Level& level, const Comments& comments = {});
/// Replaces all of the level's things, and their comments. The tile under a start becomes empty.
void set_things(Level& level, Comments& comments, const Things& things);
/// The same for its rivals alone.
void set_rivals(Level& level, Comments& comments, const std::vector<Thing>& rivals);
void erase_things(Level& level, Comments& comments,
                  const std::function<bool(const ThingList&, const Thing&)>& goes);
/// `list` with each `added[i]` at `positions[i]`, which rise, or as near to that as its length allows.
std::vector<Thing> interleaved(std::vector<Thing> list, std::span<const Thing> added,
                               std::span<const std::size_t> positions);

/// Moves the places of `thing` that `moves(Rect)` accepts, and turns its heading with the first. A mouth that
/// stays behind turns with the one that moves, and keeps to `board`.
void carry(Thing& thing, const Transform& transform, Rect board, const std::function<bool(Rect)>& moves);
/// All of it.
Thing transformed(Thing thing, const Transform& transform);

/// Whether a level cannot have both.
bool clash(Place a, Place b);
bool clash(const Thing& a, const Thing& b);
/// Whether it clashes with any of `things`.
bool clash(const Thing& thing, const Things& things);

/// Such as "the start, 2 portals and 1 placed item"; empty for none.
std::string describe(const Things& things);
using ThingsOfList = std::pair<ThingType, std::span<const Thing>>;
std::string describe(std::span<const ThingsOfList> lists);

}  // namespace snakelab
