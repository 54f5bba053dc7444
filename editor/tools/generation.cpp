#include "editor/tools/generation.hpp"

namespace snakelab {

namespace {

Map with_cells_of(const Map& old, const Patch& locked, Map map) {
    map.edit([&](Tiles& tiles) {
        for (const Rect rect : locked)
            for_each_cell(rect.clipped(old.bounds()), [&](Cell cell) { tiles[cell] = old[cell]; });
    });
    return map;
}

std::string remark_on(const Map& map) {
    const Tiles tiles = map.tiles();
    if (std::ranges::count(tiles.values(), Tile::block) > 0) return {};
    return "This gives no blocks. They keep away from the snakes, portals, placed items, paths and your own "
           "tiles. "
           "Try another scale, density or seed.";
}

}  // namespace

void Generation::begin(Document& document) {
    if (open_) return;
    document.commit();
    open_ = true;
}

void Generation::follow_edit() {
    if (open_ && !editing_) close();
}

void Generation::update(Document& document, Symmetry symmetry, const Patch& locked) {
    recipe.symmetry = symmetry;
    if (open_ && previewing_ != document.in_gesture()) close();
    if (!open_ || shown_ == recipe) return;
    shown_ = recipe;
    worker_.start(
        [this, &document, level = document.settled().level, wanted = recipe, locked](const Job& job) {
            job.post([this, &document, map = with_cells_of(level.map, locked, generate(level, wanted))] {
                editing_ = true;
                const Result<> shown = document.preview(
                    std::string(generator_names[static_cast<int>(recipe.generator)]), [&](Draft& draft) {
                        draft.level.map = map;
                        draft.off_board.canvas.reset();
                        draft.off_board.origin = {};
                    });
                problem_ = shown ? remark_on(map) : "This layout cannot be used: " + shown.error().describe();
                editing_ = false;
                previewing_ = document.in_gesture();
            });
        });
}

void Generation::close() {
    worker_.cancel();
    open_ = previewing_ = false;
    shown_.reset();
    problem_.clear();
}

void Generation::apply(Document& document) {
    if (previewing_) document.commit();
    close();
}

void Generation::cancel(Document& document) {
    if (previewing_) document.cancel();
    close();
}

}  // namespace snakelab
