#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string_view>

namespace snakelab {

using Tick = std::int64_t;
using Milliseconds = std::int64_t;

inline constexpr Milliseconds never = std::numeric_limits<Milliseconds>::max();

enum class Status : std::uint8_t { playing, won, lost };
enum class Cause : std::uint8_t { none, wall, block, self, item, time, full, goal, rule, snake, beaten };

inline constexpr std::array<std::string_view, 3> status_names{"playing", "won", "lost"};
inline constexpr std::array<std::string_view, 11> cause_names{
    "none", "wall", "block", "self", "item", "time", "full", "goal", "rule", "snake", "beaten"};

constexpr std::string_view name_of(Status status) { return status_names[static_cast<int>(status)]; }
constexpr std::string_view name_of(Cause cause) { return cause_names[static_cast<int>(cause)]; }

/// Whether a snake died of it, as opposed to a game that ended around a living one.
constexpr bool is_death(Cause cause) {
    return cause == Cause::wall || cause == Cause::block || cause == Cause::self || cause == Cause::item ||
           cause == Cause::snake;
}

}  // namespace snakelab
