#pragma once

#include "engine/level/condition.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

// A condition of a valid level, as a player would say it. What has no plainer words is given as its
// comparison, such as "score is more than 2 * length".

/// How to make it true: "Collect every gem, then reach the exit".
std::string instruction_for(const Level& level, const std::string& formula);
/// That it is true: "you have the key".
std::string statement_for(const Level& level, const std::string& formula);
/// When it is true, to follow a word such as "Solid": "until you have the key", "for 2 s in every 4",
/// "always".
std::string clause_for(const Level& level, const std::string& formula);

/// A part of a goal that can be counted.
struct Target {
    std::string name;  ///< Such as "Gems".
    Quantity quantity;
    std::optional<double> count;  ///< To be reached. None for a number that must come down.
};
struct GoalWords {
    std::string instruction;
    std::vector<Target> targets;
};
/// Of `goal.when`. Where that asks for a tile that can be solid, what opens the tile is part of it.
GoalWords words_for_goal(const Level& level);

/// A kind's name for more than one: "boxes", "food".
std::string plural_of(std::string_view name);
std::string capitalised(std::string text);

}  // namespace snakelab
