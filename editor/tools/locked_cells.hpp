#pragma once

#include "editor/document/cell_set.hpp"

namespace snakelab {

/// The cells that generators and advice leave as they are. They belong to the open level, but are not saved.
class LockedCells {
public:
    void lock(const CellSet& cells) { set(cells, 1); }
    void unlock(const CellSet& cells) { set(cells, 0); }
    void unlock_all() { runs_.clear(); }

    bool empty() const { return runs_.empty(); }
    int count() const;
    /// Pieces of rows, which do not overlap.
    const Patch& runs() const { return runs_; }

private:
    void set(const CellSet& cells, std::uint8_t locked);

    Patch runs_;
};

}  // namespace snakelab
