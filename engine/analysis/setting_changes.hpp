#pragma once

#include "engine/analysis/target_search.hpp"

namespace snakelab {

/// What advice tries among the settings: each number in use, up and down, whether it stands alone or in a
/// formula; the wall modes; each rival's player, and its removal; and a time limit for a level that is too
/// easy. Parameters and the speed come first.
std::vector<Series> setting_changes(const Trial& origin, bool harder);

}  // namespace snakelab
