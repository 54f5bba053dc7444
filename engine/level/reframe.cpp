#include "engine/level/reframe.hpp"

#include <utility>

#include "engine/base/text.hpp"
#include "engine/level/paths.hpp"
#include "engine/level/rivals.hpp"
#include "engine/level/tile_turns.hpp"

namespace snakelab {
namespace {

/// Tiles further than this from the board are forgotten.
constexpr int canvas_margin = max_side;

/// Draws `map` on `tiles`, where `transform` puts it.
void draw_map(const Map& map, const Transform& transform, Tiles& tiles) {
    const Tiles source = map.tiles();
    if (transform == Transform::move(transform.shift)) return tiles.paste(source, transform.shift);
    const Transform back = transform.inverse();
    for_each_cell(transform(map.bounds()).clipped(tiles.bounds()),
                  [&](Cell cell) { tiles[cell] = source[back(cell)]; });
}

void reframe_tiles(Map& map, OffBoard& off_board, const Transform& transform, Rect board) {
    const Map canvas = off_board.canvas.value_or(map);
    const Transform from_canvas = Transform::move(Cell{} - off_board.origin).then(transform);
    const Rect known = from_canvas(canvas.bounds())
                           .joined(transform(map.bounds()))
                           .joined(board)
                           .clipped(board.grown(canvas_margin));
    const Transform to_canvas = Transform::move(Cell{} - known.corner());

    Tiles all(known.width(), known.height());
    if (off_board.canvas) draw_map(canvas, from_canvas.then(to_canvas), all);
    draw_map(map, transform.then(to_canvas), all);
    Tiles inside(board.width(), board.height());
    inside.paste(all, known.corner());
    off_board.canvas = Map(all, &canvas);
    off_board.origin = to_canvas.shift;
    map = Map(inside, &map);
}

bool has_room(const Thing& thing, const Map& map) {
    return std::ranges::all_of(
               thing.places,
               [&](Place place) {
                   if (place.use == Place::Use::area) return !place.cells.clipped(map.bounds()).empty();
                   return map.bounds().contains(place.cells) &&
                          (place.use != Place::Use::start || map[place.cells.corner()] == Tile::empty);
               }) &&
           !runs_into_block(thing, map);
}

/// A start or an area that has been drawn since stands in place of what was cut off.
void take_up_single(std::vector<Thing>& shown, OffBoard::List& off) {
    if (!shown.empty() && off.trimmed && shown[0].places[0] == Place{off.trimmed->shown, Place::Use::area})
        shown[0].places[0].cells = off.trimmed->whole;
    off.trimmed.reset();
    if (!shown.empty()) off = {};
}

/// Splits one list anew into what is shown and what is off the board, by `is_shown(thing, was_off)`.
void split_list(std::vector<Thing>& shown, OffBoard::List& off, Rect board,
                const std::function<bool(const Thing&, bool)>& is_shown) {
    const OffBoard::List before = std::exchange(off, {});
    std::vector<Thing> all = interleaved(std::exchange(shown, {}), before.things, before.positions);
    const std::size_t were_shown = all.size() - before.things.size();
    std::size_t next = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        Thing& thing = all[i];
        const bool was_off =
            next < before.things.size() && (i == before.positions[next] || i - next == were_shown);
        if (was_off) ++next;
        if (!is_shown(thing, was_off)) {
            off.things.push_back(std::move(thing));
            off.positions.push_back(i);
            continue;
        }
        for (auto& [cells, use] : thing.places) {
            if (board.contains(cells)) continue;
            off.trimmed = {cells, cells.clipped(board)};
            cells = off.trimmed->shown;
        }
        shown.push_back(std::move(thing));
    }
}

/// Where a rival's body lies depends on all the rest, which `level` has. Those that were shown come first.
void split_rivals(std::vector<Thing>& shown, OffBoard::List& off, Level level) {
    for (const Thing& thing : shown) add_rival(level, rival_of(thing));
    split_list(shown, off, level.map.bounds(), [&](const Thing& thing, bool was_off) {
        return was_off ? add_rival(level, rival_of(thing)).has_value()
                       : std::ranges::count(level.rivals, rival_of(thing)) > 0;
    });
}

void rename_remains(OffBoard& off_board, const std::string& from, const std::string& to) {
    for (Thing& thing : off_board.lists[{ThingType::rival}].things)
        if (thing.rival && lowered(thing.rival->remains) == lowered(from)) thing.rival->remains = to;
}

}  // namespace

void OffBoard::rename_kind(const std::string& from, const std::string& to) {
    for (auto& [name, list] : std::exchange(lists, {}))
        lists[{name.type, name.item_kind == from ? to : name.item_kind}] = std::move(list);
    rename_remains(*this, from, to);
}

void OffBoard::forget_kind(const std::string& name) {
    std::erase_if(lists, [&](const auto& entry) { return entry.first.item_kind == name; });
    rename_remains(*this, name, "");
}

std::string describe(const OffBoard& off_board) {
    std::vector<ThingsOfList> lists;
    lists.reserve(off_board.lists.size());
    for (const auto& [name, list] : off_board.lists) lists.emplace_back(name.type, list.things);
    return describe(lists);
}

std::string dropped_warning(const OffBoard& off_board) {
    const std::string things = describe(off_board);
    return things.empty() ? "" : "dropped, as the smaller board has no room: " + things;
}

void reframe(Level& level, Comments& comments, OffBoard& off_board, const Transform& transform, Cell size) {
    Things things = things_of(level, comments);
    const Heading heading = transform(level.heading);
    reframe_tiles(level.map, off_board, transform, Rect::sized({}, size));

    Things present;
    for (auto& [name, shown] : things) {
        OffBoard::List& off = off_board.lists[name];
        if (name.single()) take_up_single(shown, off);
        for (Thing& thing : off.things) thing = transformed(std::move(thing), transform);
        for (Thing& thing : shown) {
            thing = transformed(std::move(thing), transform);
            if (has_room(thing, level.map)) present[name].push_back(thing);
        }
    }
    const ThingList rival_list{ThingType::rival};
    std::vector<Thing> rivals = std::exchange(things[rival_list], {});
    for (auto& entry : things) {
        const ThingList& name = entry.first;
        if (name == rival_list) continue;
        // A thing comes back only if it clashes with nothing that is known to be shown.
        split_list(entry.second, off_board.lists[name], level.map.bounds(),
                   [&](const Thing& thing, bool was_off) {
                       if (!has_room(thing, level.map) || (was_off && clash(thing, present))) return false;
                       if (was_off) present[name].push_back(thing);
                       return true;
                   });
    }
    set_things(level, comments, things);

    // The heading is the level's even without a start, and may have been changed while the start was away.
    level.heading = heading;
    turn_tile_kinds(level, transform);
    if (transform.swaps_axes() && wraps_x(level.walls) != wraps_y(level.walls))
        level.walls = wraps_x(level.walls) ? Walls::wrap_y : Walls::wrap_x;

    split_rivals(rivals, off_board.lists[rival_list], level);
    set_rivals(level, comments, rivals);
}

void resize(Level& level, Comments& comments, OffBoard& off_board, Cell size, Anchor anchor) {
    const Cell old = level.map.bounds().size();
    if (size == old) return;
    const auto gain = [](int before, int after, int side) { return after * side / 2 - before * side / 2; };
    reframe(level, comments, off_board,
            Transform::move({gain(old.x, size.x, anchor.x), gain(old.y, size.y, anchor.y)}), size);
}

Map resized(const Map& map, Cell size) {
    Tiles tiles(size.x, size.y);
    tiles.paste(map.tiles(), {});
    return Map(tiles, &map);
}

}  // namespace snakelab
