#pragma once

#include "engine/history/timeline.hpp"

namespace snakelab {

/// What keeps a game from setting a best score.
enum class Disqualification : std::uint8_t {
    placed_by_hand,
    replay,
    rewound,
    single_stepped,
    autopilot,
    edited,
    slowed
};

/// To follow "it is".
std::string_view describe(Disqualification reason);

/// Whether the editor's game is a person's unaided one, and else who played it.
class Eligibility {
public:
    /// The latest reason; none if the game can set a best score.
    std::optional<Disqualification> disqualification() const { return disqualification_; }

    void begin(const Opening& opening);
    void note(Disqualification reason);
    /// Notes how the tick after the cursor is played. `bot` is empty for a person. Returns the game's
    /// `Recording::player` from then on.
    std::string_view note_tick(const Timeline& timeline, std::string_view bot, bool edited,
                               double time_scale);

private:
    std::optional<Disqualification> disqualification_;
};

}  // namespace snakelab
