#include "editor/tools/selection_edits.hpp"
#include "tests/editor/headless_editor.hpp"

namespace snakelab {
namespace {

struct Offering : testing::Test {
    Offering() {
        Level level = with(sized(20, 16), {"goal.eaten=2", "speed.start=20", "goal.time_limit_ms=5200"});
        level.start = Cell{3, 1};
        editor.document.reset("Open", {level});
        editor.difficulty.plan.bot = {BotKind::greedy};
        editor.tuner.target = 0.7;
    }
    void search(OfferSearch& offers) {
        offers.fresh_games = 200;
        offers.start(editor.document.draft(), editor.offer_request(), 1);
        ASSERT_TRUE(editor.until([&] { return !offers.busy(); }));
    }

    Scratch home;
    HeadlessEditor editor{home};
};

TEST_F(Offering, AdviceIsOneUndoStepAndGoesWhenTheLevelChanges) {
    const Level before = editor.document.level();
    search(editor.advice);
    ASSERT_FALSE(editor.advice.offers().list.empty());
    const Variant first = editor.advice.offers().list[0].variant;
    must(editor.advice.apply(editor.document, editor.advice.offers().list[0].variant));
    EXPECT_EQ(editor.document.level(), first.level);
    EXPECT_TRUE(editor.advice.offers().list.empty());
    editor.document.undo();
    EXPECT_EQ(editor.document.level(), before);
    EXPECT_THAT(error_of(editor.advice.apply(editor.document, first)), testing::HasSubstr("has changed"));
}

TEST_F(Offering, AnEditOrAnotherPlayerEndsASearch) {
    editor.advice.start(editor.document.draft(), editor.offer_request(), 1);
    editor.set("goal.eaten=3");
    EXPECT_FALSE(editor.advice.busy());
    editor.advice.start(editor.document.draft(), editor.offer_request(), 1);
    editor.start_jobs(false);
    EXPECT_TRUE(editor.advice.busy());
    editor.difficulty.plan.bot = {BotKind::careful};
    editor.start_jobs(false);
    EXPECT_FALSE(editor.advice.busy());
}

TEST_F(Offering, LayoutsStayWhileTheyAreTriedInTurn) {
    search(editor.layouts);
    const std::vector<Offer> found = editor.layouts.offers().list;
    ASSERT_GE(found.size(), 2U);
    for (const Offer& offer : found) {
        must(editor.layouts.apply(editor.document, offer.variant));
        EXPECT_EQ(editor.document.level(), offer.variant.level);
    }
    editor.document.go_to(0);
    EXPECT_EQ(editor.layouts.offers().list.size(), found.size());
    editor.set("goal.eaten=3");
    EXPECT_TRUE(editor.layouts.offers().list.empty());
}

TEST_F(Offering, LocksFollowShiftsFlipsTurnsAndTheirUndoing) {
    Document& document = editor.document;
    must(document.edit("Draw", [](Draft& draft) {
        edit_tiles(draft.level, [](Tiles& tiles) { tiles[{0, 5}] = Tile::block; });
    }));
    editor.locked.lock(CellSet(Rect{0, 5, 0, 5}));
    const auto expect_lock_on_the_block = [&](Cell cell) {
        EXPECT_EQ(document.level().map[cell], Tile::block);
        EXPECT_EQ(editor.locked.runs(), Patch{Rect::spanning(cell, cell)});
    };
    must(document.edit("Shift", [](Draft& draft) { shift(draft, {-1, 0}); }));
    EXPECT_TRUE(editor.locked.empty());
    must(document.edit("Shift", [](Draft& draft) { shift(draft, {3, 1}); }));
    expect_lock_on_the_block({2, 6});
    document.select(CellSet(document.level().map.bounds()));
    must(flip_selection(document, true));
    expect_lock_on_the_block({17, 6});
    must(rotate_selection(document));
    expect_lock_on_the_block({9, 17});
    document.go_to(1);
    expect_lock_on_the_block({0, 5});
    EXPECT_EQ(editor.refusal, "");
}

TEST_F(Offering, AnotherSizeUnlocksAllAndSaysSo) {
    editor.set("board.width=22");
    EXPECT_EQ(editor.refusal, "");
    editor.locked.lock(CellSet(Rect{8, 6, 9, 7}));
    editor.set("board.width=24");
    EXPECT_TRUE(editor.locked.empty());
    EXPECT_THAT(editor.refusal, testing::HasSubstr("unlocked"));
}

TEST_F(Offering, SaysWhyALevelHasNoWinRate) {
    EXPECT_EQ(why_no_win_rate(editor.document.level()), "");
    EXPECT_THAT(why_no_win_rate(sized(8, 8)), testing::HasSubstr("needs a goal"));
    editor.set("input.turn_based=true");
    EXPECT_THAT(why_no_win_rate(editor.document.level()), testing::HasSubstr("turn-based"));
}

TEST_F(Offering, APlainGeneratorLeavesLockedCellsToo) {
    editor.locked.lock(CellSet(Rect{8, 6, 19, 15}));
    editor.locked.unlock(CellSet(Rect{8, 6, 19, 7}));
    EXPECT_EQ(editor.locked.count(), 12 * 8);
    editor.generation.begin(editor.document);
    ASSERT_TRUE(editor.until([&] { return editor.document.in_gesture(); }));
    const Map& map = editor.document.level().map;
    EXPECT_NE(map, editor.document.settled().level.map);
    for_each_cell({8, 8, 19, 15}, [&](Cell cell) { EXPECT_EQ(map[cell], Tile::empty); });
}

}  // namespace
}  // namespace snakelab
