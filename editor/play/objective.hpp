#pragma once

#include "engine/game/game.hpp"
#include "engine/level/plain_words.hpp"

namespace snakelab {

/// What a level asks of its player, in plain words.
class Objective {
public:
    struct Progress {
        std::string_view name;  ///< Such as "Gems".
        std::string figure;     ///< Such as "2/5".
        bool done = false;
    };

    /// Works the words out again if this is another level.
    void follow(const Level& level);

    /// Such as "Collect every gem, then reach the exit".
    const std::string& task() const { return task_; }
    /// Such as "You lose when your score is at most -1". Empty if the level has no such rule.
    const std::string& warning() const { return warning_; }
    /// Of `goal.when`. Empty for a game with other kinds or snakes than the level that was followed last.
    std::vector<Progress> progress(const Game& game) const;

private:
    std::optional<Level> level_;
    std::string task_;
    std::string warning_;
    std::vector<Target> targets_;
};

/// "2/5", or with a value for each of several people "2 : 4 of 5".
std::string progress_text(std::span<const double> values, std::optional<double> goal);

/// How the moves of a won game compare with par: "14 moves, 2 over par".
std::string moves_against_par(Tick moves, std::optional<int> par);

}  // namespace snakelab
