#include <fmt/core.h>

#include "editor/playtest/live_difficulty.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

/// The rivals come back at once, so that there are three nearly all the time.
Level with_three_rivals(Level level) {
    level.rivals = {{{31, 6}, Heading::down, 3, "regular", 0},
                    {{31, 23}, Heading::left, 3, "regular", 0},
                    {{8, 23}, Heading::up, 3, "regular", 0}};
    return level;
}

/// The least of a few runs, on one thread.
double batch_seconds_a_tick(const Level& level) {
    const Rules rules(level);
    std::vector<double> runs;
    for (int run = 0; run < 3; ++run) {
        Tick ticks = 0;
        const double seconds =
            seconds_for([&] { ticks = summarise(must(run_batch(rules, {.threads = 1})).outcomes).steps; });
        runs.push_back(seconds / static_cast<double>(ticks));
    }
    return quantile(runs, 0);
}

std::vector<double> seconds_to_first_figures(const Level& level) {
    ResultQueue results;
    LiveDifficulty difficulty(results);
    std::vector<double> waits;
    for (int edit = 0; edit < 20; ++edit) {
        const double wait = seconds_for([&] {
            difficulty.set_level(Rules(with(level, {"speed.start=" + std::to_string(20 + edit % 2)})));
            difficulty.update(true);
            eventually([&] { return results.deliver(), !difficulty.stale(); });
        });
        waits.push_back(wait);
    }
    return waits;
}

}  // namespace

void compare_rival_batches() {
    Level level = with(sized(40, 30), {"speed.start=20"});
    level.start = {8, 6};
    for (const int food : {1, 4}) {
        level.items.assign(1, plain_food());
        level.items[0].keep = std::to_string(food);
        const double alone = batch_seconds_a_tick(level);
        const double among = batch_seconds_a_tick(with_three_rivals(level));
        const std::vector<double> waits = seconds_to_first_figures(with_three_rivals(level));
        fmt::print(
            "1,000 regular games on 40×30 with {} food: {:.0f} ns a tick alone, {:.0f} ns against three "
            "rivals ({:.2f} times). First figures after {:.0f} ms, and {:.0f} ms at most\n",
            food, alone * 1e9, among * 1e9, among / alone, 1000 * quantile(waits, 0.5),
            1000 * quantile(waits, 1));
    }
}

}  // namespace snakelab
