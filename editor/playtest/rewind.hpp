#pragma once

#include "engine/history/timeline.hpp"

namespace snakelab {

/// The tick that lies about this much game time before the cursor, or the start.
Tick tick_before(const Timeline& timeline, Milliseconds span_ms);

}  // namespace snakelab
