#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace snakelab {

/// Union-find over the numbers from 0, with path halving. A set's root is its smallest member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count = 0) { reset(count); }

    /// Puts each of `count` members in a set of its own.
    void reset(std::size_t count) {
        parents_.resize(count);
        std::iota(parents_.begin(), parents_.end(), 0);
    }
    /// Adds a member in a set of its own, and returns it.
    int add() { return parents_.emplace_back(static_cast<int>(parents_.size())); }

    int root(int member) {
        while (parents_[member] != member) member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    bool joined(int a, int b) { return root(a) == root(b); }
    void join(int a, int b) {
        a = root(a);
        b = root(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<int> parents_;
};

}  // namespace snakelab
