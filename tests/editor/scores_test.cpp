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

TEST(ScoreFiles, KeepTheFewestMoves) {
    const Level level = sized(5, 5, "[input]\nturn_based = true");
    const Scratch folder;
    for (const Record& record : {Record{1, false}, {0, true, 12}, {0, true, 9}, {2, false}, {0, true, 11}})
        must(Scores(folder.path()).merge(level, record));
    EXPECT_EQ(Scores(folder.path()).of(level), (Record{2, true, 9}));
}

}  // namespace
}  // namespace snakelab
