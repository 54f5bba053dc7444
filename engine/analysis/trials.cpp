#include "engine/analysis/trials.hpp"

#include <fmt/core.h>
#include <atomic>

#include "engine/base/text.hpp"

namespace snakelab {
namespace {

/// The games of one trial that one thread plays.
struct Portion {
    Trial* trial;
    int first;
    int games;
    Batch batch;
};

double work_of(const Batch& batch, const Level& level) {
    constexpr double a_start = 50;
    constexpr double a_future = 0.4;
    const Summary summary = summarise(batch.outcomes);
    return static_cast<double>(summary.steps * (1 + std::ssize(level.rivals))) + a_start * summary.games +
           a_future * static_cast<double>(batch.futures_tried);
}

/// Ends early, with fewer games, once too many are cut off: each of those costs as much as hundreds of
/// others.
Batch play_portion(const Portion& portion, BatchPlan plan, double most_cut_off, const std::stop_token& stop) {
    plan.seed += portion.first;
    plan.games = portion.games;
    plan.threads = 1;
    plan.count_traffic = false;
    const std::stop_source give_up;
    const std::stop_callback pass_on(stop, [&] { give_up.request_stop(); });
    int cut_off = 0;
    Result<Batch> batch = run_batch(Rules(portion.trial->variant.level), plan, give_up.get_token(),
                                    [&](std::span<const Outcome> done) {
                                        cut_off += done.back().status == Status::playing ? 1 : 0;
                                        if (cut_off > 1 + most_cut_off * plan.games) give_up.request_stop();
                                    });
    return std::move(batch).value_or(Batch());
}

}  // namespace

std::string within_tolerance_of(std::string_view rate) {
    return fmt::format("within {:.3g} points of {}", 100 * target_tolerance, rate);
}

double margin_of(const Summary& summary) {
    const Range interval = summary.win_interval();
    return (interval.max - interval.min) / 2;
}

std::string rate_text(const Summary& summary) {
    const Range interval = summary.win_interval();
    return fmt::format("{:.0f}% of {} ({:.0f} to {:.0f}%)", 100 * summary.win_rate(),
                       counted(summary.games, "game"), 100 * interval.min, 100 * interval.max);
}

void play_trials(std::span<Trial* const> trials, const BatchPlan& plan, double most_cut_off,
                 const std::stop_token& stop) {
    std::vector<Portion> portions;
    for (Trial* trial : trials) {
        // Few games are played where they are costly, and those too must keep the threads busy.
        const int most = trial->work_a_game() > costly_game ? 25 : 100;
        for (int first = trial->summary.games; first < plan.games && !trial->failed; first += most)
            portions.push_back({trial, first, std::min(most, plan.games - first)});
    }

    std::atomic<std::size_t> taken = 0;
    on_threads(plan, static_cast<int>(portions.size()), [&] {
        for (std::size_t i = taken++; i < portions.size() && !stop.stop_requested(); i = taken++)
            portions[i].batch = play_portion(portions[i], plan, most_cut_off, stop);
    });

    for (const Portion& portion : portions) {
        Trial& trial = *portion.trial;
        const std::vector<Outcome>& outcomes = portion.batch.outcomes;
        trial.failed = trial.failed || std::ssize(outcomes) < portion.games;
        trial.outcomes.insert(trial.outcomes.end(), outcomes.begin(), outcomes.end());
        trial.work += work_of(portion.batch, trial.variant.level);
    }
    for (Trial* trial : trials) trial->summary = summarise(trial->outcomes);
}

}  // namespace snakelab
