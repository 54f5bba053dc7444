#pragma once

#include <functional>

#include "engine/game/rules.hpp"

namespace snakelab {

/// The first kind that spawns and grows the snake at the start.
std::optional<int> staple_kind(const Rules& rules);

/// Works out, without playing, how the formulas' variables go if the snake picks up nothing but `kind`, at
/// an average distance, and its rivals live and pick up nothing. Calls `visit(variables)` at the start and
/// after each pickup, until it returns false or the game would have ended.
void project_pace(const Rules& rules, std::optional<int> kind,
                  const std::function<bool(const Variables&)>& visit);

/// Whether the kind is the `remains` of some rival.
bool is_left_by_rivals(const Rules& rules, int kind);

/// How many of the kind can appear in one game; none if there is no limit that can be told without playing.
std::optional<std::int64_t> supply_of(const Rules& rules, int kind);

}  // namespace snakelab
