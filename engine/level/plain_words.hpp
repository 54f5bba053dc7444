#pragma once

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

/// A kind's name for more than one: "boxes", "food".
std::string plural_of(std::string_view name);
std::string capitalised(std::string text);

}  // namespace snakelab
