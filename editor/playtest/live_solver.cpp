#include "editor/playtest/live_solver.hpp"

#include "editor/play/records.hpp"
#include "engine/analysis/deadline.hpp"

namespace snakelab {

void LiveSolver::set_level(const Rules& rules) {
    const bool edited = !rules_ || without_looks(rules_->level()) != without_looks(rules.level());
    rules_ = rules;
    if (edited) forget();
}

void LiveSolver::forget() {
    worker_.cancel();
    solution_.reset();
    unneeded_.reset();
    asked_ = false;
    due_ = rules_->level().turn_based;
}

void LiveSolver::update(std::uint64_t seed) {
    if (!rules_) return;
    if (seed != seed_ && depends_on_seed(*rules_)) forget();
    seed_ = seed;
    if (due_) start(unasked_seconds, usual_search_bytes);
}

bool LiveSolver::worth_asking() const {
    if (searching()) return !asked_;
    return !solution_ || (solution_->result == Solvable::gave_up && !asked_);
}

void LiveSolver::solve() {
    if (!rules_ || !worth_asking()) return;
    forget();
    asked_ = true;
    start(asked_seconds, 4 * usual_search_bytes);
}

void LiveSolver::start(double seconds, std::size_t most_bytes) {
    due_ = false;
    worker_.start([this, rules = *rules_, seed = seed_, seconds, most_bytes](const Job& job) {
        within(seconds, job.stop, [&](const std::stop_token& stop) {
            const auto found =
                std::make_shared<const Solution>(snakelab::solve(rules, seed, most_bytes, stop));
            job.post([this, found] { solution_ = found; });
            const auto things =
                std::make_shared<const std::vector<Unneeded>>(find_unneeded(rules, *found, stop));
            job.post([this, things] { unneeded_ = things; });
        });
    });
}

}  // namespace snakelab
