#include "editor/playtest/fairness.hpp"

#include <utility>

namespace snakelab {

std::string_view describe(Unfair reason) {
    switch (reason) {
        case Unfair::placed_by_hand: return "placed by hand";
        case Unfair::replay: return "a replay";
        case Unfair::rewound: return "rewound";
        case Unfair::single_stepped: return "single-stepped";
        case Unfair::autopilot: return "on autopilot";
        case Unfair::edited: return "edited";
        case Unfair::slowed: return "slowed";
    }
    std::unreachable();
}

void Fairness::begin(const Opening& opening) {
    unfair_.reset();
    if (opening.placement) note(Unfair::placed_by_hand);
}

void Fairness::note(Unfair reason) {
    // A single step goes with most other reasons, and says the least.
    if (reason != Unfair::single_stepped || !unfair_) unfair_ = reason;
}

std::string_view Fairness::note_tick(const Timeline& timeline, std::string_view bot, bool edited,
                                     double time_scale) {
    if (!bot.empty()) note(Unfair::autopilot);
    if (edited) note(Unfair::edited);
    if (time_scale < 1) note(Unfair::slowed);
    const std::string_view human = !unfair_ && time_scale == 1 ? person : assisted_person;
    const std::string_view player = bot.empty() ? human : bot;
    return timeline.tick() == 0 || timeline.recording().player == player ? player : assisted_person;
}

}  // namespace snakelab
