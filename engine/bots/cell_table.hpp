#pragma once

#include <vector>

#include "engine/game/squares.hpp"

namespace snakelab {

/// A map from a cell and a key, for a few keys a cell. Clearing it takes no time.
template <class Value>
class CellTable {
public:
    explicit CellTable(const CellIndexer& indexer) : first_(indexer.size()) {}

    void clear() { entries_.clear(); }
    /// A new one is `Value{}`. The reference holds until the next call.
    Value& at(Index cell, std::uint64_t key) {
        int& first = first_[cell];
        // A position from before the last `clear` is past the end, or at another cell's entry.
        if (first < 0 || first >= std::ssize(entries_) || entries_[first].cell != cell) first = -1;
        for (int entry = first; entry >= 0; entry = entries_[entry].next)
            if (entries_[entry].key == key) return entries_[entry].value;
        entries_.push_back({key, cell, first, {}});
        first = static_cast<int>(entries_.size()) - 1;
        return entries_.back().value;
    }

private:
    struct Entry {
        std::uint64_t key;
        Index cell;
        int next;
        Value value;
    };

    std::vector<int> first_;
    std::vector<Entry> entries_;
};

}  // namespace snakelab
