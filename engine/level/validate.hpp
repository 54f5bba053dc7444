#pragma once

#include "engine/level/level.hpp"

namespace snakelab {

/// Whether the engine can run the level and a file can hold it. An error names the setting at fault.
Result<> validate(const Level& level);
/// The part of that which a map's letters depend on.
Result<> validate_tile_kinds(const Level& level);

/// Ties an error in a value to its setting, and puts a position in a formula into words.
Error blame(std::string setting, Error error);

}  // namespace snakelab
