#include "editor/document/draft.hpp"

#include <fmt/format.h>

#include "engine/level/text.hpp"

namespace snakelab {
namespace {

/// Tiles further than this from the board are forgotten.
constexpr int canvas_margin = max_side;

void reframe_tiles(Draft& draft, Rect frame) {
    Map& map = draft.level.map;
    Offcuts& offcuts = draft.offcuts;
    const Rect known = offcuts.canvas.value_or(map)
                           .bounds()
                           .moved(Cell{} - offcuts.origin)
                           .joined(frame)
                           .clipped(frame.grown(canvas_margin));

    Tiles all(known.width(), known.height());
    if (offcuts.canvas) all.paste(offcuts.canvas->tiles(), Cell{} - offcuts.origin - known.corner());
    all.paste(map.tiles(), Cell{} - known.corner());
    Tiles inside(frame.width(), frame.height());
    inside.paste(all, known.corner() - frame.corner());
    offcuts.canvas = Map(all, offcuts.canvas ? &*offcuts.canvas : &map);
    offcuts.origin = frame.corner() - known.corner();
    map = Map(inside, &map);
}

void reframe_area(Offcuts& offcuts, const std::string& name, std::optional<Rect>& area, Rect board, Cell by) {
    if (const auto cut = offcuts.areas.extract(name); cut && cut.mapped().second == area)
        area = cut.mapped().first;
    if (!area) return;
    const Rect whole = area->moved(by);
    area = whole.clipped(board);
    if (area->empty()) area.reset();
    if (area != whole) offcuts.areas[name] = {whole, area};
}

/// Puts the hidden entries back in their places, and then hides those that `stays` refuses.
template <class T, class Stays>
void sort_out(std::vector<T>& shown, Offcuts::Hidden<T>& hidden, Stays stays) {
    std::vector<T> all;
    auto next = shown.begin();
    for (const auto& [position, entry] : std::exchange(hidden, {})) {
        while (all.size() < position && next != shown.end()) all.push_back(*next++);
        all.push_back(entry);
    }
    all.insert(all.end(), next, shown.end());
    shown.clear();
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (stays(all[i]))
            shown.push_back(all[i]);
        else
            hidden[i] = all[i];
    }
}

/// Keeps the comments with a kind's placed cells, as those on the board go to `places` and those that are
/// hidden move by `hidden_by`.
void follow_placed(Draft& draft, int kind, std::span<const Cell> places, Cell hidden_by) {
    const auto comment = draft.comments.find({"item", "at", kind});
    if (comment == draft.comments.end()) return;
    const ItemKind& item = draft.level.items[kind];
    std::vector<std::string> before;
    std::vector<std::string> after;
    for (std::size_t i = 0; i < item.at.size(); ++i) {
        before.push_back(entry_text(item.at[i]));
        after.push_back(entry_text(places[i]));
    }
    for (const auto& [position, cell] : draft.offcuts.placed[item.name]) {
        before.push_back(entry_text(cell));
        after.push_back(entry_text(cell + hidden_by));
    }
    follow_entries(comment->second.list, before, after);
}

template <class T>
void rename_entry(std::map<std::string, T>& by_name, const std::string& from, const std::string& to) {
    if (auto entry = by_name.extract(from)) by_name[to] = std::move(entry.mapped());
}

void reframe_portals(Draft& draft, Cell by) {
    using Commented = std::pair<Portal, Comments>;
    std::vector<Commented> portals;
    for (int i = 0; const Portal& portal : std::exchange(draft.level.portals, {}))
        portals.emplace_back(portal, take_comments(draft.comments, "portal", i++));
    const Rect board = draft.level.map.bounds();
    std::vector<Portal>& kept = draft.level.portals;
    sort_out(portals, draft.offcuts.portals, [&](Commented& entry) {
        Portal& portal = entry.first;
        portal.from = portal.from + by;
        portal.to = portal.to + by;
        const auto clashes = [&](const Portal& other) {
            const auto meets = [](Rect a, Rect b) { return !a.clipped(b).empty(); };
            return meets(portal.entrance(), other.entrance()) || meets(portal.entrance(), other.exit()) ||
                   meets(portal.exit(), other.entrance()) ||
                   ((portal.two_way || other.two_way) && meets(portal.exit(), other.exit()));
        };
        if (!board.contains(portal.entrance()) || !board.contains(portal.exit()) ||
            std::ranges::any_of(kept, clashes))
            return false;
        put_comments(draft.comments, entry.second, static_cast<int>(kept.size()));
        kept.push_back(portal);
        return true;
    });
}

/// Makes `frame`, in today's coordinates, the board.
void reframe_draft(Draft& draft, Rect frame) {
    Level& level = draft.level;
    Offcuts& offcuts = draft.offcuts;
    const Cell by = Cell{} - frame.corner();
    reframe_tiles(draft, frame);
    reframe_portals(draft, by);
    const Rect board = level.map.bounds();

    for (int kind = 0; ItemKind & item : level.items) {
        std::vector<Cell> moved = item.at;
        for (Cell& cell : moved) cell = cell + by;
        follow_placed(draft, kind++, moved, by);
        sort_out(item.at, offcuts.placed[item.name],
                 [&](Cell& cell) { return board.contains(cell = cell + by); });
        reframe_area(offcuts, item.name, item.area, board, by);
    }

    if (level.start) offcuts.areas.erase("");
    reframe_area(offcuts, "", level.start_area, board, by);
    if (level.start || level.start_area) offcuts.start = std::exchange(level.start, std::nullopt);
    if (!offcuts.start) return;
    const Cell start = *(offcuts.start = *offcuts.start + by);
    if (!board.contains(start) || level.map[start] != Tile::empty || level.has_mouth_at(start)) return;
    level.start = std::exchange(offcuts.start, std::nullopt);
}

}  // namespace

std::string describe(const Offcuts& offcuts) {
    std::vector<std::string> parts;
    std::int64_t placed = 0;
    for (const auto& [name, cells] : offcuts.placed) placed += std::ssize(cells);
    if (!offcuts.portals.empty()) parts.push_back(counted(std::ssize(offcuts.portals), "portal"));
    if (placed > 0) parts.push_back(counted(placed, "placed item"));
    if (offcuts.start) parts.emplace_back("the start");
    return fmt::format("{}", fmt::join(parts, " and "));
}

void resize(Draft& draft, Cell size, Anchor anchor) {
    const Cell old = draft.level.map.bounds().size();
    const auto cut = [](int before, int after, int side) { return before * side / 2 - after * side / 2; };
    if (size != old)
        reframe_draft(draft, Rect::sized({cut(old.x, size.x, anchor.x), cut(old.y, size.y, anchor.y)}, size));
}

void shift(Draft& draft, Cell by) { reframe_draft(draft, draft.level.map.bounds().moved(Cell{} - by)); }

Result<> set_key(Draft& draft, const Key& key, Value value, Anchor anchor) {
    const Result<Value> good = checked(key.field(), std::move(value));
    if (!good) return fail(good.error());
    if (key.name() == "board.width" || key.name() == "board.height") {
        Cell size = draft.level.map.bounds().size();
        (key.name() == "board.width" ? size.x : size.y) = static_cast<int>(std::get<double>(*good));
        resize(draft, size, anchor);
        return {};
    }
    if (&key.field() == find_field(item_fields(), "name")) {
        const std::string old_name = std::get<std::string>(key.get(draft.level));
        rename_entry(draft.offcuts.placed, old_name, std::get<std::string>(*good));
        rename_entry(draft.offcuts.areas, old_name, std::get<std::string>(*good));
    }
    return key.set(draft.level, *good);
}

void add_item_kind(Draft& draft, ItemKind kind) {
    const std::string stem = kind.name;
    for (int number = 2; draft.level.find_item(kind.name); ++number)
        kind.name = fmt::format("{} {}", stem, number);
    draft.level.items.push_back(std::move(kind));
}

void remove_item_kind(Draft& draft, int kind) {
    const std::string& name = draft.level.items[kind].name;
    remove_comments(draft.comments, "item", kind);
    draft.offcuts.placed.erase(name);
    draft.offcuts.areas.erase(name);
    draft.level.items.erase(draft.level.items.begin() + kind);
}

void move_placed_items(Draft& draft, int kind, std::vector<Cell> places) {
    follow_placed(draft, kind, places, {});
    draft.level.items[kind].at = std::move(places);
}

void remove_portal(Draft& draft, int portal) {
    remove_comments(draft.comments, "portal", portal);
    draft.level.portals.erase(draft.level.portals.begin() + portal);
}

void set_start(Level& level, Cell cell) {
    level.start = cell;
    level.start_area.reset();
    edit_tiles(level, [](Tiles&) {});
}

void set_border(Level& level, Tile tile) {
    edit_tiles(level, [&](Tiles& tiles) {
        const auto [x0, y0, x1, y1] = tiles.bounds();
        for (const Rect side :
             {Rect{x0, y0, x1, y0}, Rect{x0, y1, x1, y1}, Rect{x0, y0, x0, y1}, Rect{x1, y0, x1, y1}})
            for_each_cell(side, [&](Cell cell) {
                if (tile == Tile::block ? !level.has_mouth_at(cell) : tiles[cell] == Tile::block)
                    tiles[cell] = tile;
            });
    });
}

void invert(Level& level) {
    edit_tiles(level, [&](Tiles& tiles) {
        for (Tile& tile : tiles.values()) tile = tile == Tile::block ? Tile::empty : Tile::block;
        for (const Portal& portal : level.portals)
            for (const Rect end : {portal.entrance(), portal.exit()})
                for_each_cell(end, [&](Cell cell) { tiles[cell] = Tile::empty; });
    });
}

void clear_layout(Draft& draft) {
    draft.level.map = Map(draft.level.width(), draft.level.height());
    draft.offcuts = {};
    while (!draft.level.portals.empty()) remove_portal(draft, 0);
    for (ItemKind& item : draft.level.items) item.at.clear();
}

}  // namespace snakelab
