#include "editor/playtest/eligibility.hpp"

#include <utility>

namespace snakelab {

std::string_view describe(Disqualification reason) {
    switch (reason) {
        case Disqualification::placed_by_hand: return "placed by hand";
        case Disqualification::replay: return "a replay";
        case Disqualification::rewound: return "rewound";
        case Disqualification::single_stepped: return "single-stepped";
        case Disqualification::autopilot: return "on autopilot";
        case Disqualification::edited: return "edited";
        case Disqualification::slowed: return "slowed";
    }
    std::unreachable();
}

void Eligibility::begin(const Opening& opening) {
    disqualification_.reset();
    if (opening.placement) note(Disqualification::placed_by_hand);
}

void Eligibility::note(Disqualification reason) {
    // A single step goes with most other reasons, and says the least.
    if (reason != Disqualification::single_stepped || !disqualification_) disqualification_ = reason;
}

std::string_view Eligibility::note_tick(const Timeline& timeline, std::string_view bot, bool edited,
                                        double time_scale) {
    if (!bot.empty()) note(Disqualification::autopilot);
    if (edited) note(Disqualification::edited);
    if (time_scale < 1) note(Disqualification::slowed);
    const std::string_view human = !disqualification_ && time_scale == 1 ? person : assisted_person;
    const std::string_view player = bot.empty() ? human : bot;
    return timeline.tick() == 0 || timeline.recording().player == player ? player : assisted_person;
}

}  // namespace snakelab
