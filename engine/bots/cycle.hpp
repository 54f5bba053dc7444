#pragma once

#include <stop_token>

#include "engine/bots/bot.hpp"

namespace snakelab {

/// A closed tour of one zone of a board.
struct Cycle {
    Zone zone = no_zone;
    Route moves;
    /// Where the zone has one cell too many for a tour (odd by odd), that cell. The tour may pass through
    /// it in place of `twin`, the cell diagonally next to it.
    Index spare = 0;
    Index twin = 0;
};

/// The search is bounded by work and not by time, so that it ends the same way on every machine. Not finding
/// a cycle does not prove that there is none.
std::optional<Cycle> find_cycle(const Board& board, Zone zone, const std::stop_token& stop = {});

}  // namespace snakelab
