#pragma once

#include "editor/document/document.hpp"
#include "editor/tools/path_tool.hpp"
#include "editor/tools/shapes.hpp"
#include "editor/tools/tool_table.hpp"

namespace snakelab {

inline constexpr int max_brush_size = 32;

struct ToolOptions {
    Tile ink = Tile::block;
    int size = 1;
    bool filled = false;
    Symmetry symmetry = Symmetry::none;
    int item_kind = 0;
    int rival = 0;  ///< The one that the Rivals tab shows, and whose keys a new one takes.
    int portal_side = 1;
    bool two_way = true;
    Anchor anchor;

    friend bool operator==(const ToolOptions&, const ToolOptions&) = default;
};

/// The heading that best fits a drag; none if it has not left its cell.
std::optional<Heading> heading_of_drag(Cell from, Cell to);

/// Turns pointer gestures on the board into edits. A gesture is previewed in the document as it goes.
class Toolbox {
public:
    ToolOptions options;

    Tool tool() const { return tool_; }
    void choose(Document& document, Tool tool);
    /// Chooses the tile to paint and to show in the Tiles tab, and the brush unless the tool paints already.
    void paint_with(Document& document, Tile tile);

    /// `erasing` is the right button.
    Result<> press(Document& document, Cell cell, bool erasing);
    /// Takes every cell that the pointer has passed since the last call.
    Result<> drag(Document& document, std::span<const Cell> path);
    Result<> release(Document& document);
    /// Takes back the gesture, or else a half-placed portal or path, or else the selection.
    void cancel(Document& document);
    /// Keeps the chosen tile, item kind and rival among those that the level has.
    void follow_edit(const Level& level);
    bool in_gesture() const { return gesture_.has_value(); }

    /// The cells that a press at `cell` would act on.
    Patch preview(const Level& level, Cell cell) const { return repeated(level, shape(level, cell, cell)); }
    /// The first end of a portal that waits for its second.
    std::optional<Rect> portal_begun() const;
    /// The path that is being clicked out; empty if there is none.
    const ItemPath& path_begun() const { return paths_.begun(); }

private:
    struct Gesture {
        Cell first;
        Cell last;
        bool erasing;
        Patch stroke;
        bool moves_selection = false;
        int like = 0;  ///< The rival that was chosen before it.
    };

    Result<> apply(Document& document);
    Patch shape(const Level& level, Cell first, Cell last) const;
    /// With its mirror images, for a tool that follows the symmetry.
    Patch repeated(const Level& level, const Patch& patch) const;
    Result<> paint_patch(Document& document, const Patch& patch) const;
    PathTool::Options path_options() const { return {options.item_kind, options.symmetry}; }
    Rect mouth_at(const Level& level, Cell cell) const;
    void pick(const Level& level, Cell cell);
    Result<> place_items(Draft& draft, const Patch& patch) const;
    Result<> add_portal(Draft& draft, Cell from, Cell to) const;
    Result<> drag_rival(Document& document, const Gesture& gesture);

    Tool tool_ = Tool::brush;
    Tool before_picker_ = Tool::brush;
    std::optional<Gesture> gesture_;
    std::optional<Cell> portal_from_;
    PathTool paths_;
};

}  // namespace snakelab
