#pragma once

#include "editor/playtest/session.hpp"
#include "engine/history/ghost.hpp"

namespace snakelab {

/// The last run under today's level, kept up to date in the background.
class GhostRun {
public:
    explicit GhostRun(ResultQueue& results) : worker_(results) {}

    void follow_edit() { up_to_date_ = false; }
    /// There is a ghost while the game stands still, and its level is no longer the one it was played under.
    void update(const Session& session, bool wanted);
    const std::optional<Ghost>& ghost() const { return ghost_; }
    /// How it went, in a sentence.
    std::string report() const;

private:
    void drop();

    std::optional<Ghost> ghost_;
    bool up_to_date_ = false;
    std::uint64_t run_revision_ = 0;
    /// Worked out by the worker, once for each run.
    std::shared_ptr<std::optional<RealRun>> real_;
    std::shared_ptr<const Recording> recording_;
    Worker worker_;
};

}  // namespace snakelab
