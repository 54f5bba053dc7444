#include "editor/playtest/ghost_run.hpp"

#include <fmt/core.h>

#include "engine/analysis/ghost_bots.hpp"
#include "engine/base/text.hpp"
#include "engine/game/narrate.hpp"

namespace snakelab {

void GhostRun::drop() {
    if (worker_.busy()) worker_.cancel();
    ghost_.reset();
}

void GhostRun::update(const Session& session, bool wanted) {
    const Recording* run = session.last_run();
    if (!wanted || run == nullptr || session.moving() ||
        (session.timeline().last_tick() == 0 && !session.edited_since_restart())) {
        up_to_date_ = false;
        return drop();
    }
    const bool new_run = run_revision_ != session.run_revision();
    if (up_to_date_ && !new_run) return;
    up_to_date_ = true;
    run_revision_ = session.run_revision();
    if (new_run) recording_.reset();
    if (run->level == session.today().level()) return drop();
    if (!recording_) {
        recording_ = std::make_shared<const Recording>(*run);
        real_ = std::make_shared<std::optional<RealRun>>();
    }
    worker_.start([this, real = real_, recording = recording_, rules = session.today()](const Job& job) {
        if (!*real) {
            RealRun whole(*recording, job.stop, ghost_bots);
            if (job.stop.stop_requested()) return;
            *real = std::move(whole);
        }

        job.post([this, ghost = (*real)->ghost_under(rules, job.stop)] { ghost_ = ghost; });
    });
}

std::string GhostRun::report() const {
    if (!ghost_) return {};
    const std::string course = ghost_->parts_at
                                   ? fmt::format("parts from the real run at tick {}", *ghost_->parts_at)
                                   : "takes the same course";
    const std::string rivals =
        ghost_->rivals_part_at ? fmt::format(" Its rivals part at tick {}.", *ghost_->rivals_part_at) : "";
    const std::string fate = ghost_->status == Status::playing ? "still alive"
                             : ghost_->ending.empty()          ? lowered(describe(ghost_->cause))
                                                               : "its game ends";
    return fmt::format("The ghost {}: {} at tick {}, after {:.1f} s (the real run took {:.1f} s).{}{}{}",
                       course, fate, ghost_->path.size() - 1, static_cast<double>(ghost_->time_ms) / 1000,
                       static_cast<double>(ghost_->real_time_ms) / 1000, rivals,
                       ghost_->ending.empty() ? "" : " ", ghost_->ending);
}

}  // namespace snakelab
