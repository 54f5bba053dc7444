#pragma once

#include "engine/game/edit.hpp"
#include "engine/history/timeline.hpp"

namespace snakelab {

/// The level as it is in the editor now, and a preview of the game under it until a tick makes the edit.
class LiveEdits {
public:
    explicit LiveEdits(const Level& level) : rules_(level) {}

    const Rules& rules() const { return rules_; }
    void set_level(const Level& level) { rules_ = Rules(level, &rules_); }
    bool differs_from(const Timeline& timeline) const { return timeline.rules().level() != rules_.level(); }
    bool has_room_for(const Timeline& timeline) const { return fits(timeline.game(), rules_.level()); }

    /// Null if there is none.
    const Game* preview() const { return preview_ ? &*preview_ : nullptr; }
    /// Of the game at the cursor, for which there must be room.
    void make_preview(const Timeline& timeline) {
        preview_ = timeline.game();
        apply_edit(timeline.rules().level(), rules_, *preview_);
    }
    void drop_preview() { preview_.reset(); }

private:
    Rules rules_;
    std::optional<Game> preview_;
};

}  // namespace snakelab
