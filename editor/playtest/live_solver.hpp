#pragma once

#include "editor/jobs/worker.hpp"
#include "engine/analysis/unneeded.hpp"

namespace snakelab {

/// The solver's answer for the level as it is now. A turn-based level is solved after each edit, and any
/// other when asked.
class LiveSolver {
public:
    /// A search that nobody asked for stops sooner, so that a huge level does not keep a core busy.
    static constexpr double unasked_seconds = 10;
    static constexpr double asked_seconds = 120;

    explicit LiveSolver(ResultQueue& results) : worker_(results) {}

    /// Stops, and forgets the answer, unless only the level's looks or its par have changed.
    void set_level(const Rules& rules);
    /// Does the same if the answer may differ for this seed, and starts the work that is due.
    void update(std::uint64_t seed);
    void solve();
    void stop() { worker_.cancel(); }

    bool searching() const { return worker_.busy() && !solution_; }
    /// Null if there is none yet.
    const Solution* solution() const { return solution_.get(); }
    bool solved() const { return solution_ && solution_->result == Solvable::solved; }
    /// Whether `solve` could tell more than is known.
    bool worth_asking() const;
    /// Null until they have been looked for, which follows the solution.
    const std::vector<Unneeded>* unneeded() const { return unneeded_.get(); }

private:
    void forget();
    void start(double seconds, std::size_t most_bytes);

    std::optional<Rules> rules_;
    std::uint64_t seed_ = 1;
    bool due_ = false;
    bool asked_ = false;
    std::shared_ptr<const Solution> solution_;
    std::shared_ptr<const std::vector<Unneeded>> unneeded_;
    Worker worker_;
};

}  // namespace snakelab
