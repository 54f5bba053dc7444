#include <fmt/core.h>
#include <gmock/gmock.h>

#include "engine/bots/easy_routes.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/play_figures.hpp"

namespace snakelab {
namespace {

PlayFigures figures_of(BotKind bot, int tick_ms, int games) {
    return play_figures(play_as_recorded({bot}, tick_ms, games));
}

/// The level, and the same with a rule that changes nothing but hands it to the planner for mechanics.
std::array<Level, 2> for_both_planners(const Level& level) {
    return {level, with(level, {"goal.lose_when=score < 0"})};
}

/// A snake at [4, 12], heading right, that must eat one food.
Level one_food(Cell food, int tick_ms, int width = 60) {
    Level level =
        sized(width, 60, fmt::format("[[item]]\nname = 'food'\ngrow = 1\nat = [[{}, {}]]", food.x, food.y));
    level.start = Cell{4, 12};
    return with(level, {"snake.heading=right", "goal.eaten=1", fmt::format("speed.tick_ms={}", tick_ms)});
}

std::vector<Outcome> games_of(const Level& level, Skill skill, int games) {
    return must(run_batch(Rules(level), {{BotKind::regular, skill}, games})).outcomes;
}

/// Such as "R3 D2".
std::string runs_of(const Route& route) {
    std::string text;
    for (auto run = route.begin(); run != route.end();) {
        const auto end =
            std::find_if(run, route.end(), [&](Move move) { return move.heading != run->heading; });
        text +=
            (text.empty() ? "" : " ") + ("URDL"[static_cast<int>(run->heading)] + std::to_string(end - run));
        run = end;
    }
    return text;
}

TEST(PlayFigures, CountFoodsMovesTurnsAndMisses) {
    // It turns one column late for the first food, comes back to it, and dies on the way to the second.
    const Cell first{1, 2};
    const Cell second{9, 9};
    const PlayCounts counts = count_play({{{{0, 0}, first},
                                           {{1, 0}, first},
                                           {{2, 0}, first},
                                           {{2, 1}, first},
                                           {{2, 2}, first},
                                           {first, second},
                                           {{0, 2}, second}}});
    EXPECT_EQ(
        std::tuple(counts.foods, counts.moves, counts.distance, counts.turns, counts.aimed, counts.missed),
        std::tuple(1, 5, 3, 2, 2, 1));
}

// The people's figures are those of docs/difficulty.md.
TEST(PlayerModels, RegularPlaysLikeTheRecordedPeople) {
    for (const auto& [tick_ms, games, people] :
         {std::tuple{50, 300, PlayFigures{16, 1.79, 4.0, 0.52}}, {125, 100, {90, 1.25, 2.9, 0.35}}}) {
        SCOPED_TRACE(tick_ms);
        const PlayFigures model = figures_of(BotKind::regular, tick_ms, games);
        EXPECT_NEAR(model.median_foods / people.median_foods, 1, 0.3);
        EXPECT_NEAR(model.moves_a_cell / people.moves_a_cell, 1, 0.12);
        EXPECT_NEAR(model.turns_a_food / people.turns_a_food, 1, 0.3);
        EXPECT_NEAR(model.miss_rate / people.miss_rate, 1, 0.2);
    }
}

TEST(PlayerModels, EatMoreAndMissLessAtEachSlowerSpeed) {
    PlayFigures faster{.miss_rate = 1};
    for (const int tick_ms : {50, 80, 125, 200}) {
        const PlayFigures figures = figures_of(BotKind::regular, tick_ms, 3000 / tick_ms);
        EXPECT_GT(figures.median_foods, faster.median_foods) << tick_ms;
        EXPECT_LT(figures.miss_rate, faster.miss_rate) << tick_ms;
        faster = figures;
    }
}

TEST(PlayerModels, MisjudgeFarFoodMoreOftenAndStillGetThere) {
    const auto detours = [](const Level& level, int distance) {
        const std::vector<Outcome> games =
            games_of(level, {.reaction_ms = 280, .look_ahead = 4, .aim_error_percent = 4}, 40);
        EXPECT_EQ(summarise(games).won, 40);
        return std::ranges::count_if(games, [&](const Outcome& game) { return game.ticks > 16 + distance; });
    };
    for (const Level& level : for_both_planners(one_food({20, 14}, 125))) EXPECT_EQ(detours(level, 2), 0);
    // Only a late turn makes the way longer, and with a deviation of 1.6 cells that is 36% of them.
    for (const Level& level : for_both_planners(one_food({20, 52}, 125))) EXPECT_GT(detours(level, 40), 8);
    // A wall shows where the food's column is.
    for (const Level& level : for_both_planners(one_food({20, 52}, 125, 21)))
        EXPECT_EQ(detours(level, 40), 0);
}

TEST(PlayerModels, LeaveTheKeyGapBetweenTurns) {
    for (const Level& level : for_both_planners(with(sized(14, 14), {"speed.tick_ms=50", "goal.eaten=25"})))
        for (const auto& [key_gap_ms, least_ticks] : {std::pair{0, 1}, {150, 3}}) {
            const Rules rules(level);
            const auto bot = must(BotMaker::prepare(rules, {BotKind::regular,
                                                            {.reaction_ms = 100,
                                                             .timing_error_ms = 20,
                                                             .look_ahead = 8,
                                                             .key_gap_ms = key_gap_ms}}))
                                 .make(rules);
            Tick shortest = 1000;
            for (int seed = 1; seed <= 10; ++seed) {
                Game game = new_game(rules, seed);
                bot->begin(game);
                for (Tick turned_at = -1000; game.playing();) {
                    const Heading key = bot->decide(game);
                    if (key != game.player().heading && game.tick > 0)
                        shortest = std::min(shortest, game.tick - std::exchange(turned_at, game.tick));
                    step(rules, game, key);
                }
            }
            EXPECT_EQ(shortest, least_ticks);
        }
}

TEST(PlayerModels, TurnEarlyRatherThanLateAtAWall) {
    for (const Level& level : for_both_planners(one_food({8, 16}, 100, 9))) {
        const auto lost = [&](int margin_ms) {
            return summarise(games_of(level,
                                      {.reaction_ms = 280,
                                       .timing_error_ms = 40,
                                       .look_ahead = 4,
                                       .margin_ms = margin_ms},
                                      400))
                .lost;
        };
        EXPECT_LT(2 * lost(60), lost(0));
    }
}

TEST(EasyRoutes, LeaveTimeBetweenTurnsWhereThereIsRoom) {
    const auto easiest = [](std::string_view rows, Cell target, TurnSpacing spacing,
                            const std::string& board = "") {
        const Match match(drawn(rows, board + std::string(no_food)));
        Route route;
        EasyRoutes routes(match.rules, match.game, match.game.player(), spacing,
                          match.game.indexer.index(target), 8);
        return routes.next(route) ? runs_of(route) : "none";
    };
    constexpr std::string_view open = "......... ......... ....@.... ......... ......... ......... .........";
    EXPECT_EQ(easiest(open, {7, 3}, {3, 3}), "R3 D1");
    EXPECT_EQ(easiest(open, {1, 5}, {3, 3}), "D3 L3");
    // The row is too near for a U-turn, so it goes round.
    EXPECT_EQ(easiest(open, {1, 3}, {3, 3}), "D3 L3 U2");
    EXPECT_EQ(easiest(open, {1, 5}, {3, 1}), "R2 D3 L5");
    // The wall behind the target would call for a turn at once.
    EXPECT_EQ(easiest(open, {7, 0}, {2, 2}), "R3 U2");
    EXPECT_EQ(easiest("........ ...@.... ........", {1, 2}, {3, 3}), "D1 L2");
    EXPECT_EQ(easiest("........ ...@.#.. ######.#", {6, 2}, {3, 3}), "U1 R3 D2");
    EXPECT_EQ(easiest(".......@. ......... ......... ......... .........", {0, 2}, {2, 2}, "walls = 'wrap'"),
              "R2 D2");
    EXPECT_EQ(easiest("...@.#.. .....#..", {7, 1}, {2, 2}), "none");
}

}  // namespace

}  // namespace snakelab
