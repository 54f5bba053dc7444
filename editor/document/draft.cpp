#include "editor/document/draft.hpp"

#include <fmt/format.h>

#include "engine/base/text.hpp"
#include "engine/level/paths.hpp"
#include "engine/level/rivals.hpp"

namespace snakelab {

void resize(Draft& draft, Cell size, Anchor anchor) {
    resize(draft.level, draft.comments, draft.off_board, size, anchor);
}

void shift(Draft& draft, Cell by) { reframe(draft, Transform::move(by), draft.level.map.bounds().size()); }

void reframe(Draft& draft, const Transform& transform, Cell size) {
    reframe(draft.level, draft.comments, draft.off_board, transform, size);
    draft.moved = draft.moved.then(transform);
}

Result<> change_setting(Draft& draft, const Setting& setting, Value value, Anchor anchor) {
    return setting.set(draft.level, std::move(value), draft.comments, draft.off_board, anchor);
}

void add_item_kind(Draft& draft, ItemKind kind) {
    kind.name = free_name(draft.level, Named::Type::item, kind.name);
    draft.level.items.push_back(std::move(kind));
}

Result<> remove_item_kind(Draft& draft, int kind) {
    const std::string& name = draft.level.items[kind].name;
    std::vector<std::string> uses = uses_of(draft.level, {Named::Type::item, kind});
    for (const auto& field : item_fields()) std::erase(uses, Setting(draft.level, kind, field).name());
    if (!uses.empty())
        return fail(
            fmt::format("{} cannot be removed, as it is used by {}", in_quotes(name), fmt::join(uses, ", ")));
    remove_comments(draft.comments, "item", kind);
    draft.off_board.forget_kind(name);
    draft.level.items.erase(draft.level.items.begin() + kind);
    return {};
}

void remove_portal(Draft& draft, int portal) {
    remove_comments(draft.comments, "portal", portal);
    draft.level.portals.erase(draft.level.portals.begin() + portal);
}

void remove_rival(Draft& draft, int rival) {
    remove_comments(draft.comments, "rival", rival);
    draft.level.rivals.erase(draft.level.rivals.begin() + rival);
}

KeptClear edit_tiles(Level& level, const std::function<void(Tiles&)>& change) {
    Tiles tiles = level.map.tiles();
    change(tiles);
    KeptClear kept;
    for_each_path_run(level, [&](Rect run) {
        for_each_cell(run, [&](Cell cell) {
            if (tiles[cell] != Tile::block) return;
            tiles[cell] = level.map[cell];
            kept.path = true;
        });
    });
    for (const Rival& rival : level.rivals)
        for (const Cell cell : start_cells(level, rival)) {
            if (tiles[cell] == level.map[cell] || !is_always_block(level, tiles[cell])) continue;
            tiles[cell] = level.map[cell];
            kept.rival = true;
        }
    if (level.start && tiles.contains(*level.start)) tiles[*level.start] = Tile::empty;
    level.map = Map(tiles, &level.map);
    return kept;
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
                if (tile == Tile::block ? !level.has_mouth_at(cell) && !has_kind(tiles[cell])
                                        : tiles[cell] == Tile::block)
                    tiles[cell] = tile;
            });
    });
}

void invert(Level& level) {
    edit_tiles(level, [&](Tiles& tiles) {
        for (Tile& tile : tiles.values())
            if (!has_kind(tile)) tile = tile == Tile::block ? Tile::empty : Tile::block;
        for (const Portal& portal : level.portals)
            for (const Rect end : {portal.entrance(), portal.exit()})
                for_each_cell(end, [&](Cell cell) {
                    if (tiles[cell] == Tile::block) tiles[cell] = Tile::empty;
                });
    });
}

void clear_layout(Draft& draft) {
    draft.level.map = Map(draft.level.width(), draft.level.height());
    draft.off_board = {};
    erase_things(draft.level, draft.comments,
                 [](const ThingList& list, const Thing&) { return !list.single(); });
}

}  // namespace snakelab
