#pragma once

#include "editor/jobs/worker.hpp"
#include "editor/playtest/live_fairness.hpp"
#include "engine/analysis/model_ratings.hpp"
#include "engine/analysis/winnable.hpp"

namespace snakelab {

/// A batch as the panels show it.
struct Figures {
    std::vector<Outcome> outcomes;
    Summary summary;
    Histogram scores;
    Histogram durations;
    std::vector<Point> survival;
    std::string refusal;  ///< Why the bot cannot play the level. There are no games then.

    static Figures of(std::span<const Outcome> outcomes);
    static Figures of_batch(const Result<Batch>& batch);
};

/// The checks and the bots' games for the level as it is now. Any edit starts them again.
class LiveDifficulty {
public:
    /// A batch that nobody asked to finish stops after this, so that a huge level does not keep cores busy.
    static constexpr double unasked_seconds = 8;

    explicit LiveDifficulty(ResultQueue& results)
        : fairness_(results),
          checker_(results),
          prover_(results),
          player_(results),
          baseline_player_(results),
          rater_(results) {}

    BatchPlan plan{.count_traffic = true};

    /// Called when checks, figures or traffic have come in.
    std::function<void()> on_results = [] {};

    /// The next `update` starts again, unless only the level's looks have changed.
    void set_level(const Rules& rules);
    /// Starts the work that is due. "Can it be won?", fairness and the models' ratings need `proving`.
    void update(bool proving);
    /// Plays the batch again without the time limit.
    void finish_batch();

    /// Null until the first are in. After an edit the old ones stay for the moment that new ones take.
    const Checks* checks() const { return checks_.get(); }
    /// Null while the search runs.
    const Winnable* winnable() const { return winnable_.get(); }
    const Figures& figures() const { return *figures_; }
    /// Whether `figures` are still those of the level before the last edit.
    bool stale() const { return stale_; }
    bool playing() const { return player_.busy(); }
    const Grid<std::uint32_t>& traffic() const { return *traffic_; }
    const std::string& caveat() const { return caveat_; }
    const LiveFairness& fairness() const { return fairness_; }

    /// Null until the first are in. Old ones stay until there are new ones.
    const ModelRatings* models() const { return models_.get(); }
    bool models_stale() const { return !rating_started_ || rater_.busy(); }

    void pin_baseline();
    void drop_baseline();
    /// Null if none is pinned.
    const Figures* baseline() const { return baseline_.get(); }
    /// Whether the level and its baseline have all the games that they will get.
    bool compared() const { return !stale_ && !playing() && !baseline_player_.busy(); }

private:
    void start_checks();
    void start_proof();
    void start_batch(double seconds);
    void start_baseline();
    void start_rating();

    std::optional<Rules> rules_;
    BatchPlan played_plan_;
    bool edited_ = false;
    bool checks_current_ = false;
    bool proof_started_ = false;
    bool rating_started_ = false;
    bool stale_ = true;

    std::shared_ptr<const Checks> checks_;
    std::shared_ptr<const Winnable> winnable_;
    std::shared_ptr<const Figures> figures_ = std::make_shared<Figures>();
    std::shared_ptr<const Grid<std::uint32_t>> traffic_ = std::make_shared<Grid<std::uint32_t>>();
    std::string caveat_;
    std::optional<Rules> baseline_rules_;
    std::shared_ptr<const Figures> baseline_;
    std::shared_ptr<const ModelRatings> models_;

    LiveFairness fairness_;
    Worker checker_;
    Worker prover_;
    Worker player_;
    Worker baseline_player_;
    Worker rater_;
};

}  // namespace snakelab
