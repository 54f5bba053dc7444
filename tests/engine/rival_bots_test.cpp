#include <fmt/format.h>
#include <gmock/gmock.h>

#include "engine/analysis/fairness.hpp"
#include "engine/analysis/solution.hpp"
#include "engine/analysis/winnable.hpp"
#include "engine/bots/lineup.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/history/timeline.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"
#include "tests/support/random_rivals.hpp"

namespace snakelab {
namespace {

using testing::Contains;
using testing::HasSubstr;

std::string rival_table(Cell start, std::string_view heading, int length, std::string_view player,
                        std::string_view more = "") {
    return fmt::format("\n[[rival]]\nstart = [{}, {}]\nheading = '{}'\nlength = {}\nplayer = '{}'\n{}\n",
                       start.x, start.y, heading, length, player, more);
}

std::string food_table(std::string_view where) {
    return fmt::format("\n[[item]]\nname = 'food'\ngrow = 1\nscore = 1\n{}\n", where);
}

/// An open board with the player on `start`, facing right.
Level field(Cell size, Cell start, const std::string& toml) {
    std::string rows;
    for (int y = 0; y < size.y; ++y) rows += std::string(size.x, '.') + ' ';
    rows[start.y * (size.x + 1) + start.x] = '@';
    return drawn(rows, toml);
}

/// The level as it is, and with a harmless tile in a corner, so that the planner plays it.
std::array<Level, 2> plain_and_with_mechanics(const Level& level) {
    Level tiled = level;
    tiled.tile_kinds.push_back({.name = "mat", .letter = "m"});
    tiled.map.edit(
        [&](Tiles& tiles) { tiles[{0, 0}] = tile_of_kind(static_cast<int>(level.tile_kinds.size())); });
    return {level, tiled};
}

/// One bot for one snake. The others take the keys that they are given.
struct BotMatch : Match {
    BotMatch(const Level& level, const BotChoice& choice, int snake = 0)
        : Match(level), bot(must(BotMaker::prepare(rules, choice)).make(rules, snake)) {
        bot->begin(game);
    }
    void tick(std::vector<Press> others = {}) {
        const BotPress press(*bot, game);
        others.insert(others.end(), press.keys().begin(), press.keys().end());
        step(rules, game, others);
    }
    /// The key that keeps another snake going round a square of four cells.
    Press circling(int snake) const {
        return {.key = turned(game.snakes[snake].heading, 1), .snake = static_cast<std::uint8_t>(snake)};
    }
    const Snake& snake() const { return bot->own(game); }

    std::unique_ptr<Bot> bot;
};

/// All bots, and the player models with no slips.
std::vector<BotChoice> steady_bots() {
    std::vector<BotChoice> bots;
    bots.reserve(bot_names.size());
    for (const std::string_view name : bot_names) {
        const BotKind kind = must(find_bot(name));
        bots.push_back(
            {kind,
             {.reaction_ms = usual_skill(kind).reaction_ms, .look_ahead = usual_skill(kind).look_ahead}});
    }
    return bots;
}

TEST(RivalBots, AllAvoidAHeadOnMeetingThatTheyWouldLose) {
    for (const BotChoice& choice : steady_bots())
        for (const int apart : {10, 11})
            for (const int snake : {0, 1}) {
                const Level level =
                    field({24, 9}, {6, 4},
                          fmt::format("[snake]\nlength = {}\n", snake == 0 ? 3 : 5) + std::string(no_food) +
                              rival_table({6 + apart, 4}, "left", 4, snake == 0 ? "human" : name_of(choice)));
                for (const Level& form : plain_and_with_mechanics(level)) {
                    ASSERT_FALSE(Match(form).ticks(7).game.snakes[snake].alive());
                    BotMatch match(form, choice, snake);
                    for (int tick = 0; tick < 12 && match.game.playing(); ++tick) match.tick();
                    EXPECT_TRUE(match.snake().alive())
                        << name_of(choice) << ' ' << snake << ": " << match.picture();
                }
            }
}

TEST(RivalBots, AModelSeesASnakeCutInOnlyAfterItsReactionTime) {
    const Level level = field(
        {40, 9}, {4, 4},
        "[speed]\ntick_ms = 100\n" + food_table("at = [[37, 4]]") + rival_table({9, 0}, "right", 8, "human"));
    for (const Level& form : plain_and_with_mechanics(level))
        for (const auto& [reaction_ms, fate] : {std::pair{100, Cause::none}, {900, Cause::snake}}) {
            BotMatch match(form, {.skill = {.reaction_ms = reaction_ms, .look_ahead = 20}});
            for (int tick = 0; tick < 3; ++tick) match.tick();
            match.tick({{.key = Heading::down, .snake = 1}});
            for (int tick = 0; tick < 5; ++tick) match.tick();
            EXPECT_EQ(match.snake().fate, fate) << reaction_ms << ": " << match.picture();
        }
}

TEST(RivalBots, NoneChasesFoodThatAnotherWillReachFirst) {
    const std::string things = food_table("at = [[8, 2], [3, 9]]") + rival_table({10, 2}, "up", 1, "human");
    const Level open = field({13, 11}, {3, 2}, things);
    Level walled = open;
    walled.map.edit([](Tiles& tiles) {
        for (int y = 0; y < 8; ++y) tiles[{9, y}] = Tile::block;
    });
    Level with_a_block = open;
    with_a_block.map.edit([](Tiles& tiles) { tiles[{12, 10}] = Tile::block; });
    for (const BotChoice& choice : steady_bots())
        for (const auto& [level, first] :
             {std::pair{open, Cell{3, 9}}, {with_a_block, {3, 9}}, {walled, {8, 2}}})
            for (const Level& form : plain_and_with_mechanics(level)) {
                BotMatch match(form, choice);
                while (match.snake().eaten == 0 && match.game.playing() && match.game.tick < 20)
                    match.tick({match.circling(1)});
                EXPECT_EQ(match.game.player_head(), first) << name_of(choice) << ": " << match.picture();
            }
}

TEST(RivalBots, FoodThatTheNearerSnakeLeavesIsEatenInTheEnd) {
    const Level level =
        field({16, 9}, {3, 2}, food_table("at = [[12, 4]]") + rival_table({13, 6}, "up", 1, "human"));
    for (const BotChoice& choice : steady_bots())
        for (const Level& form : plain_and_with_mechanics(level)) {
            BotMatch match(form, choice);
            while (match.snake().eaten == 0 && match.game.playing() && match.game.tick < 200)
                match.tick({match.circling(1)});
            EXPECT_EQ(match.snake().eaten, 1) << name_of(choice) << ": " << match.picture();
        }
}

TEST(RivalBots, GoForFoodAndKeepOffWhatWouldMeetThePlayersGoal) {
    const Level level = drawn(
        "@............ ............. ............. ......E...... ......E...... ......E...... ............. "
        ".............",
        "[snake]\nlength = 1\n[[tile]]\nname = 'exit'\nletter = 'E'\n[goal]\nwhen = 'on(exit) > 0 || "
        "got(gem) >= 2'" +
            food_table("at = [[9, 4]]") + "[[item]]\nname = 'gem'\nscore = 1\nat = [[10, 5], [11, 5]]" +
            rival_table({4, 4}, "right", 3, "careful"));
    for (const BotChoice& choice : steady_bots()) {
        if (choice.kind == BotKind::hunter) continue;
        BotMatch match(level, choice, 1);
        match.tick();
        while (match.game.playing() && match.snake().alive() && match.game.tick < 60)
            match.tick({match.circling(0)});
        EXPECT_EQ(match.game.tick, 60) << name_of(choice) << ": " << match.picture();
        EXPECT_EQ(match.snake().score, 2) << name_of(choice);
    }
}

TEST(RivalBots, HunterKillsMoreThanCareful) {
    const auto deaths = [](std::string_view rival) {
        const Level level =
            field({20, 14}, {4, 3},
                  "[speed]\ntick_ms = 150\n[goal]\nsurvive_ms = 45000" + food_table("keep = 2") +
                      rival_table({15, 10}, "left", 3, rival, "respawn_ms = 1000"));
        return Summary{.games = 100, .won = simulate(level, BotKind::careful, 100).lost}.win_interval();
    };
    EXPECT_GT(deaths("hunter").min, deaths("careful").max);
}

TEST(RivalBots, CycleAndFillerPlayAsCarefulAndSaySo) {
    const Rules rules(
        field({10, 8}, {3, 2},
              "[goal]\neaten = 5" + food_table("keep = 2") + rival_table({6, 6}, "left", 3, "cycle")));
    const Batch careful = must(run_batch(rules, {{BotKind::careful}, 20}));
    EXPECT_GE(summarise(careful.outcomes).won, 15);
    EXPECT_THAT(careful.caveat, HasSubstr("play a rival as careful does"));
    for (const BotKind kind : {BotKind::cycle, BotKind::filler}) {
        const Batch batch = must(run_batch(rules, {{kind}, 20}));
        EXPECT_TRUE(batch.outcomes == careful.outcomes);
        EXPECT_THAT(batch.caveat, HasSubstr("plays as careful does"));
    }
}

TEST(RivalBots, AGameThatGetsNowhereIsCutOffSoon) {
    const Level level = field(
        {12, 12}, {3, 2},
        "[goal]\nwhen = 'rivals == 0'" + std::string(no_food) + rival_table({8, 9}, "left", 3, "careful"));
    const Summary summary = simulate(level, BotKind::careful, 4);
    EXPECT_GT(summary.cut_off, 0);
    EXPECT_LT(summary.steps, 4 * 2500);
}

TEST(RivalBots, ARefusedMoveInATurnBasedLevelCostsThemNoMove) {
    const Rules rules(field({12, 12}, {3, 0},
                            "[input]\nturn_based = true" + food_table("at = [[2, 5]]") +
                                rival_table({8, 9}, "left", 3, "greedy")));
    const auto played = [&](bool with_refusals) {
        Game game = new_game(rules, 1);
        RivalBots bots(rules);
        for (int i = 0; i < 16; ++i) {
            if (i % 2 == 0 && !with_refusals) continue;
            std::vector<Press> keys{{i % 2 == 0 ? Heading::up : Heading::right}};
            bots.add_keys(game, keys);
            step(rules, game, keys);
        }
        return game;
    };
    EXPECT_EQ(played(true).tick, 8);
    EXPECT_TRUE(played(true) == played(false));
}

TEST(RivalBots, TheirOrderInTheFileChangesNoGameAndARecordingIsTheBatchsGame) {
    int compared = 0;
    for (std::uint64_t seed = 0; seed < levels_to_try(120) && !HasFailure(); ++seed) {
        Random random(seed);
        Level level = random_level_of_size(random, 7, 12);
        if (seed % 6 == 0) level = with_random_mechanics(std::move(level), random);
        level = with_random_rivals(std::move(level), random);
        level.time_limit_ms = 8000;
        const Rules rules(level);
        const Result<BotMaker> maker =
            BotMaker::prepare(rules, {static_cast<BotKind>(random.below(bot_names.size()))});
        if (!maker || level.rivals.size() < 2) continue;
        SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + level_text(level));
        const Game game = Timeline(record_game(rules, *maker, seed)).game();
        EXPECT_TRUE(run_batch(rules, *maker, {.games = 1, .seed = seed}).outcomes[0] == outcome_of(game));

        std::ranges::reverse(level.rivals);
        const Game other = Timeline(record_game(Rules(level), *maker, seed)).game();
        EXPECT_EQ(other.tick, game.tick);
        EXPECT_TRUE(other.squares == game.squares && other.player().body == game.player().body);
        for (std::size_t snake = 1; snake < game.snakes.size(); ++snake)
            EXPECT_TRUE(other.snakes[game.snakes.size() - snake].body == game.snakes[snake].body);
        ++compared;
    }
    EXPECT_GT(compared, 60);
}

TEST(Fairness, ASymmetricLevelIsEvenAndALopsidedOneIsNot) {
    const auto measured = [](const std::string& toml) {
        const std::string rival =
            rival_table({11, 7}, "left", 3, "hunter", "respawn_ms = 0\nremains = 'food'");
        return must(measure_fairness(
            Rules(field({15, 11}, {3, 3}, "[speed]\ntick_ms = 120\n" + toml + rival)), {.games = 400}));
    };
    for (const std::string goal : {"", "[goal]\nscore = 5"}) {
        const Fairness even = measured(goal + food_table("keep = 1"));
        EXPECT_EQ(even.wins[0] + even.wins[1] + even.draws, 400);
        EXPECT_LT(even.draws, 60);
        // Three standard deviations of the difference.
        EXPECT_NEAR(even.wins[0], even.wins[1], 60) << goal;
    }
    const Fairness lopsided = measured("[goal]\nscore = 1" + food_table("keep = 1\narea = [7, 3, 14, 10]"));
    EXPECT_GT(lopsided.win_interval(1).min, lopsided.win_interval(0).max + 0.2);
}

TEST(Fairness, SnakesThatDieTogetherDraw) {
    const Rules rules(
        drawn("..@..... ########", std::string(no_food) + rival_table({5, 0}, "left", 3, "careful")));
    EXPECT_EQ(must(measure_fairness(rules, {.games = 5})).draws, 5);
}

std::vector<std::string> remarks_on(const Level& level, bool problems) {
    std::vector<std::string> messages;
    for (const Finding& finding : check_level(Rules(level)).findings)
        if (finding.is_problem == problems) messages.push_back(finding.message);
    return messages;
}

TEST(RivalChecks, NameWhatIsAmissWithAStartOrAGoal) {
    const auto level = [](const std::string& toml) {
        return drawn(
            "..@........... .............. .............. ......######## ......#.#..... ......###.....",
            "[speed]\ntick_ms = 200\n" + toml + food_table("keep = 1"));
    };
    const auto sound = level(rival_table({10, 2}, "left", 3, "careful"));
    for (const bool problems : {true, false})
        EXPECT_THAT(remarks_on(sound, problems), testing::Not(Contains(HasSubstr("ival"))));
    const std::string last_alive = "[goal]\nwhen = 'rivals == 0'";
    for (const auto& [toml, is_problem, words] :
         std::initializer_list<std::tuple<std::string, bool, std::string>>{
             {rival_table({7, 4}, "up", 1, "careful"), true, "Rival 1 is walled in"},
             {rival_table({12, 5}, "left", 1, "careful"), false, "walled off from the player"},
             {rival_table({13, 1}, "right", 3, "careful"), false, "faces a wall, and must turn at once"},
             {rival_table({10, 1}, "down", 2, "human"), true, "faces a block, and dies after 400 ms"},
             {rival_table({4, 0}, "left", 3, "human"), true, "faces another snake"},
             {"[input]\nturn_based = true" + rival_table({10, 2}, "left", 3, "human"), true,
              "is a person in a turn-based level"},
             {last_alive, true, "there are none"},
             {last_alive + rival_table({10, 2}, "left", 3, "careful", "respawn_ms = 0"), false,
              "gone from its first death"},
             {"[goal]\nwhen = 'rivals > 1'" + rival_table({10, 2}, "left", 3, "careful"), true,
              "rivals stays from 0 to 1"}})
        EXPECT_THAT(remarks_on(level(toml), is_problem), Contains(HasSubstr(words)));
}

TEST(RivalChecks, AWinMayNeedWhatARivalLeavesOrTakes) {
    for (const Level& level :
         {field({9, 7}, {2, 1},
                "[goal]\nscore = 2" + food_table("") +
                    rival_table({7, 5}, "left", 3, "greedy", "remains = 'food'\nrespawn_ms = 0")),
          drawn("..@.....D.E ........#.. ########### ...........",
                "[[tile]]\nname = 'door'\nletter = 'D'\nsolid = 'got(food) == 0'\n[[tile]]\nname = "
                "'exit'\nletter = 'E'\n[goal]\nwhen = 'on(exit) > 0'" +
                    food_table("at = [[5, 3]]") + rival_table({3, 3}, "right", 3, "greedy"))}) {
        const Checks checks = check_level(Rules(level));
        EXPECT_THAT(checks.proofs.goals, testing::IsEmpty());
        EXPECT_TRUE(checks.proofs.shut_tiles.empty());
    }
}

TEST(RivalChecks, BotsFindAWinThatReplaysAndTheSolverSaysThatItDoesNotApply) {
    const Rules rules(field(
        {9, 7}, {2, 1},
        "[goal]\nwhen = 'rivals == 0'" + food_table("keep = 2") + rival_table({6, 5}, "left", 3, "greedy")));
    const Winnable winnable = can_be_won(rules, check_level(rules));
    ASSERT_EQ(winnable.answer, Answer::yes);
    EXPECT_EQ(Timeline(winnable.win).game().status, Status::won);
    EXPECT_THAT(describe(solve(rules, 1)), HasSubstr("Gave up: the search does not apply"));
}

TEST(RivalBots, BotsPlayALevelWhoseDoorOnlyARivalCanOpen) {
    const Level level = drawn(
        "............#...... ..@.........D....E. ............#...... ################### ................... "
        "...................",
        "[[tile]]\nname = 'door'\nletter = 'D'\nsolid = 'got(key) == 0'\n[[tile]]\nname = 'exit'\nletter = "
        "'E'\n"
        "[[item]]\nname = 'key'\nat = [[8, 5]]\nscore = 1\n[goal]\nwhen = 'on(exit) > 0'" +
            rival_table({3, 5}, "right", 2, "careful"));
    EXPECT_EQ(simulate(level, BotKind::careful, 3).won, 3);
}

TEST(RivalChecks, AFatalStartIsFoundThoughAnUnsteeredRivalWouldDieFirst) {
    const Level level = with(field({10, 5}, {7, 1}, rival_table({0, 3}, "left", 1, "careful")),
                             {"speed.start=30", "goal.when=rivals == 0"});
    EXPECT_THAT(check_level(Rules(level)).findings,
                Contains(testing::Field(&Finding::message, HasSubstr("The start is fatal"))));
}

TEST(RivalChecks, AnItemThatWouldStopARespawnIsReported) {
    const Level level = field({12, 8}, {3, 1},
                              food_table("at = [[4, 5]]\nfatal = true") +
                                  rival_table({4, 5}, "right", 2, "careful", "respawn_ms = 300"));
    EXPECT_THAT(check_level(Rules(level)).findings,
                Contains(testing::Field(&Finding::message, HasSubstr("cannot respawn"))));
}

}  // namespace
}  // namespace snakelab
