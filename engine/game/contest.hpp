#pragma once

#include <string>

#include "engine/game/game.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// How a finished game of several snakes came out.
struct Contest {
    enum class Reason : std::uint8_t {
        goal,
        last_alive,
        rule,   ///< The other people broke the level's rule.
        score,  ///< The highest, in a level with no goal or by a rule over `rival_score`.
        none,   ///< No one reached the goal.
    };

    SnakeSet winners = 0;  ///< Several have drawn.
    Reason reason = Reason::none;

    friend bool operator==(const Contest&, const Contest&) = default;
};

Contest contest_of(const Rules& rules, const Game& game);
/// Whether the game is over, and the only person has won, or one of several has beaten the others or reached
/// the goal.
bool is_won_by_a_person(const Rules& rules, const Game& game);

/// What a game-over card says, with or without rivals.
struct EndingWords {
    std::string title;   ///< "You win", "Player 2 wins", "A draw" or "Game over".
    std::string reason;  ///< Why. Among rivals, also who ran into what in the last tick.
};
EndingWords ending_words(const Rules& rules, const Game& game);
/// The same in one line.
std::string ending_message(const Rules& rules, const Game& game);

}  // namespace snakelab
