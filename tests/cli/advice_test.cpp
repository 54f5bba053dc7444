#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "engine/formats/convert.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr;

struct AimingAtAWinRate : testing::Test {
    Finished ask(const std::string& command, std::vector<std::string> words) const {
        words.insert(words.begin(), {SNAKELAB_PROGRAM, command, level, "--bot", "greedy", "--games", "200"});
        return run(words);
    }

    Scratch scratch;
    std::string out = scratch / "out.toml";
    std::string level = scratch.write(
        "a.toml",
        "[board]\nwidth = 20\nheight = 16\n[snake]\nstart_area = [3, 1, 3, 1]\n[speed]\nstart = 20\n"
        "[goal]\n# keep it short\neaten = 2\ntime_limit_ms = 5200\n");
};

TEST_F(AimingAtAWinRate, AdviseListsChangesAndWritesTheFirstWithTheComments) {
    const Finished finished = ask("advise", {"--win-rate", "40%", "--json", "--out", out});
    ASSERT_EQ(finished.status, 0) << finished.err;
    const nlohmann::json first = nlohmann::json::parse(finished.out).at(0);
    EXPECT_TRUE(first["change"].is_string());
    EXPECT_LT(first["win_rate_interval"][0], first["win_rate"]);
    EXPECT_GT(first["win_rate_interval"][1], first["win_rate"]);
    EXPECT_THAT(scratch.read("out.toml"), HasSubstr("# keep it short"));
    EXPECT_NEAR(simulate(must(load_level(out)).level, BotKind::greedy, 500).win_rate(), 0.4, 0.12);
}

TEST_F(AimingAtAWinRate, GenerateWritesAsManyAsAskedAndNothingIfItFails) {
    const Finished failed = ask("generate", {"--win-rate", "20%", "--out", out, "--lock", "0,0,19,15"});
    EXPECT_EQ(failed.status, 1);
    EXPECT_THAT(failed.err, HasSubstr("Blocks alone"));
    EXPECT_EQ(scratch.read("out.toml"), "");
    ASSERT_EQ(ask("generate", {"--win-rate", "0.7", "--out", out, "--count", "2"}).status, 0);
    EXPECT_THAT(scratch.read("out-2.toml"), HasSubstr("# keep it short"));
    EXPECT_NE(scratch.read("out.toml"), scratch.read("out-2.toml"));
}

TEST_F(AimingAtAWinRate, BadOptionsAreNamed) {
    for (const auto& [option, value] : {std::pair{"--lock", "1,2,3"},
                                        {"--lock", "1,x"},
                                        {"--lock", "20,0"},
                                        {"--symmetry", "round"},
                                        {"--out", "a.png"}}) {
        const Finished finished = ask("advise", {"--win-rate", "0.5", option, value});
        EXPECT_EQ(finished.status, 2);
        EXPECT_THAT(finished.err, HasSubstr(option));
    }
}

}  // namespace
}  // namespace snakelab
