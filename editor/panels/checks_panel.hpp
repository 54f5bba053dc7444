#pragma once

#include "editor/sandbox/playtest.hpp"
#include "editor/sandbox/reels.hpp"

namespace snakelab {

/// The problems list, and whether the level can be won. Returns a cell that was asked for.
std::optional<Cell> checks_panel(const Playtest& playtest, Reels& reels);

}  // namespace snakelab
