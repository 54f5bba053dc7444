#include "engine/analysis/solution.hpp"

#include <fmt/format.h>

#include "engine/base/text.hpp"

namespace snakelab {
namespace {

std::string why_no_win(const Solution& solution) {
    const WinSearch& search = solution.search;
    const std::string states = counted(search.states, "state");
    const std::string bound = search.least_moves > 1 && solution.complete
                                  ? fmt::format("; no win has fewer than {} moves", search.least_moves)
                                  : "";
    switch (search.end) {
        case SearchEnd::won: break;
        case SearchEnd::exhausted:
            return solution.complete
                       ? fmt::format("every way was tried ({})", states)
                       : "no game of whole ticks wins, and those that step_on_key cuts short are not tried";
        case SearchEnd::stopped: return fmt::format("out of time after {}{}", states, bound);
        case SearchEnd::out_of_memory: return fmt::format("out of memory after {}{}", states, bound);
        case SearchEnd::out_of_moves: return "a win would take more moves than a replay holds";
    }
    return {};
}

std::string seed_clause(const Solution& solution) {
    return solution.for_every_seed ? "" : fmt::format(" with seed {}", solution.seed);
}

}  // namespace

std::string why_unwinnable(const Proofs& proofs) {
    if (!proofs.all_goals || proofs.filling.empty()) return {};
    std::vector<std::string> reasons = proofs.goals;
    reasons.push_back("the board cannot be filled: " + proofs.filling);
    return fmt::format("{}", fmt::join(reasons, "; "));
}

Solution solve(const Rules& rules, std::uint64_t seed, std::size_t most_bytes, const std::stop_token& stop) {
    if (rules.has_rivals())
        return {.seed = seed,
                .for_every_seed = true,
                .complete = false,
                .reason = "the search does not apply to a level with rivals, whose moves are their own"};
    if (std::string proof = why_unwinnable(find_proofs(rules, survey(rules.board(), rules.level())));
        !proof.empty())
        return {
            .result = Solvable::impossible, .seed = seed, .for_every_seed = true, .reason = std::move(proof)};
    Solution solution{.seed = seed,
                      .for_every_seed = !depends_on_seed(rules),
                      .complete = search_is_complete(rules),
                      .search = search_for_win(rules, seed, {most_bytes, max_recorded_ticks}, stop)};
    if (solution.search.end == SearchEnd::won) solution.result = Solvable::solved;
    if (solution.search.end == SearchEnd::exhausted && solution.complete)
        solution.result = Solvable::impossible;
    solution.reason = why_no_win(solution);
    return solution;
}

Recording recording_of(const Level& level, const Solution& solution) {
    Recording recording{.level = level, .opening = {solution.seed}, .player = std::string(solver_name)};
    for (const Heading key : solution.search.keys) recording.add_tick(std::array{Press{key}});
    return recording;
}

std::string describe_fewest(const Solution& solution) {
    return fmt::format("the fewest {}{}", solution.complete ? "possible" : "in whole ticks",
                       seed_clause(solution));
}

std::string describe(const Solution& solution) {
    if (solution.result == Solvable::solved)
        return fmt::format("Solved in {}, {}", counted(solution.moves(), "move"), describe_fewest(solution));
    return fmt::format("{}{}: {}", solution.result == Solvable::impossible ? "Impossible" : "Gave up",
                       seed_clause(solution), solution.reason);
}

std::optional<ParRemark> judge_par(const Level& level, const Solution& solution) {
    if (!level.par || solution.result == Solvable::impossible) return std::nullopt;
    const int par = *level.par;
    if (par < solution.search.least_moves && solution.complete)
        return ParRemark{true, fmt::format("Par {} cannot be reached{}", par, seed_clause(solution))};
    if (solution.result != Solvable::solved || par < solution.moves()) return std::nullopt;
    if (par == solution.moves()) return ParRemark{false, fmt::format("Par {} matches the solution", par)};
    return ParRemark{true, fmt::format("Par {} can be beaten by {}{}", par,
                                       counted(par - solution.moves(), "move"), seed_clause(solution))};
}

}  // namespace snakelab
