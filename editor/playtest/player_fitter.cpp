#include "editor/playtest/player_fitter.hpp"

namespace snakelab {

void PlayerFitter::start(const Path& folder) {
    worker_.start([this, folder, wanted = plan](const Job& job) {
        constexpr double reading = 0.1;
        const Result<ObservedRuns> observed =
            read_runs({&folder, 1}, false, job.stop, [&](double share) { job.progress(reading * share); });
        Fitted fitted{observed.and_then([&](const ObservedRuns& runs) {
            return fit_player(runs, wanted, job.stop,
                              [&](double share) { job.progress(reading + (1 - reading) * share); });
        })};
        if (observed) fitted.skipped = observed->skipped;
        job.post([this, fitted] { fitted_ = fitted; });
    });
}

void PlayerFitter::forget() {
    cancel();
    fitted_.reset();
}

}  // namespace snakelab
