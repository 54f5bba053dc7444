#pragma once

#include "editor/document/cell_set.hpp"
#include "editor/document/draft.hpp"

namespace snakelab {

/// The cells that generators and advice leave as they are. They belong to the open level, but are not saved.
class LockedCells {
public:
    void lock(const CellSet& cells) { set(cells, 1); }
    void unlock(const CellSet& cells) { set(cells, 0); }
    void unlock_all();
    /// Moves the locks as the whole board has moved since the last call. Any other change of size unlocks
    /// all, and the error says so.
    Result<> follow_edit(const Draft& draft);

    bool empty() const { return runs_.empty(); }
    int count() const;
    /// Pieces of rows, which do not overlap.
    const Patch& runs() const { return runs_; }

private:
    void set(const CellSet& cells, std::uint8_t locked);

    Patch runs_;
    std::vector<Cell> off_board_;  ///< They come back with their tiles.
    // Of the draft that was last followed.
    Transform moved_;
    Rect board_;
};

}  // namespace snakelab
