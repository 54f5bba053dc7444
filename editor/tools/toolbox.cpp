#include "editor/tools/toolbox.hpp"

#include "editor/tools/path_shapes.hpp"
#include "editor/tools/rival_tool.hpp"
#include "editor/tools/selection_edits.hpp"
#include "engine/level/rivals.hpp"
#include "engine/level/tile_kinds.hpp"
#include "engine/level/tile_turns.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

Grid<std::uint8_t> mask_of(const Patch& patch, const Level& level) {
    Grid<std::uint8_t> mask(level.width(), level.height());
    for (const Rect rect : patch) paint<std::uint8_t>(mask, rect, 1);
    return mask;
}

/// Removes the things that `patch` touches, of one type or of all that a level can have many of.
void erase_touched(Draft& draft, const Patch& patch, std::optional<ThingType> only = std::nullopt) {
    const CellSet cells(patch, draft.level.map.bounds());
    erase_things(draft.level, draft.comments, [&](const ThingList& list, const Thing& thing) {
        if (only ? list.type != *only : list.single()) return false;
        if (thing.rival)
            return std::ranges::any_of(start_cells(draft.level, rival_of(thing)),
                                       [&](Cell cell) { return cells.contains(cell); });
        return std::ranges::any_of(covered_by(thing),
                                   [&](Place place) { return cells.touches(place.cells); });
    });
}

void paint_tiles(Level& level, const Patch& patch, Tile ink) {
    edit_tiles(level, [&](Tiles& tiles) {
        for (const Rect rect : patch) paint(tiles, rect, ink);
    });
}

Cell size_of(const Level& level) { return level.map.bounds().size(); }

/// `patch` and its mirror images, each with `ink` turned to suit it. Where they overlap, the earlier one
/// counts.
Result<std::vector<std::pair<Patch, Tile>>> inked_images(Level& level, const Patch& patch, Tile ink,
                                                         Symmetry symmetry) {
    if (!has_kind(ink)) return std::vector{std::pair(mirrored(patch, symmetry, size_of(level)), ink)};
    std::vector<std::pair<Patch, Tile>> images;
    Patch earlier;
    for (const Mirror mirror : mirrors_of(symmetry)) {
        Patch image = mirrored(patch, Symmetry::none, size_of(level));
        for (Rect& rect : image) rect = mirror(rect, size_of(level));
        // An image that would not be seen must not cost a kind.
        const CellSet covered(earlier, level.map.bounds());
        if (std::ranges::all_of(image, [&](Rect rect) { return covered.contains(rect); })) continue;
        const Result<Tile> tile = turned_tile(level, ink, mirror.on(size_of(level)));
        if (!tile) return fail(tile.error());
        earlier.insert(earlier.end(), image.begin(), image.end());
        images.emplace_back(std::move(image), *tile);
    }
    return images;
}

/// Adds `thing` and its mirror images, on empty tiles. An image that the level has no room for is left out.
Result<> add_with_images(Draft& draft, const ThingList& list, const Thing& thing, Symmetry symmetry) {
    for (const Mirror mirror : mirrors_of(symmetry)) {
        const Thing image = transformed(thing, mirror.on(size_of(draft.level)));
        Draft added = draft;
        Things things = things_of(added.level, added.comments);
        things[list].push_back(image);
        set_things(added.level, added.comments, things);
        for (const Place place : image.places) paint_tiles(added.level, {place.cells}, Tile::empty);
        if (Result<> good = validate(added.level); good)
            draft = std::move(added);
        else if (!mirror.x && !mirror.y)
            return good;
    }
    return {};
}

}  // namespace

std::optional<Heading> heading_of_drag(Cell from, Cell to) {
    const Cell by = to - from;
    if (by == Cell{}) return std::nullopt;
    if (std::abs(by.x) >= std::abs(by.y)) return by.x > 0 ? Heading::right : Heading::left;
    return by.y > 0 ? Heading::down : Heading::up;
}

void Toolbox::choose(Document& document, Tool tool) {
    if (gesture_) cancel(document);
    portal_from_.reset();
    // A path that was clicked out is work, so it is kept unless it has been blocked since.
    paths_.finish(document, path_options());
    paths_.cancel();
    if (tool_ != Tool::picker) before_picker_ = tool_;
    if (row_of(tool).group != ToolGroup::select) document.select({});
    tool_ = tool;
}

void Toolbox::paint_with(Document& document, Tile tile) {
    options.ink = tile;
    if (!row_of(tool_).controls.ink) choose(document, Tool::brush);
}

std::optional<Rect> Toolbox::portal_begun() const {
    if (!portal_from_) return std::nullopt;
    return Rect::sized(*portal_from_, {options.portal_side, options.portal_side});
}

Rect Toolbox::mouth_at(const Level& level, Cell cell) const {
    const int side = portal_from_ && !options.two_way ? 1 : options.portal_side;
    const Rect corners{0, 0, std::max(level.width() - side, 0), std::max(level.height() - side, 0)};
    return Rect::sized(corners.nearest(brush_at(cell, side).corner()), {side, side});
}

Patch Toolbox::shape(const Level& level, Cell first, Cell last) const {
    const Rect box = Rect::spanning(first, last);
    const int thickness = options.filled ? 0 : options.size;
    switch (tool_) {
        case Tool::brush:
        case Tool::eraser:
        case Tool::line: return line_patch(first, last, options.size);
        case Tool::rectangle: return rectangle_patch(box, thickness);
        case Tool::ellipse: return ellipse_patch(box, thickness);
        case Tool::fill:
        case Tool::wand: return flood_patch(level, last);
        case Tool::rival:
        case Tool::item: return line_patch(first, last, 1);
        case Tool::portal: return {mouth_at(level, last)};
        default: return {box.clipped(level.map.bounds())};
    }
}

Patch Toolbox::repeated(const Level& level, const Patch& patch) const {
    const bool repeats = (row_of(tool_).group == ToolGroup::paint && tool_ != Tool::picker) ||
                         tool_ == Tool::item || tool_ == Tool::path || tool_ == Tool::portal ||
                         tool_ == Tool::rival;
    return mirrored(patch, repeats ? options.symmetry : Symmetry::none, size_of(level));
}

Result<> Toolbox::paint_patch(Document& document, const Patch& patch) const {
    KeptClear kept;
    Result<> painted = document.preview(std::string(row_of(tool_).label), [&](Draft& draft) -> Result<> {
        // The ink may be a kind that only this gesture's preview has.
        if (static_cast<int>(options.ink) >= tile_count(draft.level))
            return fail("finish the stroke to paint with this tile");
        return inked_images(draft.level, patch, options.ink, options.symmetry)
            .transform([&](const auto& images) {
                kept = edit_tiles(draft.level, [&](Tiles& tiles) {
                    for (std::size_t i = images.size(); i-- > 0;)
                        for (const Rect rect : images[i].first) paint(tiles, rect, images[i].second);
                });
            });
    });
    if (painted && kept.rival)
        return fail("blocks were left out where a rival starts; move or erase the rival to build there");
    if (!painted || !kept.path) return painted;
    return fail("blocks were left out where a path runs; move or erase the path to build there");
}

void Toolbox::follow_edit(const Level& level) {
    options.ink = std::min(options.ink, static_cast<Tile>(tile_count(level) - 1));
    options.item_kind =
        std::clamp(options.item_kind, 0, std::max(static_cast<int>(level.items.size()) - 1, 0));
    options.rival = std::clamp(options.rival, 0, std::max(static_cast<int>(level.rivals.size()) - 1, 0));
}

void Toolbox::pick(const Level& level, Cell cell) {
    const auto placed = std::ranges::find_if(
        level.items, [&](const ItemKind& item) { return std::ranges::count(item.at, cell) > 0; });
    const auto portal =
        std::ranges::find_if(level.portals, [&](const Portal& p) { return p.has_mouth_at(cell); });
    const auto walker = std::ranges::find_if(level.items, [&](const ItemKind& item) {
        return std::ranges::any_of(item.paths, [&](const ItemPath& path) { return passes(path, cell); });
    });
    if (const std::optional<int> rival = rival_at(level, cell)) {
        options.rival = *rival;
        before_picker_ = Tool::rival;
    } else if (placed != level.items.end()) {
        options.item_kind = static_cast<int>(placed - level.items.begin());
        before_picker_ = Tool::item;
    } else if (portal != level.portals.end()) {
        options.portal_side = portal->size.x;
        options.two_way = portal->two_way;
        before_picker_ = Tool::portal;
    } else if (walker != level.items.end() && !has_kind(level.map[cell])) {
        options.item_kind = static_cast<int>(walker - level.items.begin());
        before_picker_ = Tool::path;
    } else {
        options.ink = level.map[cell];
        if (!row_of(before_picker_).controls.ink) before_picker_ = Tool::brush;
    }
}

Result<> Toolbox::place_items(Draft& draft, const Patch& patch) const {
    Level& level = draft.level;
    if (level.items.empty()) return fail("this level has no item kinds; add one in the Items tab");
    auto open = mask_of(patch, level);
    for (const ItemKind& item : level.items)
        for (const Cell cell : item.at) open[cell] = 0;
    for (const Rect rect : patch) {
        const Cell cell = rect.corner();
        if (open[cell] != 0 && level.map[cell] != Tile::block && !level.has_mouth_at(cell))
            level.items[std::min<std::size_t>(options.item_kind, level.items.size() - 1)].at.push_back(cell);
        open[cell] = 0;
    }
    return {};
}

Result<> Toolbox::add_portal(Draft& draft, Cell from, Cell to) const {
    const Portal drawn{from, to, {options.portal_side, options.portal_side}, options.two_way};
    return add_with_images(draft, {ThingType::portal}, as_thing(drawn), options.symmetry);
}

Result<> Toolbox::drag_rival(Document& document, const Gesture& gesture) {
    const Level& level = document.settled().level;
    if (const std::optional<int> held = rival_at(level, gesture.first)) {
        options.rival = *held;
        return move_rival(document, *held, gesture.last - gesture.first, options.symmetry);
    }
    Result<> placed =
        place_rivals(document, plan_rival(level, gesture.like, gesture.first,
                                          heading_of_drag(gesture.first, gesture.last), options.symmetry));
    if (document.in_gesture()) options.rival = static_cast<int>(level.rivals.size());
    return placed;
}

Result<> Toolbox::press(Document& document, Cell cell, bool erasing) {
    document.commit();
    gesture_ = Gesture{.first = cell, .last = cell, .erasing = erasing, .like = options.rival};
    const bool selects = row_of(tool_).group == ToolGroup::select;
    // The whole board has nowhere to move to, so a drag in it selects anew.
    const CellSet& selected = document.selection().cells();
    gesture_->moves_selection =
        selects && !erasing && selected.contains(cell) && !selected.contains(document.level().map.bounds());
    if (!gesture_->moves_selection) document.select({});
    if (erasing) portal_from_.reset();
    if (tool_ == Tool::path) return paths_.press(document, path_options(), cell, erasing);
    return drag(document, {&cell, 1});
}

Result<> Toolbox::drag(Document& document, std::span<const Cell> path) {
    if (!gesture_ || path.empty()) return {};
    const bool strokes =
        row_of(tool_).freehand || ((tool_ == Tool::portal || tool_ == Tool::rival) && gesture_->erasing);
    bool moved = !document.in_gesture();
    for (const Cell cell : path) {
        if (cell == gesture_->last && !gesture_->stroke.empty()) continue;
        moved = moved || cell != gesture_->last;
        const Patch added = strokes ? shape(document.level(), gesture_->last, cell) : Patch{};
        gesture_->stroke.insert(gesture_->stroke.end(), added.begin(), added.end());
        gesture_->last = cell;
    }
    return moved ? apply(document) : Result<>();
}

Result<> Toolbox::apply(Document& document) {
    if (row_of(tool_).group == ToolGroup::game) return {};
    const Gesture& gesture = *gesture_;
    const Level& level = document.settled().level;
    const Rect board = level.map.bounds();
    const std::string name(row_of(tool_).label);
    const auto stroke = [&] { return repeated(level, gesture.stroke); };
    const auto area =
        gesture.erasing
            ? std::nullopt
            : std::optional(Rect::spanning(board.nearest(gesture.first), board.nearest(gesture.last)));
    switch (tool_) {
        case Tool::picker:
            if (board.contains(gesture.last)) pick(level, gesture.last);
            return {};
        case Tool::select:
        case Tool::wand:
            if (gesture.moves_selection)
                return drag_selection(
                    document, document.settled_selection().bounds().clipped(board).corner() + gesture.last -
                                  gesture.first);
            if (const bool none = document.selection().empty();
                !gesture.erasing && (tool_ == Tool::wand ? none : gesture.first != gesture.last || !none))
                document.select({shape(level, gesture.first, gesture.last), board});
            return {};
        case Tool::start:
            return document.preview(name, [&](Draft& draft) {
                if (gesture.erasing) return draft.level.start.reset();
                set_start(draft.level, board.nearest(gesture.first));
                draft.off_board.lists.erase({ThingType::start});
                draft.level.heading = heading_of_drag(gesture.first, gesture.last).value_or(level.heading);
            });
        case Tool::start_area:
            return document.preview(name, [&](Draft& draft) {
                draft.level.start_area = area;
                if (area) draft.level.start.reset();
            });
        case Tool::rival:
            if (!gesture.erasing) return drag_rival(document, gesture);
            return document.preview("Remove rival",
                                    [&](Draft& draft) { erase_touched(draft, stroke(), ThingType::rival); });
        case Tool::spawn_area:
            if (level.items.empty()) return {};
            return document.preview(name, [&](Draft& draft) {
                draft.level.items[std::min<std::size_t>(options.item_kind, level.items.size() - 1)].area =
                    area;
            });
        case Tool::item:
            if (gesture.erasing)
                return document.preview("Remove items", [&](Draft& draft) {
                    erase_touched(draft, stroke(), ThingType::placed_item);
                });
            return document.preview(name, [&](Draft& draft) { return place_items(draft, stroke()); });
        case Tool::path: return paths_.drag(document, path_options(), gesture.last);
        case Tool::portal:
            if (gesture.erasing)
                return document.preview("Remove portal", [&](Draft& draft) {
                    erase_touched(draft, stroke(), ThingType::portal);
                });
            if (!portal_from_) portal_from_ = mouth_at(level, gesture.first).corner();
            return {};
        default: break;
    }
    const bool erases = gesture.erasing || tool_ == Tool::eraser;
    const bool strokes = row_of(tool_).freehand;
    const Patch patch = strokes ? gesture.stroke : shape(level, gesture.first, gesture.last);
    if (!erases) return paint_patch(document, patch);
    return document.preview("Erase", [&](Draft& draft) {
        paint_tiles(draft.level, repeated(level, patch), Tile::empty);
        if (strokes) erase_touched(draft, stroke());
    });
}

Result<> Toolbox::release(Document& document) {
    const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
    if (!gesture) return {};
    document.commit();
    if (tool_ == Tool::path) return paths_.release(document, path_options(), gesture->last);
    if (tool_ == Tool::picker) tool_ = before_picker_;
    // A portal is drawn by one drag, or by a click on each end.
    else if (tool_ == Tool::portal && portal_from_ && !portal_begun()->contains(gesture->last)) {
        const Cell to = mouth_at(document.level(), gesture->last).corner();
        const Cell from = *std::exchange(portal_from_, std::nullopt);
        return document.edit("Portal", [&](Draft& draft) { return add_portal(draft, from, to); });
    }
    return {};
}

void Toolbox::cancel(Document& document) {
    const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt);
    if (gesture) document.cancel();
    if (gesture && gesture->moves_selection) return;
    if (!portal_from_) document.select({});
    portal_from_.reset();
    paths_.cancel();
}

}  // namespace snakelab
