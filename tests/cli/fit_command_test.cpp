#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "engine/formats/level_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

TEST(FitCommand, MakesAPlayerOfABotsRunsThatTheOtherCommandsTake) {
    using testing::HasSubstr;
    const Scratch scratch;
    const std::string level = scratch.write("a.toml", level_text(with(sized(7, 7), {"goal.eaten=2"})));
    for (const std::string seed : {"1", "2", "3", "4"})
        run({SNAKELAB_PROGRAM, "run", level, "--bot", "regular", "--seed", seed, "--record",
             scratch / (seed + ".replay")});
    const std::string torn = scratch.write("torn.replay", "replay = 2");
    const std::string player = scratch / "ann.player";

    const Finished fitted = run({SNAKELAB_PROGRAM, "fit", scratch.path(), "--out", player, "--json"});
    ASSERT_EQ(fitted.status, 0) << fitted.err;
    EXPECT_THAT(fitted.err, HasSubstr("torn.replay: skipped: damaged"));
    const auto fit = nlohmann::json::parse(fitted.out);
    EXPECT_EQ(std::tuple(fit["runs"], fit["left_out"], fit["too_few"], fit["skipped"][0]["file"]),
              std::tuple(4, 1, true, torn));
    EXPECT_EQ(fit["checks"]["foods_per_game"]["observed"], 2);
    EXPECT_THAT(scratch.read("ann.player"),
                HasSubstr("reaction_ms = " + fit["parameters"]["reaction_ms"]["value"].dump()));
    EXPECT_THAT(run({SNAKELAB_PROGRAM, "simulate", level, "--bot", player, "--games", "5", "--json"}).out,
                HasSubstr(R"("bot":"ann.player")"));

    for (const std::string name : {"ann", "ann.toml"}) {
        EXPECT_THAT(run({SNAKELAB_PROGRAM, "fit", scratch.path(), "--out", scratch / name}).err,
                    HasSubstr("ends in .player"));
        EXPECT_FALSE(exists(scratch.path() / name));
    }
    const std::string misnamed = scratch.write("level.player", scratch.read("a.toml"));
    EXPECT_THAT(run({SNAKELAB_PROGRAM, "fit", scratch.path(), "--out", misnamed}).err,
                HasSubstr("must not overwrite"));
    const Finished none = run({SNAKELAB_PROGRAM, "fit", torn, "--out", scratch / "none.player"});
    EXPECT_EQ(none.status, 2);
    EXPECT_THAT(none.err, HasSubstr("there is no run"));
}

}  // namespace
}  // namespace snakelab
