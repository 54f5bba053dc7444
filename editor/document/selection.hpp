#pragma once

#include "editor/document/cell_set.hpp"
#include "editor/document/draft.hpp"

namespace snakelab {

/// Some cells of a level. It holds their tiles, and each place of a thing that lies wholly on them.
struct Piece {
    Draft source;
    CellSet cells;
    bool plain_text = false;  ///< It came from outside, as map text and no more.
};

/// The chosen cells. A value that is cheap to copy, so that the history can keep one with each step.
///
/// Once moved or pasted, a selection floats until some other edit is made. Each state is then worked out
/// afresh from the level as it was, so what the selection passes over comes back, and so does the board's
/// size.
class Selection {
public:
    struct Floating {
        std::shared_ptr<const Piece> piece;
        /// What it was pasted into; none if it was lifted out of its own level.
        std::shared_ptr<const Draft> target;
        Transform transform;  ///< From the piece's level to the board.
        Cell wanted_corner;   ///< Where its top left would be if the board had no edge.
    };

    Selection() = default;
    explicit Selection(CellSet cells) : cells_(std::move(cells)) {}
    explicit Selection(const Floating& floating)
        : cells_(floating.piece->cells.transformed(floating.transform)), floating_(floating) {}

    bool empty() const { return cells_.empty(); }
    bool contains(Cell cell) const { return cells_.contains(cell); }
    Rect bounds() const { return cells_.bounds(); }
    const CellSet& cells() const { return cells_; }
    const std::optional<Floating>& floating() const { return floating_; }
    /// Ends the floating.
    void settle() { floating_.reset(); }

private:
    CellSet cells_;
    std::optional<Floating> floating_;
};

}  // namespace snakelab
