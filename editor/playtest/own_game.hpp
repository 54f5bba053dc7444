#pragma once

#include <utility>

#include "engine/history/timeline.hpp"

namespace snakelab {

/// Keeps the last game that was played here when another takes its place, so that none is lost to a restart
/// or to a look at a replay.
class OwnGame {
public:
    /// Null if there is none.
    const Timeline* set_aside() const { return set_aside_ ? &*set_aside_ : nullptr; }

    /// The game on show is the user's own.
    void claim_shown() { shown_is_own_ = true; }
    /// Takes the game that was on show.
    void put_away(Timeline shown) {
        if (shown_is_own_) set_aside_ = std::move(shown);
        shown_is_own_ = false;
    }
    /// There must be one.
    Timeline take_back() { return *std::exchange(set_aside_, std::nullopt); }
    void forget() { set_aside_.reset(); }

private:
    std::optional<Timeline> set_aside_;
    bool shown_is_own_ = false;
};

}  // namespace snakelab
