#include <fmt/core.h>

#include "engine/game/start.hpp"
#include "engine/game/step.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_rivals.hpp"

namespace snakelab {
namespace {

using Moves = std::vector<std::array<Heading, 4>>;

/// Random moves that avoid what is plainly fatal, for as long as two snakes live. With `all_alive`, only
/// until one dies.
Moves random_game(const Rules& rules, std::uint64_t seed, bool all_alive) {
    Random random(seed);
    Game game = new_game(rules, seed);
    Moves moves;
    while (std::ranges::count_if(game.snakes, &Snake::alive) >= (all_alive ? 4 : 2)) {
        std::ranges::transform(random_keys(rules, game, random), moves.emplace_back().begin(), &Press::key);
        step_snakes(rules, game, moves.back());
    }
    return moves;
}

/// With each game's start and deaths.
double seconds_a_tick(const Rules& rules, bool all_alive) {
    std::vector<Moves> games(2000);
    for (std::uint64_t seed = 0; seed < games.size(); ++seed)
        games[seed] = random_game(rules, seed, all_alive);
    double best = 1;
    Game game;
    for (int round = 0; round < 15; ++round) {
        Tick ticks = 0;
        const double seconds = seconds_for([&] {
            for (std::uint64_t seed = 0; seed < games.size(); ++seed) {
                start(rules, game, {seed});
                for (const auto& headings : games[seed]) step_snakes(rules, game, headings);
                ticks += game.tick;
            }
        });
        best = std::min(best, seconds / static_cast<double>(ticks));
    }
    return best;
}

}  // namespace

void compare_rival_ticks(double yardstick) {
    Level level = with(sized(11, 11), {"snake.length=4"});
    level.start = {3, 1};
    level.rivals = {{{9, 3}, Heading::down, 4, "human"},
                    {{7, 9}, Heading::left, 4, "human"},
                    {{1, 7}, Heading::up, 4, "human"}};
    for (const bool food : {false, true}) {
        level.items.assign(food ? 1 : 0, plain_food());
        const Rules rules(level);
        const double four = seconds_a_tick(rules, true);
        const double whole = seconds_a_tick(rules, false);
        fmt::print(
            "Four snakes on 11×11, {} food: {:.0f} ns a tick until the first dies ({:.1f} steps without "
            "rules), {:.0f} ns until one is left ({:.1f})\n",
            food ? "with" : "no", four * 1e9, four * yardstick, whole * 1e9, whole * yardstick);
    }
}

}  // namespace snakelab
