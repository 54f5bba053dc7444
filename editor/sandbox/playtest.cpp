#include "editor/sandbox/playtest.hpp"

#include "editor/sandbox/scores.hpp"
#include "engine/analysis/deadline.hpp"

namespace snakelab {
namespace {

using Clock = std::chrono::steady_clock;
constexpr double proof_seconds = 5;
constexpr double a_day = 86'400;

template <class T>
std::shared_ptr<const T> shared(T value) {
    return std::make_shared<const T>(std::move(value));
}

}  // namespace

Figures Figures::of(std::span<const Outcome> outcomes) {
    constexpr int bars = 28;
    constexpr int points = 80;
    return {{outcomes.begin(), outcomes.end()},
            summarise(outcomes),
            score_histogram(outcomes, bars),
            duration_histogram(outcomes, bars),
            survival_curve(outcomes, points)};
}

void Playtest::update(const Rules& rules, bool proving) {
    const bool changed = !rules_ || rules_->level() != rules.level();
    const bool edited = changed && (!rules_ || essence_of(rules_->level()) != essence_of(rules.level()));
    if (changed) rules_ = rules;
    if (edited) {
        checks_current_ = proof_started_ = false;
        prover_.cancel();
        winnable_.reset();
        checker_.start([this, rules = *rules_](const Errand& errand) {
            errand.post([this, checks = shared(check_level(rules))] {
                checks_ = checks;
                checks_current_ = true;
                ++revision_;
            });
        });
    }
    if (const bool replanned = std::exchange(played_plan_, plan) != plan; edited || replanned) {
        start_batch(unasked_seconds);
        if (replanned && baseline_rules_) start_baseline();
    }
    if (!proving || !checks_current_ || playing() || std::exchange(proof_started_, true)) return;
    prover_.start([this, rules = *rules_, checks = checks_](const Errand& errand) {
        const auto prove = [&](const std::stop_token& stop) { return can_be_won(rules, *checks, stop); };
        errand.post([this, found = shared(within(proof_seconds, errand.stop, prove))] { winnable_ = found; });
    });
}

void Playtest::finish_batch() {
    start_batch(a_day);
    if (baseline_rules_) start_baseline();
}

void Playtest::start_batch(double seconds) {
    stale_ = true;
    player_.start([this, rules = *rules_, wanted = plan, seconds](const Errand& errand) {
        const auto show = [&](std::span<const Outcome> outcomes) {
            errand.post([this, figures = shared(Figures::of(outcomes))] {
                figures_ = figures;
                stale_ = false;
                ++revision_;
            });
        };
        auto next_report = Clock::now() + std::chrono::milliseconds(25);
        const auto report = [&](std::span<const Outcome> outcomes) {
            if (Clock::now() < next_report) return;
            show(outcomes);
            next_report = Clock::now() + std::chrono::milliseconds(120);
        };
        Result<Batch> batch = within(seconds, errand.stop, [&](const std::stop_token& stop) {
            return run_batch(rules, wanted, stop, report);
        });
        if (!batch) batch = Batch{.caveat = batch.error().cause};
        errand.post([this, traffic = shared(std::move(batch->traffic)), caveat = batch->caveat] {
            traffic_ = traffic;
            caveat_ = caveat;
        });
        show(batch->outcomes);
    });
}

void Playtest::pin_baseline() {
    baseline_rules_ = rules_;
    baseline_ = figures_;
    baseline_player_.cancel();
    if (playing()) start_baseline();
}

void Playtest::drop_baseline() {
    baseline_player_.cancel();
    baseline_rules_.reset();
    baseline_.reset();
}

void Playtest::start_baseline() {
    baseline_ = std::make_shared<Figures>();
    baseline_player_.start([this, rules = *baseline_rules_, wanted = plan](const Errand& errand) {
        const Batch batch = run_batch(rules, wanted, errand.stop).value_or(Batch{});
        errand.post([this, figures = shared(Figures::of(batch.outcomes))] { baseline_ = figures; });
    });
}

}  // namespace snakelab
