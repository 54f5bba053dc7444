#include "engine/analysis/fairness.hpp"

namespace snakelab {

Level contest_of_starts(Level level) {
    for (Rival& rival : level.rivals) {
        rival.player = "human";
        rival.respawn_ms.reset();
        rival.remains.clear();
    }
    if (!level.has_goal()) level.goal_when = "rivals == 0";
    return level;
}

Fairness fairness_of(const Level& level, std::span<const Outcome> outcomes) {
    Fairness fairness{.games = static_cast<int>(outcomes.size()),
                      .wins = std::vector<int>(1 + level.rivals.size())};
    for (const Outcome& outcome : outcomes) {
        for (int snake = 0; int& wins : fairness.wins) wins += has(outcome.winners, snake++) ? 1 : 0;
        fairness.draws += outcome.winners == 0 ? 1 : 0;
    }
    return fairness;
}

Result<Fairness> measure_fairness(const Rules& rules, BatchPlan plan, const std::stop_token& stop,
                                  const BatchProgress& progress) {
    plan.count_traffic = false;
    return run_batch(Rules(contest_of_starts(rules.level()), &rules), plan, stop, progress)
        .transform([&](const Batch& batch) { return fairness_of(rules.level(), batch.outcomes); });
}

}  // namespace snakelab
