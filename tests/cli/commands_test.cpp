#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "engine/base/text.hpp"
#include "engine/formats/convert.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

using nlohmann::json;
using testing::HasSubstr;

struct CommandLine : testing::Test {
    static Finished snakelab(std::vector<std::string> words) {
        words.insert(words.begin(), {"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", SNAKELAB_PROGRAM});
        return run(words);
    }
    static std::vector<json> lines_of(const Finished& finished) {
        std::vector<json> lines;
        for (std::string_view rest = finished.out; !rest.empty();)
            lines.push_back(json::parse(take_line(rest)));
        return lines;
    }

    Scratch scratch;
    std::string level = scratch.write(
        "a.toml",
        "[board]\nmap = '''\n......\n..@...\n......\n'''\n[[item]]\nname = 'a \"b\"'\nat = [[5, 2]]\n");
    std::string meadow = source_path("levels/campaign/meadow.toml");
};

TEST_F(CommandLine, RunPrintsTheStartAndEachTick) {
    const Finished finished = snakelab({"run", level, "--keys", "R,,UL,D"});
    EXPECT_THAT(
        finished.out,
        HasSubstr(
            "\n"
            R"({"tick":1,"time_ms":300,"tick_ms":300,"speed":10,"score":0,"heading":"right","body":[[3,1],[2,1],[1,1]],)"
            R"("items":[{"name":"a \"b\"","at":[5,2]}],"new_blocks":[],"status":"playing","cause":null})"
            "\n"));
    EXPECT_EQ(lines_of(finished).size(), 5U);
    EXPECT_EQ(lines_of(snakelab({"run", level, "--keys", "R", "--ticks", "9"})).back()["cause"], "wall");
    EXPECT_EQ(
        lines_of(snakelab({"run", "--set", "board.walls=wrap", level, "--keys", "R", "--ticks", "9"})).size(),
        10U);
}

TEST_F(CommandLine, SolvePrintsKeysThatWinOrSaysWhyNot) {
    const std::string goal = "goal.when=left('a \"b\"') == 0";
    const std::string replay = scratch.write("best.replay", "");
    const Finished solved = snakelab({"solve", level, "--set", goal, "--json", "--record", replay});
    EXPECT_EQ(solved.status, 0) << solved.err;
    const json found = json::parse(solved.out);
    EXPECT_EQ(std::tuple(found["result"], found["moves"]), std::tuple("solved", 4));
    EXPECT_EQ(lines_of(snakelab({"run", level, "--set", goal, "--keys", found["keys"]})).back()["status"],
              "won");
    EXPECT_EQ(lines_of(snakelab({"replay", replay})).back()["status"], "won");

    const Finished hopeless = snakelab({"solve", level, "--set", goal, "--set", "goal.lose_when=moves == 3"});
    EXPECT_EQ(hopeless.status, 1);
    EXPECT_THAT(hopeless.out, HasSubstr("Impossible: every way was tried"));
    for (const auto& [limit, value, reason] :
         {std::tuple{"--memory", "1", "memory"}, {"--seconds", "0", "time"}}) {
        const json tired = json::parse(snakelab({"solve", meadow, "--json", limit, value}).out);
        EXPECT_EQ(tired["result"], "gave_up");
        EXPECT_THAT(tired["reason"].get<std::string>(), HasSubstr(reason));
    }
}

TEST_F(CommandLine, UnderStepOnKeyEachAcceptedKeyIsATick) {
    const auto lines =
        lines_of(snakelab({"run", level, "--set", "input.step_on_key=true", "--keys", "U@120D@5L@30,R"}));
    ASSERT_EQ(lines.size(), 4U);
    EXPECT_EQ(std::tuple(lines[1]["time_ms"], lines[2]["time_ms"], lines[3]["time_ms"]),
              std::tuple(120, 150, 450));
}

TEST_F(CommandLine, BadInputExitsWithTwoAndOneClearLine) {
    const std::string bad = scratch.write("bad.toml", "[board]\nwidth = 9\nhieght = 9\n");
    for (const auto& [words, message] : std::vector<std::pair<std::vector<std::string>, std::string>>{
             {{"run", bad, "--keys", "R"}, "bad.toml:3"},
             {{bad}, "did you mean"},
             {{"run", level, "--keys", "R,X"}, "character 3"},
             {{"run", level}, "--keys or --bot"},
             {{"run", level, "--bot", "carefull"}, "\"careful\""},
             {{"run", level, "--keys", "R", "--set", "board.wals=wrap"}, "board.walls"},
             {{"run", level, "--keys", "R", "--seed", "-1"}, "--seed"},
             {{"run", level, "--keys", "R", "--record", level}, "overwrite"},
             {{"convert", level, scratch / "a.gnl"}, "cannot write"},
             {{"simulate", level, "--bot", "greedy", "--games", "0"}, "--games"},
             {{"replay", level}, "not a replay"},
             {{"play", scratch / "gone.toml"}, "gone.toml"},
             {{"check"}, "LEVEL"},
             {{"simulat", level}, "\"simulate\""},
             {{level}, "no display"}}) {
        const Finished finished = snakelab(words);
        EXPECT_EQ(finished.status, 2) << message;
        EXPECT_THAT(finished.err, HasSubstr(message));
        EXPECT_EQ(std::ranges::count(finished.err, '\n'), 1) << finished.err;
    }
}

TEST_F(CommandLine, HelpAndVersion) {
    EXPECT_THAT(snakelab({"--help"}).out, HasSubstr("simulate"));
    EXPECT_THAT(snakelab({"tune", "--help"}).out, HasSubstr("--win-rate"));
    EXPECT_THAT(snakelab({"--version"}).out, testing::MatchesRegex("snakelab [0-9.]+\n"));
}

TEST_F(CommandLine, ConvertGoesByExtensionAndNamesWhatItLeavesOut) {
    EXPECT_EQ(snakelab({"convert", source_path("tests/samples/code/boxes.txt"), scratch / "b.toml", "--set",
                        "name=Boxes"})
                  .status,
              0);
    EXPECT_THAT(snakelab({"convert", scratch / "b.toml", scratch / "b.txt"}).err,
                HasSubstr("not carried over"));
    EXPECT_EQ(must(load_level(scratch / "b.toml")).level.name, "Boxes");
    EXPECT_EQ(snakelab({"convert", level, scratch / "a.png"}).status, 0);
    EXPECT_THAT(scratch.read("a.png"), testing::StartsWith("\x89PNG"));
}

TEST_F(CommandLine, AReplayPrintsWhatTheRunDidAndVerifyNamesADifference) {
    const std::string file = scratch / "a.replay";
    const Finished played = snakelab({"run", meadow, "--bot", "regular", "--seed", "7", "--record", file});
    EXPECT_EQ(snakelab({"replay", file}).out, played.out);
    EXPECT_EQ(snakelab({"replay", file, "--verify", "--gif", scratch / "a.gif"}).status, 0);
    EXPECT_THAT(scratch.read("a.gif"), testing::StartsWith("GIF89a"));
    const Finished changed = snakelab({"replay", file, "--verify", "--set", "goal.time_limit_ms=1"});
    EXPECT_EQ(changed.status, 1);
    EXPECT_THAT(changed.err, HasSubstr("tick 1 differs"));
}

TEST_F(CommandLine, EachShippedLevelWithMechanicsPassesItsChecksAndCanBeWon) {
    std::vector<std::string> words{"check", "--json", "--seconds", "300"};
    for (const char* folder : {"levels/machines", "levels/puzzles", "levels/rivals"})
        for (const auto& entry : std::filesystem::directory_iterator(source_path(folder)))
            if (entry.path().stem() != "campaign") words.push_back(entry.path());
    const Finished checked = snakelab(words);
    EXPECT_EQ(checked.status, 0) << checked.out;
    ASSERT_EQ(json::parse(checked.out).size(), 20U);
    for (const json& file : json::parse(checked.out)) EXPECT_EQ(file["winnable"], "yes") << file;
}

TEST_F(CommandLine, EachShippedPuzzlesParIsItsFewestMoves) {
    for (const auto& entry : std::filesystem::directory_iterator(source_path("levels/puzzles"))) {
        if (entry.path().stem() == "campaign") continue;
        const json solved = json::parse(snakelab({"solve", entry.path(), "--json"}).out);
        EXPECT_EQ(solved["moves"], solved["par"]) << entry.path();
    }
}

TEST_F(CommandLine, CheckPassesTheCampaignAndFailsACutOffCell) {
    std::vector<std::string> words{"check", "--json", "--seconds", "60"};
    for (const auto& entry : std::filesystem::directory_iterator(source_path("levels/campaign")))
        words.push_back(entry.path());
    const Finished campaign = snakelab(words);
    EXPECT_EQ(campaign.status, 0) << campaign.out;
    ASSERT_EQ(json::parse(campaign.out).size(), 12U);
    for (const json& file : json::parse(campaign.out)) EXPECT_EQ(file["winnable"], "yes") << file;

    const Finished cut = snakelab({"check", "--json", scratch.write("cut.txt", "..@...#.\n......#.\n")});
    EXPECT_EQ(cut.status, 1);
    const json file = json::parse(cut.out)[0];
    EXPECT_EQ(std::tuple(file["width"], file["height"], file["blocks"], file["unreachable"]),
              std::tuple(8, 2, 2, 2));
}

TEST_F(CommandLine, BotsPlayTheRivalsThatNoKeysSteerAndSimulateGivesEachStartsWinRate) {
    const std::string duel =
        scratch.write("duel.toml",
                      "format = 2\n[board]\nwidth = 12\nheight = 12\nwalls = 'wrap-x'\n[[rival]]\nstart = "
                      "[6, 1]\nheading = 'up'\nplayer = 'careful'\n");
    const auto rival_dies = [&](std::vector<std::string> line) {
        line.insert(line.begin(), {"run", duel, "--ticks", "3"});
        return snakelab(line).out.contains(R"("cause":"wall")");
    };
    EXPECT_FALSE(rival_dies({"--keys", "R"}));
    EXPECT_TRUE(rival_dies({"--keys", "R", "--keys", "U"}));

    const json result =
        json::parse(snakelab({"simulate", duel, "--bot", "novice", "--games", "40", "--json"}).out);
    const json& starts = result["fairness"]["starts"];
    EXPECT_GT(result["causes"]["snake"], 0);
    EXPECT_EQ(starts[1]["start"], json({6, 1}));
    EXPECT_EQ(
        starts[0]["won"].get<int>() + starts[1]["won"].get<int>() + result["fairness"]["draws"].get<int>(),
        40);
    EXPECT_THAT(snakelab({"simulate", duel, "--bot", "novice", "--games", "5"}).out, HasSubstr("Rival 1"));
    EXPECT_THAT(
        snakelab({"simulate", duel, "--set", "rival.1.player=human", "--bot", "novice", "--games", "5"}).out,
        HasSubstr("Player 2"));
    EXPECT_THAT(snakelab({"run", duel, "--set", "rival.1.player=cycle", "--keys", "R"}).err,
                HasSubstr("as careful does"));
}

TEST_F(CommandLine, RateShowsTheThreeModelsForALevelOrACampaign) {
    const json rated = json::parse(snakelab({"rate", meadow, "--games", "40", "--json"}).out);
    const json novice =
        json::parse(snakelab({"simulate", meadow, "--bot", "novice", "--games", "40", "--json"}).out);
    EXPECT_EQ(rated[0]["novice"]["win_rate_interval"], novice["win_rate_interval"]);
    const std::string table = snakelab({"rate", source_path("levels/campaign"), "--games", "2"}).out;
    EXPECT_EQ(std::ranges::count(table, '\n'), 2 + 12);
    EXPECT_THAT(snakelab({"rate", meadow, "--set", "input.turn_based=true"}).out, HasSubstr("No estimate"));
}

TEST_F(CommandLine, SimulateGivesTheSameGamesOnAnyThreadCount) {
    std::vector<json> results;
    for (const std::string threads : {"1", "3"}) {
        results.push_back(json::parse(snakelab({"simulate", meadow, "--bot", "novice", "--games", "50",
                                                "--threads", threads, "--json", "--csv", scratch / threads})
                                          .out));
        EXPECT_EQ(results.back().erase("seconds"), 1U);
    }
    EXPECT_EQ(results[0], results[1]);
    EXPECT_EQ(results[0]["games"], 50);
    EXPECT_EQ(scratch.read("1"), scratch.read("3"));
    EXPECT_EQ(std::ranges::count(scratch.read("1"), '\n'), 51);
    EXPECT_THAT(
        snakelab({"simulate", source_path("levels/arcade.toml"), "--bot", "novice", "--games", "5"}).out,
        testing::Not(HasSubstr("Win rate")));
}

TEST_F(CommandLine, TuneWritesOnlyALevelThatMeetsTheTarget) {
    const auto tune = [&](const char* range) {
        return snakelab({"tune", meadow, "--vary", range, "--bot", "regular", "--games", "400", "--win-rate",
                         "60%", "--out", scratch / "t.toml"});
    };
    EXPECT_EQ(tune("speed.start=3..5").status, 1);
    EXPECT_EQ(scratch.read("t.toml"), "");
    EXPECT_EQ(tune("speed.start=5..60").status, 0);
    EXPECT_GT(must(load_level(scratch / "t.toml")).level.start_speed, 25);
}

TEST_F(CommandLine, TuneVariesAParameterBetweenItsOwnEnds) {
    const Level slow = with(sized(12, 12, "[params]\nwait = { value = 300, min = 20, max = 200 }"),
                            {"speed.tick_ms=wait", "goal.eaten=10"});
    const Path file = scratch.write("p.toml", level_text(slow));
    const auto tune = [&](const std::string& setting) {
        return snakelab({"tune", file, "--vary", setting, "--bot", "regular", "--games", "400", "--win-rate",
                         "50%", "--out", scratch / "t.toml"});
    };
    EXPECT_EQ(tune("params.wait").status, 0);
    const Level tuned = must(load_level(scratch / "t.toml")).level;
    EXPECT_EQ(tuned.tick_ms, "wait");
    EXPECT_LT(tuned.parameters[0].value, 200);
    EXPECT_THAT(tune("params.wait.max=100..300").err, HasSubstr("no effect"));
}

// A sanitizer reserves more address space than any cap allows.
#ifndef __SANITIZE_ADDRESS__
TEST_F(CommandLine, InputOverALimitIsRefusedWithinAMemoryCap) {
    std::string deep = "a = ";
    deep.append(4'000'000, '[');
    std::string rows = "#";
    rows.append(15'000'000, '\n');
    std::string wide = "[board]\nwidth = 9\nheight = 9\n[[item]]\nname = 'a'\nat = [";
    while (wide.size() < 15'000'000) wide += "[1,1],";
    std::string picture = must(read_file(source_path("tests/samples/png/small.png")));
    picture[18] = picture[22] = 0x3f;
    const std::string huge = scratch.write("huge.toml", "");
    std::filesystem::resize_file(huge, std::uintmax_t{1} << 32);
    for (const std::string& file :
         {huge, scratch.write("deep.toml", deep), scratch.write("wide.toml", wide + "]"),
          scratch.write("big.png", picture), scratch.write("code.txt", "99999x99999 W1,1"),
          scratch.write("rows.txt", rows + "# #")}) {
        const Finished finished =
            run({"prlimit", "--as=200000000", SNAKELAB_PROGRAM, "run", file, "--keys", "R"});
        EXPECT_EQ(finished.status, 2) << file;
        EXPECT_THAT(finished.err, HasSubstr(file));
    }
}
#endif

TEST_F(CommandLine, NumbersAreDecimal) {
    EXPECT_EQ(lines_of(snakelab({"simulate", meadow, "--bot", "greedy", "--games", "010", "--json"}))
                  .at(0)["games"],
              10);
    EXPECT_EQ(lines_of(snakelab({"run", meadow, "--bot", "careful", "--ticks", "09"})).size(), 10U);
    EXPECT_THAT(snakelab({"simulate", meadow, "--bot", "greedy", "--games", "0x10"}).err,
                HasSubstr("--games: expected a whole number"));
    EXPECT_THAT(snakelab({"check", meadow, "--seconds", "nan"}).err,
                HasSubstr("--seconds: expected a number"));
}

}  // namespace
}  // namespace snakelab
