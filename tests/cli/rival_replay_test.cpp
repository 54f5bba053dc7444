#include <gmock/gmock.h>

#include "engine/formats/level_file.hpp"
#include "engine/formats/replay_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

Level level_with_a_bot() {
    return drawn(
        "..@....... .......... .......... .......... ..........",
        "[[item]]\nname = 'x'\nat = [[9, 2]]\nscore = 7\n[[rival]]\nstart = [2, 2]\nplayer = 'greedy'");
}

TEST(RivalReplays, PlayWithoutTheBotsWhichAnswerAChangeAfresh) {
    const Scratch scratch;
    // No bot of today's would turn away from its food.
    const Recording run_of_old_bot{.level = level_with_a_bot(),
                                   .ticks = 4,
                                   .presses = {{.key = Heading::down, .snake = 1}},
                                   .press_ticks = {1}};
    const std::string file = scratch.write("old.replay", replay_text(run_of_old_bot));
    const auto replay = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {SNAKELAB_PROGRAM, "replay", file});
        return run(words);
    };
    EXPECT_EQ(replay({"--verify"}).status, 0);
    EXPECT_THAT(replay({}).out, testing::HasSubstr(R"("cause":"wall")"));
    EXPECT_EQ(replay({"--set", "name=Renamed"}).out, replay({}).out);
    const std::string moved = replay({"--set", "item.x.at=[0, 4]"}).out;
    EXPECT_THAT(moved, testing::HasSubstr(R"("score":7)"));
    EXPECT_THAT(moved, testing::Not(testing::HasSubstr(R"("cause":"wall")")));
}

TEST(RivalReplays, ATextGridSaysThatItLeavesTheRivalsOut) {
    const Scratch scratch;
    const std::string level = scratch.write("a.toml", level_text(level_with_a_bot()));
    EXPECT_THAT(run({SNAKELAB_PROGRAM, "convert", level, scratch / "a.txt"}).err,
                testing::HasSubstr("not carried over: 1 rival"));
}

}  // namespace
}  // namespace snakelab
