#pragma once

#include "editor/jobs/worker.hpp"
#include "engine/analysis/fit.hpp"

namespace snakelab {

/// Fits a player to a folder of runs, in the background.
class PlayerFitter {
public:
    explicit PlayerFitter(ResultQueue& results) : worker_(results) {}

    struct Fitted {
        Result<Fit> fit;
        std::vector<ObservedRuns::Skipped> skipped;
    };

    void start(const Path& folder);
    /// Stops the work. An earlier result stays.
    void cancel() { worker_.cancel(); }
    void forget();

    bool busy() const { return worker_.busy(); }
    double progress() const { return worker_.progress(); }
    const std::optional<Fitted>& fitted() const { return fitted_; }
    bool has_player() const { return fitted_ && fitted_->fit; }

    FitPlan plan;

private:
    std::optional<Fitted> fitted_;
    Worker worker_;
};

}  // namespace snakelab
