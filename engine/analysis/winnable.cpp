#include "engine/analysis/winnable.hpp"

#include <fmt/format.h>

#include "engine/analysis/batch.hpp"

namespace snakelab {
namespace {

/// Filling more cells than this takes more ticks than a replay can hold.
constexpr int most_cells_to_fill = 16'384;

struct Attempt {
    BotKind bot;
    int games;
};

}  // namespace

Winnable can_be_won(const Rules& rules, const Checks& checks, const std::stop_token& stop) {
    const Proofs& proofs = checks.proofs;
    if (proofs.all_goals && !proofs.filling.empty()) {
        std::vector<std::string> reasons = proofs.goals;
        reasons.push_back("the board cannot be filled: " + proofs.filling);
        return {Answer::no, fmt::format("{}", fmt::join(reasons, "; "))};
    }
    if (rules.level().turn_based) return {Answer::not_found, "bots do not play a turn-based level"};
    const int cells = checks.survey.reachable;
    if (proofs.all_goals && cells > most_cells_to_fill)
        return {Answer::not_found, "filling so large a board takes more moves than a replay holds"};

    using enum BotKind;
    // On a small board, luck alone wins often enough to be worth many games.
    const int lucky = std::clamp(2'000'000 / cells / cells, 1, 2000);
    const std::vector<Attempt> attempts =
        proofs.all_goals
            ? std::vector<Attempt>{{filler, 12}, {careful, lucky}}
            : std::vector<Attempt>{{careful, 20}, {greedy, 200}, {filler, 4}, {careful, 200 + lucky}};
    for (const auto [bot, games] : attempts) {
        const BotMaker maker = *BotMaker::prepare(rules, {bot}, stop);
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
                fmt::format("{} {} on seed {}, in {} moves", name_of(bot),
                            win->cause == Cause::full ? "filled the board" : "reached the goal", win->seed,
                            win->ticks),
                std::move(recording)};
    }
    return {Answer::not_found, "no bot won in the time allowed, and nothing proves that it is impossible"};
}

}  // namespace snakelab
