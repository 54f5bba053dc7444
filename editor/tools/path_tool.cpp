#include "editor/tools/path_tool.hpp"

#include <utility>

#include "editor/tools/path_shapes.hpp"

namespace snakelab {
namespace {

Result<> check_clear(const Level& level, const ItemPath& path) {
    const std::string obstacle = path.empty() ? "" : obstacle_on(level, path);
    if (obstacle.empty()) return {};
    return fail("a path cannot go through " + obstacle);
}

/// The last drawn of those with a point at `cell`, or else of those that pass it; empty if there is none.
ItemPath path_at(const ItemKind& kind, Cell cell) {
    ItemPath found;
    for (const ItemPath& path : kind.paths)
        if (passes(path, cell)) found = path;
    for (const ItemPath& path : kind.paths)
        if (std::ranges::count(path, cell) > 0) found = path;
    return found;
}

std::size_t point_at(const ItemPath& path, Cell cell) { return std::ranges::find(path, cell) - path.begin(); }

ItemPath image_of(ItemPath path, const Transform& transform) {
    for (Cell& cell : path) cell = transform(cell);
    return path;
}

/// Puts `path` in place of `old`, and each of its mirror images in place of that of `old`. Either may be
/// empty. An image that is not clear is left as it was.
Result<> replace_path(Draft& draft, PathTool::Options options, const ItemPath& old, const ItemPath& path) {
    Level& level = draft.level;
    if (Result<> clear = check_clear(level, path); !clear) return clear;
    Things things = things_of(level, draft.comments);
    std::vector<Thing>& list = things[{ThingType::path, level.items[options.item_kind].name}];
    std::vector<ItemPath> unchanged = level.items[options.item_kind].paths;
    const bool adds = std::ranges::count(unchanged, old) == 0;
    for (const Mirror mirror : mirrors_of(options.symmetry)) {
        const Transform transform = mirror.on(level.map.bounds().size());
        const ItemPath image = image_of(path, transform);
        if (!check_clear(level, image)) continue;
        if (adds) {
            if (std::ranges::count(list, image, path_of) == 0) list.push_back({waypoints_of(image)});
        } else if (const auto was = std::ranges::find(unchanged, image_of(old, transform));
                   was != unchanged.end()) {
            list[was - unchanged.begin()].places = waypoints_of(image);
            was->clear();
        }
    }
    std::erase_if(list, [](const Thing& thing) { return thing.places.empty(); });
    set_things(level, draft.comments, things);
    return {};
}

}  // namespace

Result<> PathTool::press(Document& document, Options options, Cell cell, bool erasing) {
    const Level& level = document.level();
    press_ = Press::nothing;
    pressed_ = cell;
    if (level.items.empty()) return fail("this level has no item kinds; add one in the Items tab");
    if (erasing) return remove_at(document, options, cell);
    if (!begun_.empty()) {
        press_ = Press::continues;
        return {};
    }
    if (!level.map.bounds().contains(cell)) return {};
    if (Result<> clear = check_clear(level, {cell}); !clear) return clear;
    kind_ = options.item_kind;
    held_ = path_at(level.items[options.item_kind], cell);
    press_ = held_.empty() ? Press::begins : Press::holds;
    if (held_.empty()) begun_ = {cell};
    return {};
}

Result<> PathTool::remove_at(Document& document, Options options, Cell cell) {
    if (!begun_.empty()) {
        begun_.pop_back();
        return {};
    }
    const ItemPath old = path_at(document.level().items[options.item_kind], cell);
    if (old.empty()) return {};
    const std::size_t point = point_at(old, cell);
    const ItemPath rest = point < old.size() ? without_point(old, point) : ItemPath{};
    return document.preview(rest.empty() ? "Remove path" : "Remove path point",
                            [&](Draft& draft) { return replace_path(draft, options, old, rest); });
}

Result<> PathTool::drag(Document& document, Options options, Cell cell) {
    if (press_ == Press::holds && cell != pressed_) press_ = Press::drags;
    if (press_ != Press::drags || document.settled().level.items.empty()) return {};
    cell = document.level().map.bounds().nearest(cell);
    const std::size_t point = point_at(held_, pressed_);
    const bool whole = point == held_.size();
    const ItemPath moved =
        whole ? image_of(held_, Transform::move(cell - pressed_)) : with_point_moved(held_, point, cell);
    return document.preview(whole ? "Move path" : "Move path point",
                            [&](Draft& draft) { return replace_path(draft, options, held_, moved); });
}

Result<> PathTool::go_on_to(const Level& level, Cell cell) {
    ItemPath longer = extended(level, begun_, cell);
    return check_clear(level, longer).transform([&] { begun_ = std::move(longer); });
}

Result<> PathTool::release(Document& document, Options options, Cell cell) {
    const Level& level = document.level();
    cell = level.map.bounds().nearest(cell);
    switch (std::exchange(press_, Press::nothing)) {
        case Press::holds:
            // A click on the end of a path goes on with it, and anywhere else it begins another.
            if (is_loop(held_) || held_.back() != cell) held_.clear();
            begun_ = held_.empty() ? ItemPath{cell} : held_;
            return {};
        case Press::begins:
            if (cell == pressed_) return {};
            return go_on_to(level, cell).and_then([&] { return finish(document, options); });
        case Press::continues:
            if (cell == begun_.back()) return finish(document, options);
            return go_on_to(level, cell).and_then([&] {
                return is_loop(begun_) ? finish(document, options) : Result<>();
            });
        default: return {};
    }
}

Result<> PathTool::finish(Document& document, Options options) {
    options.item_kind = kind_;
    if (begun_.size() < 2 || kind_ >= std::ssize(document.level().items)) {
        cancel();
        return {};
    }
    return document.edit("Path", [&](Draft& draft) { return replace_path(draft, options, held_, begun_); })
        .transform([&] { cancel(); });
}

}  // namespace snakelab
