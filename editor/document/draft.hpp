#pragma once

#include "engine/base/transform.hpp"
#include "engine/level/comment.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {

/// One state of a document: the level, and what goes with it without being part of it.
struct Draft {
    Level level;
    Comments comments;
    OffBoard off_board;
    /// All the shifts, flips and turns of the whole board so far, for what has to follow them.
    Transform moved;

    bool saves_as(const Draft& other) const { return level == other.level && comments == other.comments; }
};

void resize(Draft& draft, Cell size, Anchor anchor = {});
void shift(Draft& draft, Cell by);
/// Moves, flips or turns everything, onto a board of `size`.
void reframe(Draft& draft, const Transform& transform, Cell size);
Result<> change_setting(Draft& draft, const Setting& setting, Value value, Anchor anchor = {});

/// Adds a copy of `kind`, under a free name.
void add_item_kind(Draft& draft, ItemKind kind);
/// Refuses while the formulas of anything else name it.
Result<> remove_item_kind(Draft& draft, int kind);
void remove_portal(Draft& draft, int portal);
void remove_rival(Draft& draft, int rival);

/// What has kept a block off its cells.
struct KeptClear {
    bool path = false;
    bool rival = false;
};
/// Changes tiles by `change(Tiles&)`. The start's tile stays empty, and no block goes on a path or a rival.
KeptClear edit_tiles(Level& level, const std::function<void(Tiles&)>& change);

void set_start(Level& level, Cell cell);
// These two leave the level's own tile kinds alone.
void set_border(Level& level, Tile tile);
void invert(Level& level);
/// Removes tiles, portals, placed items, paths and rivals.
void clear_layout(Draft& draft);

}  // namespace snakelab
