#pragma once

#include "engine/analysis/proofs.hpp"
#include "engine/bots/solver.hpp"
#include "engine/history/recording.hpp"

namespace snakelab {

enum class Solvable : std::uint8_t { solved, impossible, gave_up };
inline constexpr std::array<std::string_view, 3> solvable_names{"solved", "impossible", "gave_up"};

/// For `Recording::player`.
inline constexpr std::string_view solver_name = "solver";

/// What the solver makes of a level with one seed.
struct Solution {
    Solvable result = Solvable::gave_up;
    std::uint64_t seed = 1;
    bool for_every_seed = false;
    /// False if the search has left out games with early keys: see `search_is_complete`.
    bool complete = true;
    WinSearch search;
    std::string reason;  ///< Why it is impossible, or why the solver gave up.

    Tick moves() const { return std::ssize(search.keys); }
};

/// Why no game of the level can be won, whatever the seed; empty if the proofs leave a way open.
std::string why_unwinnable(const Proofs& proofs);

/// It gives up on a level with rivals.
Solution solve(const Rules& rules, std::uint64_t seed, std::size_t most_bytes = usual_search_bytes,
               const std::stop_token& stop = {});
/// The winning game, of a level that was solved.
Recording recording_of(const Level& level, const Solution& solution);

/// What is claimed for the moves of a solution, such as "the fewest possible with seed 3".
std::string describe_fewest(const Solution& solution);
/// Such as "Solved in 12 moves, the fewest possible".
std::string describe(const Solution& solution);

struct ParRemark {
    bool is_problem = false;
    std::string text;
};
/// How `goal.par` stands to the fewest moves; none if there is no par, or nothing is known.
std::optional<ParRemark> judge_par(const Level& level, const Solution& solution);

}  // namespace snakelab
