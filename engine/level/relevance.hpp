#pragma once

#include "engine/level/settings.hpp"

namespace snakelab {

/// Whether `speed` bears on the game: some formula reads it, other than those that only set it.
bool uses_speed(const Level& level);

/// In a few words, why the setting's value makes no difference to this level; empty if it may.
std::string_view why_irrelevant(const Level& level, const Setting& setting);

/// Whether a sweep or the tuner can vary it to any effect.
bool can_vary(const Level& level, const Setting& setting);

}  // namespace snakelab
