#pragma once

#include <cstdint>

namespace snakelab {

/// A seed for a new game, from the system's randomness and short enough to read out.
std::uint64_t fresh_seed();

}  // namespace snakelab
