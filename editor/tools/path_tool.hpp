#pragma once

#include "editor/document/document.hpp"
#include "engine/level/symmetry.hpp"

namespace snakelab {

/// Draws and edits the paths of one item kind. A new path is kept here until its last click, so that all of
/// it is one undo step.
class PathTool {
public:
    struct Options {
        int item_kind;
        Symmetry symmetry;
    };

    /// The path that is being clicked out; empty if there is none.
    const ItemPath& begun() const { return begun_; }

    /// `erasing` is the right button.
    Result<> press(Document& document, Options options, Cell cell, bool erasing);
    Result<> drag(Document& document, Options options, Cell cell);
    Result<> release(Document& document, Options options, Cell cell);
    /// Adds the begun path as it is.
    Result<> finish(Document& document, Options options);
    void cancel() { *this = {}; }

private:
    /// What the button, while it is down, is doing.
    enum class Press : std::uint8_t { nothing, begins, continues, holds, drags };

    Result<> remove_at(Document& document, Options options, Cell cell);
    Result<> go_on_to(const Level& level, Cell cell);

    ItemPath begun_;
    ItemPath held_;  ///< The level's path that is being dragged, or that the begun one continues.
    Cell pressed_;
    int kind_ = 0;  ///< Of the begun path, which keeps it if another is chosen meanwhile.
    Press press_ = Press::nothing;
};

}  // namespace snakelab
