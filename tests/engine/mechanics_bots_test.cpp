#include <gmock/gmock.h>

#include "engine/analysis/tuning.hpp"
#include "engine/analysis/winnable.hpp"
#include "engine/bots/forecast.hpp"
#include "engine/formats/level_file.hpp"
#include "tests/support/mechanics.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

using namespace written;
using enum BotKind;
using testing::HasSubstr;

/// The bots win every game, and the player models nearly every one, at the usual slow pace.
void expect_all_win(const Level& level, bool greedy_too = true) {
    constexpr int games = 20;
    for (const auto& [bot, least] : {std::pair{greedy, greedy_too ? games : 0},
                                     {careful, games},
                                     {expert, games},
                                     {regular, 19},
                                     {novice, 14}})
        EXPECT_GE(simulate(level, bot, games).won, least) << name_of(bot) << " on " << rows_of(level);
}

Tick moves_of(const Level& level, BotKind bot) {
    const Summary summary = simulate(level, bot, 1);
    return summary.won == 1 ? summary.steps : -1;
}

constexpr std::string_view with_door = R"(
    .......#......
    .......#......
    ..@....D....E.
    .......#......
    .......#......)";

constexpr std::string_view with_plate = R"(
    .......#......
    ....P..#......
    ..@....D....E.
    .......#......
    .......#......)";

TEST(BotsWithMechanics, HeadForAnExitByTheShortestWay) {
    const Level level = drawn(with_door, tile("arch", 'D') + exit_when());
    expect_all_win(level);
    EXPECT_EQ(moves_of(level, careful), 10);
}

TEST(BotsWithMechanics, FetchKeysThroughAChainOfDoors) {
    expect_all_win(drawn(R"(
        ....#.....#....#...
        ....#.....#....#...
        ....B..@..A....C.E.
        ....#.....#....#...
        ....#.....#....#...)",
                         door('A', "got(a) == 0") + door('B', "!got(b)") + door('C', "left(c) > 0") +
                             item("a", "at = [[6, 4]]") + item("b", "at = [[13, 0]]") +
                             item("c", "at = [[0, 0], [2, 4]]") + food() + exit_when()));
}

TEST(BotsWithMechanics, OpenADoorToReachRoomForAPlainGoal) {
    expect_all_win(
        drawn(R"(
        ,,,,#............
        ,,@,D............
        ,,,,#............
        #####............
        #####............
        #####............
        #####............
        #####............
        #####............)",
              door('D', "got(key) == 0") + item("key", "at = [[0, 2]]") + food() + "[goal]\neaten = 11"),
        false);
}

TEST(BotsWithMechanics, PressASwitchAsOftenAsItTakes) {
    expect_all_win(drawn(R"(
        ....#.....#....
        ....#..S..#....
        ....A.....B..E.
        ....#..@..#....
        ....#.....#....)",
                         tile("switch", 'S') + door('A', "entered(switch) % 2 == 0") +
                             door('B', "entered(switch) % 2 == 1") + item("gem", "at = [[1, 1]]") +
                             exit_when("left(gem) == 0")));
    expect_all_win(drawn(with_plate, tile("switch", 'P') + door('D', "entered(switch) < 3") + exit_when()));
}

TEST(BotsWithMechanics, KeepTheBodyOnAPlateAndGrowIfItIsTooShort) {
    const std::string rules = tile("plate", 'P') + door('D', "on(plate) == 0") + exit_when();
    expect_all_win(with(drawn(with_plate, rules + std::string(no_food)), {"snake.length=4"}));
    expect_all_win(with(drawn(with_plate, rules), {"snake.length=2"}));
}

TEST(BotsWithMechanics, CircleUntilATimedGateOpens) {
    for (const char* solid : {"moves % 20 < 18", "seconds % 6 < 5"})
        expect_all_win(drawn(with_door, door('D', solid) + exit_when() + std::string(no_food)));
    EXPECT_GT(
        moves_of(drawn(with_door, door('D', "seconds < 200") + exit_when() + std::string(no_food)), regular),
        666);
    // The first move on which the gate is open, and then five more.
    EXPECT_EQ(
        moves_of(drawn(with_door, door('D', "moves != 30") + exit_when() + std::string(no_food)), careful),
        36);
}

TEST(BotsWithMechanics, TakeTheKeyFromWhichTheGateIsInTime) {
    expect_all_win(
        drawn(with_door, door('D', "since(key) > 1") + item("key", "at = [[2, 3], [6, 0]]") + exit_when()));
}

TEST(BotsWithMechanics, GrowOrShrinkForALengthGate) {
    expect_all_win(drawn(with_door, door('D', "length < 7") + exit_when()), false);
    expect_all_win(
        drawn(with_door, door('D', "length > 1") + item("pill", "keep = 1\ngrow = -1") + exit_when()));
}

TEST(BotsWithMechanics, LeaveNothingBehindAOneWayGate) {
    expect_all_win(drawn(R"(
        .........#....
        .........#....
        .......@.>..E.
        .........#....
        .........#....)",
                         tile("gate", '>', "enter = ['right']") + item("gem", "at = [[10, 2], [0, 0]]") +
                             exit_when("left(gem) == 0")));
    // The nearer gem is a lure, in a room with no way on.
    expect_all_win(drawn(R"(
        ...#....#......
        ...<..@.>....E.
        ...#....#......)",
                         tile("in", '<', "enter = ['left']") + tile("on", '>', "enter = ['right']") +
                             item("gem", "at = [[2, 1], [14, 0]]") + exit_when("got(gem) > 0")));
}

TEST(BotsWithMechanics, RideArrowsAndIce) {
    expect_all_win(drawn(R"(
        ....#######....
        ..@.iiiiii#....
        ....#######....
        ....>>>v###..E.
        ....###>iii....
        ....<<<<<<<....)",
                         tile("ice", 'i', "steer = false") + tile("right", '>', "turn = 'right'") +
                             tile("down", 'v', "turn = 'down'") + tile("left", '<', "turn = 'left'") +
                             exit_when()));
}

TEST(BotsWithMechanics, ModelsMissTurnsOnBoostAndMakeThemInMud) {
    const auto rate = [](const std::string& pace) {
        const Level level =
            drawn(R"(
            ..@.TT####
            #####T####
            #####TTT##
            #######T##
            #######TTE)",
                  tile("track", 'T', "pace = " + pace) + exit_when() + "[speed]\ntick_ms = 100");
        return simulate(level, regular, 400).win_rate();
    };
    EXPECT_LT(rate("0.5") + 0.2, rate("1"));
    EXPECT_LT(rate("1") + 0.1, rate("3"));
}

TEST(BotsWithMechanics, CrossCrumblingBridgesInAnOrderThatWorks) {
    // The exit's island has one bridge, so its gem must come last.
    expect_all_win(drawn(R"(
        ...#.....#......
        ...#.....ccccc..
        .E.c..@..#####..
        ...#.....ccccc..
        ...#.....#####..)",
                         tile("bridge", 'c', "becomes = '#'") + item("gem", "at = [[2, 2], [15, 2]]") +
                             exit_when("left(gem) == 0")));
}

TEST(BotsWithMechanics, SlipPastPatrols) {
    for (const char* every : {"1", "2"})
        expect_all_win(drawn(R"(
            .....#.#.......#.#...
            .....#.#.......#.#...
            ..@................E.
            .....#.#.......#.#...
            .....#.#.......#.#...)",
                             item("guard", std::string("fatal = true\npaths = [[[6, 0], [6, 4]], [[16, 4], "
                                                       "[16, 0]]]\nevery = ") +
                                               every) +
                                 exit_when()));
    const Level field = sized(
        14, 10,
        food() +
            item("guard",
                 "fatal = true\npaths = [[[2, 2], [11, 2], [11, 7], [2, 7], [2, 2]], [[7, 0], [7, 9]]]") +
            "[snake]\nstart_area = [4, 4, 4, 5]\n[goal]\neaten = 15");
    EXPECT_GE(simulate(field, careful, 40).won, 38);
}

TEST(BotsWithMechanics, CatchMovingFood) {
    expect_all_win(drawn(
        "......... ..@...... ......... ......... .........",
        item("mouse", "grow = 1\npaths = [[[5, 0], [8, 0], [8, 4], [5, 4], [5, 0]], [[0, 3], [4, 3]]]") +
            "[goal]\neaten = 2"));
}

TEST(BotsWithMechanics, PushABoxAsideOrOnToAPlate) {
    expect_all_win(
        drawn(with_door, tile("arch", 'D') + item("box", "push = true\nat = [[7, 2]]") + exit_when()));
    expect_all_win(drawn(R"(
        ..........#...
        .P........#...
        ..........D.E.
        ..........#...
        ..@.......#...
        ..........#...)",
                         tile("plate", 'P') + door('D', "on(plate) == 0") +
                             item("box", "push = true\nat = [[5, 3]]") + exit_when()));
}

TEST(BotsWithMechanics, CrossThemselvesAsGhosts) {
    // The body is still on the crossing when the head comes back to it.
    const Level level = drawn(R"(
        ######...
        ######.#.
        .....@...
        ######v##
        ######E##)",
                              tile("gate", 'v', "solid = 'got(pill) == 0'") + item("pill", "at = [[8, 1]]") +
                                  exit_when() + "[snake]\nlength = 12\nself_collision = 'since(pill) > 3'");
    expect_all_win(level);
    EXPECT_FALSE(run_batch(Rules(with(level, {"snake.self_collision=true"})), {{careful}, 1})
                     .transform([](const Batch& batch) { return summarise(batch.outcomes).won > 0; })
                     .value_or(false));
}

TEST(BotsWithMechanics, KeepToTheRuleThatLoses) {
    const std::string_view lava = "......L...... ..@...L....E. ......L...... ......L...... .............";
    expect_all_win(drawn(lava, tile("lava", 'L') + exit_when() + "lose_when = 'on(lava) > 0'"));
    const Level hungry = sized(12, 12, "[goal]\neaten = 30\nlose_when = 'moves > 20'");
    EXPECT_EQ(simulate(hungry, regular, 10).causes[static_cast<int>(Cause::rule)], 10);
}

TEST(BotsWithMechanics, RateALevelMuchAsTheyDoWithoutThem) {
    const Level plain = with(sized(13, 9), {"goal.eaten=14", "speed.tick_ms=130"});
    const Level ruled = with(plain, {"goal.lose_when=score < 0"});
    for (const BotKind bot : {novice, regular, expert})
        EXPECT_NEAR(simulate(ruled, bot, 600).win_rate(), simulate(plain, bot, 600).win_rate(), 0.08)
            << name_of(bot);
}

TEST(BotsWithMechanics, SayWhyTheyCannotPlay) {
    const Level cornered = drawn(with_plate, tile("plate", 'P') + door('D', "on(plate) == 0") +
                                                 item("box", "push = true\nat = [[0, 0]]") + exit_when());
    const Level riddle = sized(8, 8, "[goal]\nwhen = 'speed > 20'");
    const Level puzzle = with(riddle, {"input.turn_based=true"});
    for (const auto& [level, reason] :
         {std::pair{cornered, "box"}, {riddle, "goal.when"}, {puzzle, "turn-based"}}) {
        const Rules rules(level);
        for (std::size_t bot = 0; bot < bot_names.size(); ++bot)
            EXPECT_THAT(error_of(run_batch(rules, {{static_cast<BotKind>(bot)}})), HasSubstr(reason));
        EXPECT_THAT(error_of(tune(level, {"snake.length", {1, 2}}, 0.5, {})), HasSubstr(reason));
        EXPECT_NE(can_be_won(rules, check_level(rules)).answer, Answer::yes);
    }
}

TEST(BotsWithMechanics, PlayALevelThatARuleEndsTooSoon) {
    const Level level = drawn(with_door, door('D', "moves < 2") + tile("arch", 'E') +
                                             "[goal]\neaten = 40\nlose_when = 'moves > 60'");
    EXPECT_GE(simulate(level, careful, 5).causes[static_cast<int>(Cause::rule)], 4);
}

TEST(BotsWithMechanics, CycleAndFillerKeepToTheirCycleOnlyWhereItIsSafe) {
    const Level muddy = drawn("..@... .MM... .MM... ......", tile("mud", 'M', "pace = 2"));
    for (const BotKind bot : {cycle, filler}) EXPECT_EQ(simulate(muddy, bot, 10).won, 10) << name_of(bot);
    const Rules gated(drawn(with_door, door('D', "moves % 8 < 4") + exit_when()));
    EXPECT_THAT(error_of(run_batch(gated, {{cycle}})), HasSubstr("mechanics"));
    const Batch batch = must(run_batch(gated, {{filler}, 5}));
    EXPECT_THAT(batch.caveat, HasSubstr("careful"));
    EXPECT_EQ(summarise(batch.outcomes).won, 5);
}

TEST(BotsWithMechanics, AreNotCutOffWhileAFormulaComesNearer) {
    EXPECT_EQ(moves_of(sized(6, 6, std::string(no_food) + "[goal]\nwhen = 'moves == 25000'"), greedy),
              25'000);
    EXPECT_EQ(
        simulate(drawn("..@.M ..... .....", tile("mud", 'M') + std::string(no_food)), greedy, 1).cut_off, 1);
}

/// The forecast may differ only by what a player cannot know or it says that it leaves out.
TEST(Forecast, AgreesWithTheStepOnRandomLevels) {
    int compared = 0;
    for (std::uint64_t seed = 0; seed < levels_to_try(800) && !HasFailure(); ++seed) {
        Random random(seed);
        Level level = with_random_mechanics(random_level_of_size(random, 4, 7), random);
        level.turn_based = false;
        for (ItemKind& kind : level.items)
            kind = {.name = kind.name,
                    .at = kind.at,
                    .push = kind.push,
                    .grow = kind.grow,
                    .score = kind.score,
                    .speed = kind.speed,
                    .fatal = kind.fatal};
        const std::string text = level_text(level);
        if (text.contains("free") || (level.self_collision != "true" && text.contains("\"on("))) continue;
        SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + text);
        const Rules rules(level);
        const Game opening = new_game(rules, seed);
        if (std::ranges::any_of(opening.supplies,
                                [](const Supply& supply) { return supply.placed_left > 0; }))
            continue;
        const Aims aims(rules);
        Forecast forecast(rules, aims);
        forecast.look(opening, opening.player());
        Game game = opening;
        for (Forecast::Id at = Forecast::now, tries = 0; tries < 60 && game.playing(); ++tries) {
            Game next = game;
            step(rules, next, turned(game.player().heading, random.below(3) - 1));
            if (next.cause == Cause::time || next.cause == Cause::full) break;
            const std::optional<Landing> to = forecast.landing(at, next.player().heading);
            const std::optional<Forecast::Id> after =
                to ? forecast.after(at, next.player().heading, *to) : std::nullopt;
            ASSERT_EQ(after.has_value(), next.status != Status::lost) << next.tick;
            if (!after) continue;
            const Forecast::Future& future = forecast[at = *after];
            game = next;
            ASSERT_EQ(std::tuple(future.move.cell, future.length(), future.time_ms, future.won),
                      std::tuple(game.player().head(), game.player().length(), game.time_ms,
                                 game.status == Status::won));
            ++compared;
        }
    }
    EXPECT_GT(compared, 3000);
}

}  // namespace
}  // namespace snakelab
