#pragma once

#include <optional>
#include <string>

#include "editor/jobs/worker.hpp"
#include "engine/analysis/fairness.hpp"

namespace snakelab {

/// The fairness of the level's starts, measured in the background.
class LiveFairness {
public:
    explicit LiveFairness(ResultQueue& results) : worker_(results) {}

    /// The level or the plan has changed, so the figures are out of date.
    void outdate();
    /// Starts on new figures if they are due. A batch that takes longer than `seconds` stops early.
    void update(const Rules& rules, const BatchPlan& plan, double seconds);

    /// With no games until the first are in.
    const Fairness& figures() const { return figures_; }
    /// Why the bot cannot play the level; empty if it can.
    const std::string& refusal() const { return refusal_; }
    bool stale() const { return stale_; }

private:
    void show(const Result<Fairness>& result);

    Fairness figures_;
    std::string refusal_;
    bool stale_ = true;
    bool started_ = false;
    Worker worker_;
};

}  // namespace snakelab
