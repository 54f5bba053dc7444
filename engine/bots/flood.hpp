#pragma once

#include <vector>

#include "engine/bots/bot.hpp"

namespace snakelab {

/// A breadth-first search from some heads at once, over the board as it is, that goes only as far as it is
/// asked.
class Flood {
public:
    struct Arrival {
        std::uint32_t search = 0;
        Index from = 0;
        int moves = 0;
        Heading heading = Heading::up;
        std::uint8_t snake = 0;  ///< Whose head is there first.
    };

    explicit Flood(const Board& board) : board_(board) {}

    /// The game must stay as it is until the next call.
    void start(const Game& game, bool bodies_stop_it);
    /// Of heads that are equally near to a cell, the one that was added first takes it.
    void add_head(const Snake& snake);
    /// Null if no head gets there, and perhaps if that takes more than `most_moves`.
    const Arrival* arrival(Index cell, int most_moves = max_cells);
    /// To a cell that has an arrival.
    Route route_to(Index cell) const;

private:
    const Board& board_;
    const Game* game_ = nullptr;
    bool bodies_stop_it_ = false;
    std::uint32_t search_ = 0;
    std::vector<Arrival> arrivals_;  ///< By `Index`, from the first search on.
    std::vector<Index> queue_;
    std::size_t next_ = 0;
};

}  // namespace snakelab
