#pragma once

#include <string_view>

#include "engine/base/error.hpp"

namespace snakelab {

/// Whether the line is a title or a remark, and no row of a map.
bool holds_words(std::string_view line);
/// Fails for a text with several grids or tables, one below the other.
Result<> check_one_map(std::string_view text);

}  // namespace snakelab
