#include <gmock/gmock.h>

#include "engine/base/random.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/game/region.hpp"
#include "engine/game/step.hpp"
#include "engine/level/kind_transfer.hpp"
#include "engine/level/names.hpp"
#include "engine/level/settings.hpp"
#include "engine/level/validate.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr;

/// With a snake of two cells, and no food unless `toml` has an item.
Level mechanic(std::string_view rows, const std::string& toml) {
    return drawn(rows,
                 "[snake]\nlength = 2\n" + toml + (toml.contains("[[item]]") ? "" : std::string(no_food)));
}

std::string tile_toml(const std::string& name, const std::string& rest = {}) {
    return "\n[[tile]]\nname = '" + name + "'\nletter = '" + static_cast<char>(name[0] - 'a' + 'A') + "'\n" +
           rest + '\n';
}

const std::string door_and_key = tile_toml("door", "solid = 'got(key) == 0'") + "[[item]]\nname = 'key'\n";

TEST(Tiles, ADoorIsABlockUntilItsFormulaIsFalse) {
    EXPECT_EQ(Match(mechanic(".@.D.. ......", door_and_key + "at = [[0, 1]]")).ticks(2).game.cause,
              Cause::block);
    EXPECT_EQ(Match(mechanic(".@.D.. ......", door_and_key + "at = [[2, 0]]")).ticks(4).picture(),
              "...DoH ......");
}

TEST(Tiles, ADoorThatShutsUnderTheBodyTakesHoldWhenItHasLeft) {
    Match match(mechanic(".@D... ......", tile_toml("door", "solid = 'entered(door) > 0'")));
    EXPECT_EQ(match.keys("R,R,D,L").picture(), "..D... ..Ho..");
    EXPECT_EQ(match.keys("U").game.cause, Cause::block);
}

TEST(Tiles, AGateLetsTheHeadInOnlyInItsHeadings) {
    const Level level = mechanic(".@G.. .....", tile_toml("gate", "enter = ['right']"));
    EXPECT_TRUE(Match(level).keys("R,D").game.playing());
    EXPECT_EQ(Match(level).keys("D,R,U").game.cause, Cause::block);
}

TEST(Tiles, AnArrowTurnsTheHeadWhateverIsPressedAndBlocksAgainstItsWay) {
    const Level level = mechanic("..... .@A.. .....", tile_toml("arrow", "turn = 'down'"));
    for (const char* keys : {"R,R", "R,U", "R,D"})
        EXPECT_EQ(Match(level).keys(keys).picture(), "..... ..o.. ..H..");
    EXPECT_EQ(Match(level).keys("D,R,U").game.cause, Cause::block);
}

TEST(Tiles, IceKeepsTheHeading) {
    EXPECT_EQ(Match(mechanic(".@II. .....", tile_toml("ice", "steer = false"))).keys("R,D,D,D").picture(),
              "..IIo ....H");
}

TEST(Tiles, PaceMultipliesTheTickWhileTheHeadStandsThere) {
    Match match(mechanic(".@M.. .....", "[speed]\ntick_ms = 100" + tile_toml("mud", "pace = 2.5")));
    EXPECT_EQ(match.ticks(1).game.tick_ms, 250);
    EXPECT_EQ(match.ticks(2).game.time_ms, 450);
}

TEST(Tiles, ACellChangesWhenTheBodyHasLeftIt) {
    Match match(mechanic(".@C... ......", tile_toml("crack", "becomes = '#'")));
    EXPECT_EQ(match.ticks(2).picture(), "..oH.. ......");
    EXPECT_EQ(match.ticks(1).picture(), "..#oH. ......");
}

TEST(Tiles, RandomItemsAppearBehindADoorOnlyOnceItIsOpen) {
    const Level level =
        mechanic(".@.D... ...#...", door_and_key + "at = [[2, 0]]\n[[item]]\nname = 'food'\nkeep = 9");
    Match match(level);
    EXPECT_EQ(match.picture(), "oHkD... fff#...");
    EXPECT_EQ(match.ticks(1).count("food"), 9);
}

TEST(Tiles, FillingARoomWithAShutDoorIsNoWin) {
    const std::string toml =
        tile_toml("door", "solid = 'score < 99'") + "[[item]]\nname = 'food'\nkeep = 1\ngrow = 1";
    EXPECT_TRUE(Match(mechanic(".@D. ..#.", toml)).keys("D,L,U,R,D,L,U").game.playing());
    EXPECT_EQ(Match(mechanic(".@#D ..#.", toml)).keys("D,L,U,R,D,L,U").game.cause, Cause::full);
}

TEST(Tiles, ARoomWhereAnItemWasPlacedIsNoPitEvenWhenItHasGone) {
    const Level level =
        drawn("@.A,,D ######", "[snake]\nlength = 1" + tile_toml("arrow", "turn = 'right'") +
                                   tile_toml("door", "solid = 'eaten < 9'") +
                                   "[[item]]\nname = 'f'\nat = [[1, 0]]\ngrow = 1\n[[item]]\nname = 'x'\nat "
                                   "= [[4, 0]]\nlifetime_ms = 100");
    EXPECT_TRUE(Match(level).ticks(1).game.playing());
}

TEST(Tiles, AnItemThatATileKeepsOffTheBoardIsNotCollected) {
    const std::string gem = "[goal]\nwhen = 'left(gem) == 0'\n[[item]]\nname = 'gem'\nat = [[0, 0]]\n";
    EXPECT_TRUE(
        Match(mechanic("C@... .....", gem + tile_toml("crack", "becomes = '#'"))).ticks(2).game.playing());
    Match match(mechanic("D.... .@...", gem + "[params]\nshut = 1" + tile_toml("door", "solid = 'shut'")));
    EXPECT_TRUE(match.ticks(1).game.playing());
    match.edit(with(match.rules.level(), {"params.shut=0"}));
    EXPECT_EQ(match.count("gem"), 1);
}

TEST(Tiles, AnEditLeavesTheRegionAloneWhileTheHeadIsOnAGate) {
    Match match(mechanic("..D...#... ..#..@GGG. ..#...#...", tile_toml("gate", "enter = ['right']") +
                                                                 tile_toml("door", "solid = 'eaten < 3'") +
                                                                 "[[item]]\nname = 'food'\nkeep = 1"));
    const std::vector<Item> before = match.ticks(2).game.items;
    Level level = match.rules.level();
    level.map.edit([](Tiles& tiles) { tiles[{9, 2}] = Tile::block; });
    match.edit(level);
    EXPECT_EQ(match.game.items, before);
}

TEST(Tiles, TheRegionFollowsTheHeadOutOfAGateThatShutUnderIt) {
    Match match(mechanic(".@G.. ..#..", tile_toml("gate", "enter = ['right']\nsolid = 'on(gate) > 0'")));
    match.ticks(2);
    EXPECT_EQ(match.game.region, match.rules.board().zones().of(match.game.player().head()));
}

TEST(Tiles, CrumblingKeepsTheRegionThatAFullPassWouldFind) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Random random(seed);
        Level level = sized(9, 9, tile_toml("crack", "becomes = '#'\nspawn = true"));
        level.map.edit([&](Tiles& tiles) {
            for (Tile& tile : tiles.values()) tile = random.below(3) > 0 ? tile_of_kind(0) : Tile::empty;
        });

        Match match(level, seed);
        for (int turn = 0; turn < 200 && match.game.playing(); ++turn) {
            const Heading key = turned(match.game.player().heading, random.below(3) - 1);
            if (collision(match.rules, match.game, match.game.player(),
                          landing_after(match.rules, match.game, key)) != Cause::none)
                continue;
            step(match.rules, match.game, key);
            Game full = match.game;
            update_region({match.rules, full});
            ASSERT_EQ(full.squares, match.game.squares) << "seed " << seed << ", tick " << full.tick;
        }
    }
}

TEST(Walkers, DoNotPassEachOtherIntoAShutDoor) {
    Match match(
        mechanic(".@..... ....... ..D....", tile_toml("door", "solid = 'moves >= 1'") +
                                                "[[item]]\nname = 'a'\npaths = [[[1, 2], [5, "
                                                "2]]]\n[[item]]\nname = 'b'\npaths = [[[4, 2], [0, 2]]]"));
    EXPECT_EQ(match.ticks(3).picture(), "...oH.. ....... ..ab...");
}

TEST(Boxes, MoveOneCellAndAreBlocksWhereTheyCannot) {
    const std::string box = "[[item]]\nname = 'box'\npush = true\n";
    Match match(mechanic(".@... .....", box + "at = [[2, 0]]"));
    EXPECT_EQ(match.ticks(2).picture(), "..oHb .....");
    EXPECT_EQ(match.ticks(1).game.cause, Cause::block);
    EXPECT_EQ(Match(mechanic(".@... .....", box + "at = [[2, 0], [3, 0]]")).ticks(1).game.cause,
              Cause::block);
    EXPECT_EQ(Match(mechanic(".@.G. .....", tile_toml("gate", "enter = ['left']") + box + "at = [[2, 0]]"))
                  .ticks(1)
                  .game.cause,
              Cause::block);
}

TEST(Boxes, PressPlates) {
    Match match(
        mechanic(".@.P.. ......", tile_toml("plate") + "[[item]]\nname = 'box'\npush = true\nat = [[2, 0]]"));
    EXPECT_EQ(match.game.count({Counter::on, 0}), 0);
    EXPECT_EQ(match.keys("R,D,R").game.count({Counter::on, 0}), 1);
    EXPECT_EQ(match.game.count({Counter::entered, 0}), 0);
}

TEST(Walkers, GoToAndFroOrRound) {
    const auto course = [](const std::string& rest) {
        Match match(mechanic(".@....... ......... .........", "[[item]]\nname = 'walker'\n" + rest));
        std::vector<Cell> cells(5);
        for (Cell& cell : cells) cell = match.game.indexer.cell(match.ticks(1).game.items[0].cell);
        return cells;
    };
    using Cells = std::vector<Cell>;
    EXPECT_EQ(course("paths = [[[0, 2], [2, 2]]]"), (Cells{{1, 2}, {2, 2}, {1, 2}, {0, 2}, {1, 2}}));
    EXPECT_EQ(course("paths = [[[0, 1], [1, 1], [1, 2], [0, 2], [0, 1]]]"),
              (Cells{{1, 1}, {1, 2}, {0, 2}, {0, 1}, {1, 1}}));
    EXPECT_EQ(course("every = 2\npaths = [[[0, 2], [4, 2]]]"),
              (Cells{{0, 2}, {1, 2}, {1, 2}, {2, 2}, {2, 2}}));
}

TEST(Walkers, MeetAHeadAsAHeadMeetsThemAndWaitBehindABody) {
    const std::string walker = "[[item]]\nname = 'walker'\nscore = 5\n";
    const std::string rows = ".@.... ...... ......";
    EXPECT_EQ(Match(mechanic(rows, walker + "paths = [[[2, 1], [2, 0]]]")).ticks(1).game.player().score, 5);
    EXPECT_EQ(Match(mechanic(rows, walker + "fatal = true\npaths = [[[2, 1], [2, 0]]]")).ticks(1).game.cause,
              Cause::item);
    Match late(mechanic(rows, walker + "fatal = true\npaths = [[[2, 2], [2, 0]]]"));
    EXPECT_EQ(late.ticks(2).picture(), "..oH.. ..w... ......");
    EXPECT_EQ(late.ticks(1).picture(), "..woH. ...... ......");
}

TEST(Counters, FollowPickups) {
    Match match(mechanic(
        ".@..... .......",
        "[speed]\ntick_ms = 500\n[[item]]\nname = 'gem'\nin_order = true\nat = [[2, 0], [0, 1], [1, 1]]"));
    EXPECT_EQ(match.game.count({Counter::left, 0}), 3);
    EXPECT_TRUE(std::isinf(match.game.count({Counter::since, 0})));
    match.ticks(4);
    EXPECT_EQ(match.game.count({Counter::got, 0}), 1);
    EXPECT_EQ(match.game.count({Counter::left, 0}), 2);
    EXPECT_EQ(match.game.count({Counter::since, 0}), 1.5);
    EXPECT_EQ(match.game.variables()[Variable::moves], 4);
}

TEST(GoalFormulas, WinAndLoseAndAWinComesFirst) {
    const auto ending = [](const std::string& goal) {
        const Game game =
            Match(mechanic(".@.E.. ......", "[goal]\n" + goal + tile_toml("exit"))).ticks(9).game;
        return std::pair(game.cause, game.tick);
    };
    EXPECT_EQ(ending("when = 'on(exit) > 0'"), std::pair(Cause::goal, Tick{2}));
    EXPECT_EQ(ending("lose_when = 'moves >= 3'"), std::pair(Cause::rule, Tick{3}));
    EXPECT_EQ(ending("when = 'on(exit)'\nlose_when = 'moves >= 2'"), std::pair(Cause::goal, Tick{2}));
}

TEST(GoalFormulas, SelfCollisionCanLapse) {
    const Level level = drawn(
        "....@... ........",
        "[snake]\nlength = 5\nself_collision = 'since(ghost) > 2'\n[[item]]\nname = 'ghost'\nat = [[5, 0]]");
    EXPECT_TRUE(Match(level).keys("R,D,L,U").game.playing());
    EXPECT_EQ(Match(level).keys("D,L,U").game.cause, Cause::self);
}

TEST(TurnBased, OnlyAKeyThatCanBePlayedMakesATick) {
    Match match(mechanic(".@# ...", "[input]\nturn_based = true"));
    const Game before = match.game;
    EXPECT_TRUE(match.ticks(3).keys("R,U,L").game == before);
    EXPECT_EQ(match.keys("D").game.tick, 1);
}

TEST(Parameters, AreNumbersInFormulasAndSettings) {
    const Level level = mechanic(".@. ...",
                                 "[params]\nbase = 250\nslope = { value = 4, min = 0, max = 10 "
                                 "}\n[speed]\ntick_ms = 'base - slope * length'");
    EXPECT_EQ(Match(level).game.tick_ms, 242);
    EXPECT_EQ(Match(with(level, {"params.slope=10"})).game.tick_ms, 230);
    EXPECT_EQ(must(Setting::find(level, "params.slope")).usual(level).max, 10);
}

TEST(Names, ARenameReachesEveryFormula) {
    Level level = mechanic(".@.D ....", "[goal]\nwhen = 'GOT( key ) + on(door) > 1'" + door_and_key);
    const Named key{Named::Type::item, 0};
    EXPECT_THAT(uses_of(level, key), testing::UnorderedElementsAre("goal.when", "tile.door.solid"));
    rename(level, key, "red key");
    EXPECT_EQ(level.goal_when, "GOT( 'red key' ) + on(door) > 1");
    EXPECT_EQ(error_of(validate(level)), "no error");
}

TEST(Names, AKindFromAnotherLevelTakesOverNoFormula) {
    Level level = sized(9, 9, "[goal]\nwhen = 'got(food) > 0'\n[[item]]\nname = 'Food'");
    must(transfer({Named::Type::item, 0}, sized(9, 9), level));
    EXPECT_EQ(level.goal_when, "got(Food) > 0");
}

TEST(FormatTwo, IsWrittenOnlyForALevelThatNeedsIt) {
    EXPECT_THAT(level_text(sized(9, 9)), HasSubstr("format = 1"));
    EXPECT_THAT(level_text(with(sized(9, 9), {"item.food.shape=key"})), HasSubstr("format = 2"));
    const Level level = mechanic(".@.D ....", door_and_key + "paths = [[[0, 1], [3, 1]]]");
    EXPECT_THAT(level_text(level), HasSubstr("format = 2"));
    EXPECT_TRUE(must(parse_level(level_text(level))).level == level);
}

TEST(FormatTwo, BadInputGetsItsLineAndCause) {
    const std::string board =
        "[board]\nmap = \"\"\"\n.@.#.\n..D..\n\"\"\"\n[[tile]]\nname = 'door'\nletter = 'D'\n";
    for (const auto& [text, line, cause] : std::vector<std::tuple<std::string, int, std::string>>{
             {"[board]\nmap = \"\"\"\n.@.\n.Q.\n\"\"\"", 4, "Q"},
             {board + "solid = 'got(kye) == 0'\n[[item]]\nname = 'key'", 9, "\"key\""},
             {board + "[[tile]]\nname = 'gate'\nletter = 'D'", 11, "door"},
             {board + "becomes = 'Z'", 9, "Z"},
             {board + "[[item]]\nname = 'bat'\npaths = [[[2, 0], [4, 0]]]", 11, "block"},
             {board + "[[item]]\nname = 'bat'\npaths = [[[2, 0], [4, 1]]]", 11, "row"},
             {board + "[params]\na = 'a + 1'", 10, "number"}}) {
        const Result<LevelFile> file = parse_level(text);
        ASSERT_FALSE(file) << text;
        EXPECT_EQ(file.error().line, line) << error_of(file);
        EXPECT_THAT(error_of(file), HasSubstr(cause));
    }
}

}  // namespace
}  // namespace snakelab
