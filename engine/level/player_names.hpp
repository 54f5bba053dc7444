#pragma once

#include <array>
#include <string_view>

namespace snakelab {

/// Who can play a rival: a person, and then each bot in the order of `BotKind`.
inline constexpr auto player_names = std::to_array<std::string_view>(
    {"human", "novice", "regular", "expert", "greedy", "careful", "hunter", "cycle", "filler"});

}  // namespace snakelab
