#include <fmt/core.h>

#include "engine/game/start.hpp"
#include "engine/game/step.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_rivals.hpp"

namespace snakelab {
namespace {

using Moves = std::vector<std::array<Heading, 4>>;

struct GivenGame {
    Game start;
    Moves moves;
};

/// Random moves that avoid what is plainly fatal, until one snake is left.
GivenGame careless_game(const Rules& rules, std::uint64_t seed) {
    Random random(seed);
    GivenGame given{new_game(rules, seed)};
    for (Game game = given.start; std::ranges::count_if(game.snakes, &Snake::alive) > 1;) {
        std::ranges::transform(random_keys(rules, game, random), given.moves.emplace_back().begin(),
                               &Press::key);
        step_snakes(rules, game, given.moves.back());
    }
    return given;
}

/// Random moves that all four snakes live through, for 200 ticks or until no such move is found.
GivenGame game_of_four(const Rules& rules, std::uint64_t seed) {
    Random random(seed);
    GivenGame given{new_game(rules, seed)};
    Game game = given.start;
    for (int failures = 0; failures < 20 && given.moves.size() < 200; ++failures) {
        std::array<Heading, 4> headings{};
        std::ranges::transform(random_keys(rules, game, random), headings.begin(), &Press::key);
        Game next = game;
        step_snakes(rules, next, headings);
        if (!std::ranges::all_of(next.snakes, &Snake::alive)) continue;
        game = std::move(next);
        given.moves.push_back(headings);
        failures = -1;
    }
    return given;
}

/// The least of many rounds, without the games' starts.
double seconds_a_tick(const Rules& rules, GivenGame (*make)(const Rules&, std::uint64_t)) {
    std::vector<GivenGame> given(200);
    for (std::uint64_t seed = 0; seed < given.size(); ++seed) given[seed] = make(rules, seed);
    std::vector<Game> games(given.size());
    double best = 1;
    for (int round = 0; round < 100; ++round) {
        std::ranges::transform(given, games.begin(), &GivenGame::start);
        Tick ticks = 0;
        const double seconds = seconds_for([&] {
            for (std::size_t i = 0; i < games.size(); ++i) {
                for (const auto& headings : given[i].moves) step_snakes(rules, games[i], headings);
                ticks += games[i].tick;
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
        const double four = seconds_a_tick(rules, game_of_four);
        const double careless = seconds_a_tick(rules, careless_game);
        fmt::print(
            "Four snakes on 11×11, {} food: {:.0f} ns a tick while all live ({:.1f} steps without rules), "
            "{:.0f} ns in games with three deaths ({:.1f})\n",
            food ? "with" : "no", four * 1e9, four * yardstick, careless * 1e9, careless * yardstick);
    }
}

}  // namespace snakelab
