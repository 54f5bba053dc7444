#include "engine/analysis/winnable.hpp"

#include <fmt/format.h>

#include "engine/analysis/batch.hpp"
#include "engine/analysis/solution.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

/// Filling more cells than this takes more ticks than a replay can hold.
constexpr int most_cells_to_fill = 16'384;
/// On a larger board, the solver seldom gets far in a game that bots cannot win.
constexpr int most_cells_to_search = 256;

struct Attempt {
    BotKind bot;
    int games;
};

Winnable ask_solver(const Rules& rules, const std::stop_token& stop, std::size_t most_bytes) {
    constexpr std::uint64_t most_seeds = 8;
    for (std::uint64_t seed = 1; seed <= most_seeds; ++seed) {
        const Solution solution = solve(rules, seed, most_bytes, stop);
        if (solution.result == Solvable::solved)
            return {Answer::yes,
                    fmt::format("the solver won on seed {}, in {}", seed, counted(solution.moves(), "move")),
                    recording_of(rules.level(), solution)};
        if (solution.result == Solvable::gave_up)
            return {Answer::not_found, "the solver gave up: " + solution.reason};
        if (solution.for_every_seed) return {Answer::no, solution.reason};
    }
    return {Answer::not_found, fmt::format("seeds 1 to {} cannot be won, but another might be", most_seeds)};
}

Winnable ask_bots(const Rules& rules, const Checks& checks, const std::stop_token& stop) {
    const Proofs& proofs = checks.proofs;
    const int cells = checks.survey.reachable;
    if (proofs.all_goals && cells > most_cells_to_fill && !rules.has_rivals())
        return {Answer::not_found, "filling so large a board takes more moves than a replay holds"};

    using enum BotKind;
    // On a small board, luck alone wins often enough to be worth many games.
    const int lucky = std::clamp(2'000'000 / cells / cells, 1, 2000);
    const std::vector<Attempt> attempts =
        rules.has_rivals()
            ? std::vector<Attempt>{{careful, 20}, {hunter, 20}, {greedy, 100}, {careful, 100 + lucky}}
        : proofs.all_goals
            ? std::vector<Attempt>{{filler, 12}, {careful, lucky}}
            : std::vector<Attempt>{{careful, 20}, {greedy, 200}, {filler, 4}, {careful, 200 + lucky}};
    for (const auto [bot, games] : attempts) {
        const Result<BotMaker> prepared = BotMaker::prepare(rules, {bot}, stop);
        if (!prepared) return {Answer::not_found, prepared.error().cause};
        const BotMaker& maker = *prepared;
        std::optional<Outcome> win;
        std::stop_source enough;
        const std::stop_callback pass_on(stop, [&] { enough.request_stop(); });
        run_batch(rules, maker, {.games = games, .threads = 1}, enough.get_token(),
                  [&](std::span<const Outcome> played) {
                      if (played.back().status != Status::won || played.back().ticks > max_recorded_ticks)
                          return;
                      win = played.back();
                      enough.request_stop();
                  });
        if (!win) continue;
        Recording recording = record_game(rules, maker, win->seed, stop);
        if (recording.ticks != win->ticks) break;
        return {Answer::yes,
                fmt::format("{} {} on seed {}, in {}", name_of(bot),
                            win->cause == Cause::full ? "filled the board" : "reached the goal", win->seed,
                            counted(win->ticks, "move")),
                std::move(recording)};
    }
    return {Answer::not_found, "no bot won in the time allowed, and nothing proves that it is impossible"};
}

}  // namespace

Winnable can_be_won(const Rules& rules, const Checks& checks, const std::stop_token& stop,
                    std::size_t solver_bytes) {
    if (std::string proof = why_unwinnable(checks.proofs); !proof.empty())
        return {Answer::no, std::move(proof)};
    if (rules.level().turn_based && rules.has_rivals())
        return {Answer::not_found,
                "bots do not play a turn-based level, and the solver does not apply with rivals"};
    if (rules.level().turn_based) return ask_solver(rules, stop, solver_bytes);
    Winnable by_bots = ask_bots(rules, checks, stop);
    if (by_bots.answer == Answer::yes || rules.has_rivals() || checks.survey.reachable > most_cells_to_search)
        return by_bots;
    // Most such games have no end of states, so this is only a short look.
    Winnable by_solver = ask_solver(rules, stop, solver_bytes / 16);
    if (by_solver.answer == Answer::not_found) by_solver.reason = "no bot won, and " + by_solver.reason;
    return by_solver;
}

}  // namespace snakelab
