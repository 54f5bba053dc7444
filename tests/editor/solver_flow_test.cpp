#include "tests/editor/headless_editor.hpp"

namespace snakelab {
namespace {

struct SolverInTheEditor : testing::Test {
    SolverInTheEditor() {
        editor.files.take({{drawn("..@...E .......", R"(
[input]
turn_based = true
[goal]
when = 'on(exit)'
[[tile]]
name = "exit"
letter = "E"
[[item]]
name = "key"
at = [[4, 1]]
)")}});
    }
    Tick fewest_moves() {
        EXPECT_TRUE(editor.until([&] { return editor.solver.unneeded() != nullptr; }));
        return editor.solver.solved() ? editor.solver.solution()->moves() : 0;
    }

    Scratch home;
    HeadlessEditor editor{home};
};

TEST_F(SolverInTheEditor, ATurnBasedLevelIsSolvedAfterEachEditButOneOfItsPar) {
    ASSERT_EQ(fewest_moves(), 4);
    EXPECT_EQ(editor.solver.unneeded()->size(), 1U);
    editor.set("goal.par=4");
    EXPECT_TRUE(editor.solver.solved());
    editor.set("goal.when=on(exit) && got(key)");
    EXPECT_EQ(editor.solver.solution(), nullptr);
    ASSERT_EQ(fewest_moves(), 6);
    EXPECT_TRUE(editor.solver.unneeded()->empty());
    EXPECT_EQ(judge_par(editor.document.level(), *editor.solver.solution()).value().text,
              "Par 4 cannot be reached");
}

TEST_F(SolverInTheEditor, AnEditStopsASearchThatHasNoEnd) {
    editor.set("goal.when=moves < score");
    ASSERT_TRUE(editor.solver.searching());
    editor.set("goal.when=got(key)");
    EXPECT_EQ(fewest_moves(), 3);
}

TEST_F(SolverInTheEditor, ARealTimeLevelWaitsToBeAskedAndAnotherSeedOutdatesTheAnswer) {
    editor.set("input.turn_based=false");
    editor.set("item.key.keep=2");
    EXPECT_FALSE(editor.solver.searching());
    editor.solver.solve();
    ASSERT_EQ(fewest_moves(), 4);
    EXPECT_EQ(editor.solver.solution()->seed, editor.session.game().seed);
    editor.session.restart({editor.session.game().seed + 1});
    editor.start_jobs(false);
    EXPECT_EQ(editor.solver.solution(), nullptr);
}

}  // namespace

}  // namespace snakelab
