#pragma once

#include <stop_token>

#include "engine/base/error.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// Fails, with the reason, where the bots' games would say nothing about the level: it is turn-based, or they
/// cannot work out what it asks of them. The latter takes a few games to tell.
Result<> check_playable(const Rules& rules, const std::stop_token& stop = {});

/// Whether one fixed cycle is safe and sure to win, as far as the level's mechanics go.
bool mechanics_allow_cycle(const Rules& rules);

}  // namespace snakelab
