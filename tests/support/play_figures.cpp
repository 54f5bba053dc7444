#include "tests/support/play_figures.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <utility>

#include "tests/support/boards.hpp"

namespace snakelab {

PlayCounts count_play(const FoodTrack& track) {
    const auto& steps = track.steps;
    const auto dot = [](Cell a, Cell b) { return a.x * b.x + a.y * b.y; };
    PlayCounts counts;
    int appeared = 0;
    int turns = 0;
    for (int i = 1; i < std::ssize(steps); ++i) {
        if (steps[i].head == steps[i - 1].food) {
            const Cell way = steps[appeared].food - steps[appeared].head;
            ++counts.foods;
            counts.distance += std::abs(way.x) + std::abs(way.y);
            counts.turns += std::exchange(turns, 0);
            counts.moves = appeared = i;
        }
        if (i + 1 == std::ssize(steps)) break;
        const Cell came = steps[i].head - steps[i - 1].head;
        const Cell goes = steps[i + 1].head - steps[i].head;
        if (came == goes) continue;
        ++turns;
        const Cell way = steps[i].food - steps[i].head;
        if (dot(way, goes) <= 0 || std::abs(dot(way, came)) > 3) continue;
        ++counts.aimed;
        counts.missed += dot(way, came) != 0 ? 1 : 0;
    }
    return counts;
}

PlayFigures play_figures(std::span<const PlayCounts> games) {
    const auto ratio = [&](int PlayCounts::* above, int PlayCounts::* below) {
        double sum_above = 0;
        double sum_below = 0;
        for (const PlayCounts& game : games) {
            sum_above += game.*above;
            sum_below += game.*below;
        }
        return sum_above / std::max(sum_below, 1.0);
    };
    std::vector<int> foods;
    foods.reserve(games.size());
    for (const PlayCounts& game : games) foods.push_back(game.foods);
    std::ranges::sort(foods);
    return {(foods[foods.size() / 2] + foods[(foods.size() - 1) / 2]) / 2.0,
            ratio(&PlayCounts::moves, &PlayCounts::distance), ratio(&PlayCounts::turns, &PlayCounts::foods),
            ratio(&PlayCounts::missed, &PlayCounts::aimed)};
}

std::vector<PlayCounts> play_as_recorded(const BotChoice& player, int tick_ms, int games) {
    const Rules rules(with(sized(48, 48), {"board.walls=solid", "snake.length=3", "input.turns=last",
                                           fmt::format("speed.tick_ms={}", tick_ms)}));
    const std::unique_ptr<Bot> bot = must(BotMaker::prepare(rules, player)).make(rules);
    std::vector<PlayCounts> counts;
    FoodTrack track;
    for (int seed = 1; seed <= games; ++seed) {
        Game game = new_game(rules, seed);
        bot->begin(game);
        track.steps.clear();
        while (game.playing()) {
            track.steps.push_back({game.player_head(), game.indexer.cell(game.items.front().cell)});
            bot->play(rules, game, 1);
        }
        counts.push_back(count_play(track));
    }
    return counts;
}

}  // namespace snakelab
