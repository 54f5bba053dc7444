#pragma once

#include <cstdint>

namespace snakelab {

/// 0xRRGGBB.
using Colour = std::uint32_t;

}  // namespace snakelab
