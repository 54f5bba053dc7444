#include "editor/files/scores.hpp"

#include <gmock/gmock.h>

#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

TEST(ScoreFiles, ThoseOfTheFirstReleaseAreFoundAndOnlyImproved) {
    const Level level = drawn("..@....... ...#..,... ..........", R"(walls = "wrap_y"
[speed]
tick_ms = "100"
[[item]]
name = "x"
at = [[4, 0], [5, 0]]
grow = 1
score = 3
[goal]
eaten = 2)");
    const Scratch folder;
    const Path file = folder.write("8f59e163f2a5c0b4.json", R"({"best":6,"format":1,"won":true})");
    Scores scores(folder.path());
    EXPECT_EQ(scores.of(level), (Record{6, true}));
    must(scores.merge(level, {3, false}));
    EXPECT_EQ(scores.of(level), (Record{6, true}));
    must(scores.merge(level, {9, false}));
    EXPECT_EQ(must(read_file(file)), "{\"best\":9,\"format\":1,\"won\":true}\n");
}

}  // namespace
}  // namespace snakelab
