#pragma once

#include <vector>

#include "engine/analysis/checks.hpp"

namespace snakelab {

/// What is amiss with the rivals' starts, and with goals that speak of rivals.
std::vector<Finding> check_rivals(const Rules& rules);

}  // namespace snakelab
