#include <fmt/core.h>

#include "engine/bots/solver.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

constexpr std::string_view puzzle_rules = R"(
[snake]
length = 5
[input]
turn_based = true
[goal]
when = "on(exit) > 0"
[[tile]]
name = "exit"
letter = "E"
)";

constexpr std::string_view boxes_on_plates = R"(
[[tile]]
name = "plate"
letter = "P"
[[tile]]
name = "door"
letter = "D"
solid = "on(plate) < 4"
[[item]]
name = "box"
push = true
at = [[2, 2], [3, 3], [4, 2], [4, 4]]
)";

constexpr std::string_view food_to_clear = R"(
[[tile]]
name = "door"
letter = "D"
solid = "left(food) > 0"
[[item]]
name = "food"
grow = 1
at = [[0, 2], [6, 0], [2, 5], [5, 4], [3, 2], [0, 5], [6, 5], [0, 0], [6, 2], [3, 4], [5, 1]]
)";

constexpr std::string_view one_patrol = R"(
[[item]]
name = "patrol"
fatal = true
paths = [[[1, 3], [3, 3]]]
)";

}  // namespace

void compare_solver() {
    const auto puzzle = [](std::string_view rows, std::string_view things) {
        return Rules(drawn(rows, std::string(puzzle_rules) + std::string(things)));
    };
    constexpr std::string_view garden = "....@..## ..#....## .......DE ....#..## .#.....## .......##";
    const std::array puzzles{
        std::pair{"four boxes",
                  puzzle("....@..## .P...P.## .......DE .......## .#.P.P.## .......##", boxes_on_plates)},
        std::pair{"eleven foods", puzzle(garden, food_to_clear)},
        std::pair{"the same with a patrol",
                  puzzle(garden, std::string(food_to_clear) + std::string(one_patrol))}};
    for (const auto& each : puzzles) {
        const Rules& rules = each.second;
        double yardstick = 0;
        double seconds = std::numeric_limits<double>::infinity();
        WinSearch search;
        for (int round = 0; round < 3; ++round) {
            yardstick = std::max(yardstick, steps_without_rules_a_second());
            seconds = std::min(seconds, seconds_for([&] { search = search_for_win(rules, 1); }));
        }
        const auto states = static_cast<double>(search.states);
        fmt::print(
            "Solver, {}, best of 3: {} moves, {} states; a state takes {:.0f} ns ({:.0f} steps without "
            "rules) and {:.1f} bytes\n",
            each.first, search.keys.size(), search.states, seconds / states * 1e9,
            seconds / states * yardstick, static_cast<double>(search.bytes) / states);
    }
}

}  // namespace snakelab
