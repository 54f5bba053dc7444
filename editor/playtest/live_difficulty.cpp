#include "editor/playtest/live_difficulty.hpp"

#include "editor/play/records.hpp"
#include "engine/analysis/deadline.hpp"

namespace snakelab {
namespace {

using Clock = std::chrono::steady_clock;
constexpr double proof_seconds = 5;
constexpr double seconds_a_model = 2;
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

Figures Figures::of_batch(const Result<Batch>& batch) {
    return batch ? of(batch->outcomes) : Figures{.refusal = batch.error().cause};
}

void LiveDifficulty::set_level(const Rules& rules) {
    edited_ = edited_ || !rules_ || without_looks(rules_->level()) != without_looks(rules.level());
    rules_ = rules;
}

void LiveDifficulty::update(bool proving) {
    if (!rules_) return;
    const bool replanned = played_plan_ != plan;
    if (edited_) start_checks();
    if (edited_ || replanned) start_batch(unasked_seconds);
    if (edited_ || played_plan_.games != plan.games || played_plan_.seed != plan.seed) {
        rater_.cancel();
        rating_started_ = false;
    }
    if (edited_ || replanned) fairness_.outdate();
    // It waits for the first figures, which matter more.
    if (proving && !stale_) fairness_.update(*rules_, plan, unasked_seconds);
    if (replanned && baseline_rules_) start_baseline();
    edited_ = false;
    played_plan_ = plan;
    if (proving && checks_current_ && !playing() && !proof_started_) start_proof();
    if (proving && !playing() && !rating_started_) start_rating();
}

void LiveDifficulty::start_checks() {
    checks_current_ = proof_started_ = false;
    prover_.cancel();
    winnable_.reset();
    checker_.start([this, rules = *rules_](const Job& job) {
        job.post([this, checks = shared(check_level(rules))] {
            checks_ = checks;
            checks_current_ = true;
            on_results();
        });
    });
}

void LiveDifficulty::start_proof() {
    proof_started_ = true;
    prover_.start([this, rules = *rules_, checks = checks_](const Job& job) {
        const auto prove = [&](const std::stop_token& stop) { return can_be_won(rules, *checks, stop); };
        job.post([this, found = shared(within(proof_seconds, job.stop, prove))] { winnable_ = found; });
    });
}

void LiveDifficulty::start_rating() {
    rating_started_ = true;
    rater_.start([this, rules = *rules_, wanted = BatchPlan{plan.bot, plan.games, plan.seed},
                  figures = figures_](const Job& job) {
        const Result<ModelRatings> rated =
            rate_models(rules, wanted, seconds_a_model, job.stop, figures->outcomes);
        job.post([this, models = rated ? shared(*rated) : nullptr] { models_ = models; });
    });
}

void LiveDifficulty::finish_batch() {
    start_batch(a_day);
    fairness_.outdate();
    fairness_.update(*rules_, plan, a_day);
    if (baseline_rules_) start_baseline();
}

void LiveDifficulty::start_batch(double seconds) {
    stale_ = true;
    player_.start([this, rules = *rules_, wanted = plan, seconds](const Job& job) {
        const auto show = [&](Figures latest) {
            job.post([this, figures = shared(std::move(latest))] {
                figures_ = figures;
                stale_ = false;
                on_results();
            });
        };
        auto next_report = Clock::now() + std::chrono::milliseconds(25);
        const auto report = [&](std::span<const Outcome> outcomes) {
            if (Clock::now() < next_report) return;
            show(Figures::of(outcomes));
            next_report = Clock::now() + std::chrono::milliseconds(120);
        };
        Result<Batch> batch = within(seconds, job.stop, [&](const std::stop_token& stop) {
            return run_batch(rules, wanted, stop, report);
        });
        Figures figures = Figures::of_batch(batch);
        if (!batch) batch = Batch{};
        job.post([this, traffic = shared(std::move(batch->traffic)), caveat = batch->caveat] {
            traffic_ = traffic;
            caveat_ = caveat;
        });
        show(std::move(figures));
    });
}

void LiveDifficulty::pin_baseline() {
    baseline_rules_ = rules_;
    baseline_ = figures_;
    baseline_player_.cancel();
    if (playing()) start_baseline();
}

void LiveDifficulty::drop_baseline() {
    baseline_player_.cancel();
    baseline_rules_.reset();
    baseline_.reset();
}

void LiveDifficulty::start_baseline() {
    baseline_ = std::make_shared<Figures>();
    baseline_player_.start([this, rules = *baseline_rules_, wanted = plan](const Job& job) {
        const Result<Batch> batch = run_batch(rules, wanted, job.stop);
        job.post([this, figures = shared(Figures::of_batch(batch))] { baseline_ = figures; });
    });
}

}  // namespace snakelab
