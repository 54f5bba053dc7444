#pragma once

#include <stop_token>
#include <vector>

#include "engine/game/game.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

inline constexpr std::size_t usual_search_bytes = std::size_t{512} << 20;

struct SearchLimits {
    std::size_t bytes = usual_search_bytes;
    Tick moves = never;  ///< No longer win is looked for.
};

enum class SearchEnd : std::uint8_t {
    won,
    exhausted,  ///< Every state was tried.
    stopped,
    out_of_memory,
    out_of_moves,
};

struct WinSearch {
    SearchEnd end = SearchEnd::stopped;
    std::vector<Heading> keys;  ///< One for each tick of the win.
    Tick least_moves = 1;       ///< No win is shorter.
    std::int64_t states = 0;
    std::size_t bytes = 0;  ///< The most that it held.
};

/// Looks for the win with the fewest moves, among games with one key at the end of each tick. Not for a level
/// with rivals.
WinSearch search_for_win(const Rules& rules, std::uint64_t seed, const SearchLimits& limits = {},
                         const std::stop_token& stop = {});

/// Whether those are all the games that there are. Under `step_on_key` an early key shortens its tick, which
/// makes other games if a rule reads the clock.
bool search_is_complete(const Rules& rules);
/// False only if every seed gives the same game.
bool depends_on_seed(const Rules& rules);

}  // namespace snakelab
