#include "editor/playtest/live_fairness.hpp"

#include "engine/analysis/deadline.hpp"

namespace snakelab {

void LiveFairness::outdate() {
    worker_.cancel();
    stale_ = true;
    started_ = false;
}

void LiveFairness::show(const Result<Fairness>& result) {
    figures_ = result.value_or(Fairness{});
    refusal_ = result ? "" : result.error().cause;
    stale_ = false;
}

void LiveFairness::update(const Rules& rules, const BatchPlan& plan, double seconds) {
    if (started_ || !rules.has_rivals()) return;
    started_ = true;
    worker_.start([this, rules, plan, seconds](const Job& job) {
        constexpr std::size_t games_a_report = 50;
        std::size_t next_report = games_a_report;
        const auto post = [&](const Result<Fairness>& result) { job.post([this, result] { show(result); }); };
        const auto report = [&](std::span<const Outcome> outcomes) {
            if (outcomes.size() < next_report) return;
            post(fairness_of(rules.level(), outcomes));
            next_report = outcomes.size() + games_a_report;
        };
        post(within(seconds, job.stop, [&](const std::stop_token& stop) {
            return measure_fairness(rules, plan, stop, report);
        }));
    });
}

}  // namespace snakelab
