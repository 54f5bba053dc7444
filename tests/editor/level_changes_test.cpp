#include "editor/panels/controls/actions.hpp"
#include "tests/editor/headless_editor.hpp"

namespace snakelab {
namespace {

auto renamed(const char* name) {
    return [name](Draft& draft) { draft.level.name = name; };
}

TEST(ChangeSignal, ComesOnceTheDraftIsAnotherAndAtNoOtherTime) {
    Document document;
    std::string heard;
    document.on_change = [&] { heard += "[" + document.level().name + "]"; };
    must(document.edit("Rename", renamed("a")));
    must(document.edit("Rename", renamed("a")));
    EXPECT_FALSE(document.edit("Break", [](Draft& draft) { draft.level.tick_ms = "1 +"; }));
    document.select(CellSet(document.level().map.bounds()));
    document.mark_saved();
    document.redo();
    document.cancel();
    EXPECT_EQ(heard, "[a]");

    must(document.preview("Rename", renamed("b")));
    document.cancel();
    document.undo();
    document.redo();
    document.reset("Open", {with(sized(5, 5), {"name=c"})});
    EXPECT_EQ(heard, "[a][b][a][][a][c]");
}

struct LevelChanges : testing::Test {
    Scratch home;
    HeadlessEditor editor{home};
};

TEST_F(LevelChanges, AnEditClosesTheGeneratorBeforeItsResultCanLand) {
    editor.generation.begin(editor.document);
    editor.update(0);
    ASSERT_TRUE(editor.generation.busy());
    must(editor.document.edit("Rename", renamed("mine")));
    EXPECT_FALSE(editor.generation.open());
    EXPECT_FALSE(editor.generation.busy());
}

TEST_F(LevelChanges, TheGeneratorsOwnPreviewsLeaveItOpenAndReachTheGame) {
    editor.generation.begin(editor.document);
    ASSERT_TRUE(editor.until([&] { return editor.document.in_gesture(); }));
    const Map first = editor.document.level().map;
    ++editor.generation.recipe.seed;
    ASSERT_TRUE(editor.until([&] { return editor.document.level().map != first; }));
    EXPECT_TRUE(editor.generation.open());
    EXPECT_TRUE(editor.session.today().level() == editor.document.level());
}

TEST_F(LevelChanges, TheChosenItemKindIsAlwaysOneThatTheLevelHas) {
    must(editor.document.edit("Add", [](Draft& draft) {
        add_item_kind(draft, plain_food());
        add_item_kind(draft, plain_food());
    }));
    const int last = static_cast<int>(editor.document.level().items.size()) - 1;
    editor.toolbox.options.item_kind = last;
    must(editor.document.edit("Remove", [&](Draft& draft) { remove_item_kind(draft, last); }));
    EXPECT_EQ(editor.toolbox.options.item_kind, last - 1);
}

TEST_F(LevelChanges, TheBestScoreIsThatOfTheLevelAsItIsNow) {
    must(editor.scores.merge(editor.document.level(), {7}));
    editor.update(0);
    EXPECT_EQ(editor.record.best, 7);
    editor.set("speed.start=33");
    editor.update(0);
    EXPECT_FALSE(editor.record.best);
    editor.document.undo();
    editor.update(0);
    EXPECT_EQ(editor.record.best, 7);
}

TEST_F(LevelChanges, AnEditAndItsUndoReachTheGameTheBotsAndTheSweep) {
    const auto figures_are_in = [&] { return !editor.difficulty.stale() && !editor.tuner.busy(); };
    editor.tuner.sweep(editor.document.draft(), {.games = 1});
    ASSERT_TRUE(editor.until(figures_are_in));
    const Level before = editor.document.level();

    must(editor.document.edit("Lengthen", [](Draft& draft) { ++draft.level.length; }));
    editor.update(0);
    EXPECT_EQ(editor.session.game().player().length(), before.length + 1);
    EXPECT_TRUE(editor.difficulty.stale());
    EXPECT_FALSE(editor.tuner.is_current());
    ASSERT_TRUE(editor.until(figures_are_in));

    editor.document.undo();
    editor.update(0);
    EXPECT_TRUE(editor.session.today().level() == before);
    EXPECT_TRUE(editor.difficulty.stale());
    EXPECT_TRUE(editor.tuner.is_current());
}

TEST(Actions, ChangeNothingUntilTheyRunAndThenGoInOrder) {
    std::string text = "a";
    const ReadOnly shown(text);
    Actions actions;
    actions.set(shown, "a");
    EXPECT_TRUE(actions.empty());
    actions.set(shown, "b");
    actions.add([&]() -> Result<> {
        actions.add([](std::string& held) { held += 'd'; }, shown);
        return fail("refused");
    });
    actions.add([](std::string& held) { held += 'c'; }, shown);
    EXPECT_EQ(*shown, "a");
    const Result<> result = actions.run();
    EXPECT_EQ(*shown, "bcd");
    ASSERT_FALSE(result);
    EXPECT_EQ(result.error().cause, "refused");
}

}  // namespace
}  // namespace snakelab
