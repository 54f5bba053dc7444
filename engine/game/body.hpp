#pragma once

#include <bit>
#include <vector>

#include "engine/game/squares.hpp"

namespace snakelab {

/// The snake's cells, in a ring that is large enough for a full board.
struct Body {
    std::vector<Index> ring;
    std::uint32_t front = 0;  ///< One past the head. Both ends count up for ever and are masked on use.
    std::uint32_t back = 0;   ///< The tail.

    void reset(int most_cells) {
        ring.resize(std::bit_ceil(static_cast<unsigned>(most_cells)));
        front = back = 0;
    }

    std::uint32_t mask() const { return static_cast<std::uint32_t>(ring.size()) - 1; }
    int length() const { return static_cast<int>(front - back); }
    bool full() const { return front - back == ring.size(); }
    /// 0 is the head.
    Index operator[](int from_head) const { return ring[(front - 1 - from_head) & mask()]; }
    Index head() const { return (*this)[0]; }
    Index tail() const { return ring[back & mask()]; }

    /// Whether one of the first `segments` from the head on lies there.
    bool covers(Index cell, int segments) const {
        for (int i = 0; i < segments; ++i)
            if ((*this)[i] == cell) return true;
        return false;
    }

    void push_head(Index cell) { ring[front++ & mask()] = cell; }
    void push_tail(Index cell) { ring[--back & mask()] = cell; }
    Index pop_tail() { return ring[back++ & mask()]; }

    friend bool operator==(const Body& a, const Body& b) {
        if (a.length() != b.length()) return false;
        for (int i = 0; i < a.length(); ++i)
            if (a[i] != b[i]) return false;
        return true;
    }
};

}  // namespace snakelab
