#pragma once

#include "engine/bots/cell_table.hpp"
#include "engine/bots/move_values.hpp"

namespace snakelab {

/// Finds the futures whose last move is worth something, the cheapest first.
class AimSearch {
public:
    struct Find {
        Forecast::Id future;
        MoveValue value;
    };

    AimSearch(const Rules& rules, Forecast& forecast, MoveValues& values);

    /// `width` is how often the search may come to one cell with the aims standing alike. 1 finds plain ways,
    /// a few find ways round the body and past patrols, and many find ways that wait.
    void start(Forecast::Id from, int width);
    /// None when there are no more, or when the forecast has `most_futures`.
    std::optional<Find> next(int most_futures);

private:
    struct Node {
        Forecast::Id future;
        MoveValue value;
        std::uint64_t key;
    };
    struct Arrivals {
        int count = 0;
        int depth = -1;      ///< Of the latest.
        Sides headings = 0;  ///< Of those at that depth.
        int least_age = 0;   ///< In moves, of what runs out.
    };

    void expand(int node, std::int64_t cost);
    bool admits(const Arrivals& arrivals, int depth, Heading heading, int age) const;
    bool arrive(const Node& node);
    std::uint64_t key_of(Forecast::Id future, const MoveValue& value) const;

    const Board& board_;
    Forecast& forecast_;
    MoveValues& values_;
    Forecast::Id from_ = Forecast::now;
    int width_ = 1;
    std::vector<Node> nodes_;
    std::vector<std::pair<std::int64_t, int>> open_;  ///< A heap of costs and nodes, the cheapest first.
    CellTable<Arrivals> arrivals_;
};

}  // namespace snakelab
