#include "editor/document/draft.hpp"

#include <fmt/core.h>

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

void reframe_portals(Draft& draft, Cell by) {
    std::vector<Portal>& portals = draft.level.portals;
    const Rect board = draft.level.map.bounds();
    for (const Portal& hidden : std::exchange(draft.offcuts.portals, {})) portals.push_back(hidden);
    for (int i = 0; i < std::ssize(portals);) {
        Portal& portal = portals[i];
        portal.from = portal.from + by;
        portal.to = portal.to + by;
        const auto clashes = [&](const Portal& other) {
            for (const Rect end : {portal.entrance(), portal.exit()})
                if (!end.clipped(other.entrance()).empty() || !end.clipped(other.exit()).empty())
                    return portal.two_way || other.two_way || portal.to != other.to;
            return false;
        };
        if (board.contains(portal.entrance()) && board.contains(portal.exit()) &&
            std::none_of(portals.begin(), portals.begin() + i, clashes)) {
            ++i;
            continue;
        }
        draft.offcuts.portals.push_back(portal);
        remove_portal(draft, i);
    }
}

/// Makes `frame`, in today's coordinates, the board.
void reframe_draft(Draft& draft, Rect frame) {
    Level& level = draft.level;
    Offcuts& offcuts = draft.offcuts;
    const Cell by = Cell{} - frame.corner();
    reframe_tiles(draft, frame);
    reframe_portals(draft, by);
    const Rect board = level.map.bounds();

    for (ItemKind& item : level.items) {
        std::vector<Cell>& hidden = offcuts.placed[item.name];
        item.at.insert(item.at.end(), hidden.begin(), hidden.end());
        for (Cell& cell : item.at) cell = cell + by;
        const auto outside =
            std::ranges::stable_partition(item.at, [&](Cell cell) { return board.contains(cell); });
        hidden.assign(outside.begin(), outside.end());
        item.at.erase(outside.begin(), outside.end());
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

void forget_comments(Comments& comments, const std::string& table) {
    std::erase_if(comments, [&](const auto& entry) {
        return entry.first == table || entry.first.starts_with(table + '.');
    });
}

}  // namespace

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
    if (&key.field() == find_field(item_fields(), "name"))
        move_comments(draft.comments, item_key(std::get<std::string>(key.get(draft.level))),
                      item_key(std::get<std::string>(*good)));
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
    forget_comments(draft.comments, item_key(name));
    draft.offcuts.placed.erase(name);
    draft.offcuts.areas.erase(name);
    draft.level.items.erase(draft.level.items.begin() + kind);
}

void remove_portal(Draft& draft, int portal) {
    forget_comments(draft.comments, portal_key(portal));
    for (int later = portal + 1; later < std::ssize(draft.level.portals); ++later)
        move_comments(draft.comments, portal_key(later), portal_key(later - 1));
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
