#pragma once

#include "editor/playtest/session.hpp"

namespace snakelab {

/// Starts the session's game again, on the same seed, with the snake put down by hand.
Result<> play_from(Session& session, const Placement& placement);

}  // namespace snakelab
