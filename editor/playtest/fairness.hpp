#pragma once

#include "engine/history/timeline.hpp"

namespace snakelab {

/// What keeps a game from setting a best score.
enum class Unfair : std::uint8_t {
    placed_by_hand,
    replay,
    rewound,
    single_stepped,
    autopilot,
    edited,
    slowed
};

/// To follow "it is".
std::string_view describe(Unfair reason);

/// Whether the editor's game is a person's unaided one, and else who played it.
class Fairness {
public:
    /// The latest reason; none if the game can set a best score.
    std::optional<Unfair> unfair() const { return unfair_; }

    void begin(const Opening& opening);
    void note(Unfair reason);
    /// Notes how the tick after the cursor is played. `bot` is empty for a person. Returns the game's
    /// `Recording::player` from then on.
    std::string_view note_tick(const Timeline& timeline, std::string_view bot, bool edited,
                               double time_scale);

private:
    std::optional<Unfair> unfair_;
};

}  // namespace snakelab
