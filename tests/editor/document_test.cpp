#include <gmock/gmock.h>

#include "editor/document/document.hpp"
#include "engine/formats/level_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

Result<> set(Draft& draft, const char* setting, const Value& value) {
    return change_setting(draft, must(Setting::find(draft.level, setting)), value);
}

TEST(History, ADragIsOneStepAndNoneIfItEndsWhereItBegan) {
    Document document;
    for (const double speed : {11.0, 12.0, 13.0})
        must(document.preview("Drag", [&](Draft& draft) { return set(draft, "speed.start", speed); }));
    document.commit();
    for (const double speed : {20.0, 13.0})
        must(document.preview("Drag", [&](Draft& draft) { return set(draft, "speed.start", speed); }));
    document.commit();
    EXPECT_EQ(document.steps().size(), 2U);
    EXPECT_TRUE(document.modified());
    document.undo();
    EXPECT_EQ(document.level().start_speed, 10);
    EXPECT_FALSE(document.modified());
}

TEST(History, ABadEditLeavesTheLastGoodValueInForce) {
    Document document({sized(2, 5)});
    EXPECT_FALSE(document.edit("Wrap", [](Draft& draft) { return set(draft, "board.walls", "wrap"); }));
    EXPECT_FALSE(document.edit("Formula", [](Draft& draft) { return set(draft, "speed.tick_ms", "1 +"); }));
    EXPECT_EQ(document.level(), sized(2, 5));
}

TEST(History, UndoingEverythingRestoresTheStartAndRedoingTheEnd) {
    for (int seed = 0; seed < 20; ++seed) {
        Random random(seed);
        const Level first = random_level_of_any_sort(random, 3, 20);
        Document document({first});
        for (int i = 0; i < 40; ++i) {
            document.edit("Edit", [&](Draft& draft) {
                if (random.below(4) == 0)
                    resize(draft, {3 + random.below(40), 3 + random.below(40)},
                           {random.below(3), random.below(3)});
                else
                    draft.level = randomly_edited(draft.level, random);
            });
            if (random.below(8) == 0) document.undo();
        }
        document.go_to(1000);
        const Level last = document.level();
        while (document.can_undo()) document.undo();
        EXPECT_EQ(document.level(), first);
        while (document.can_redo()) document.redo();
        EXPECT_EQ(document.level(), last);
    }
}

TEST(Resizing, ShrinkingAndGrowingAgainBringsEverythingBack) {
    const Level level =
        with(shipped("garden"),
             {"item.food.at=[[3, 3], [30, 18], [12, 2], [2, 17], [16, 10]]", "item.star.area=2,2,30,18"});
    for (const Anchor anchor : {Anchor{0, 0}, Anchor{1, 1}, Anchor{2, 1}}) {
        Draft draft{level};
        for (const Cell size : {Cell{21, 9}, Cell{4, 4}, Cell{60, 5}, Cell{34, 21}})
            resize(draft, size, anchor);
        EXPECT_EQ(level_text(draft.level), level_text(level));
    }
}

TEST(Resizing, AHiddenPortalIsNamedAndKeepsItsPlaceAndComments) {
    const LevelFile file =
        must(parse_level("[board]\nwidth = 9\nheight = 3\n[[portal]] # far\nfrom = [8, 0]\nto = [0, "
                         "0]\n[[portal]] # near\nfrom = [1, 1]\nto = [2, 2]"));
    Draft draft{file.level, file.comments};
    resize(draft, {5, 3});
    EXPECT_EQ(describe(draft.off_board), "1 portal");
    resize(draft, {9, 3});
    EXPECT_EQ(level_text(draft.level, draft.comments), level_text(file.level, file.comments));
}

TEST(Resizing, AnAnchorAndAShiftMoveEveryCoordinate) {
    Draft draft{drawn("#.@. ....", "[[portal]]\nfrom = [0, 1]\nto = [3, 1]")};
    resize(draft, {6, 3}, {2, 2});
    EXPECT_EQ(rows_of(draft.level), "...... ..#.@. ......");
    shift(draft, {-1, -1});
    EXPECT_EQ(rows_of(draft.level), ".#.@.. ...... ......");
    EXPECT_EQ(draft.level.portals[0], (Portal{{1, 1}, {4, 1}}));
}

TEST(WholeLayout, BorderInvertAndClearKeepTheStart) {
    Draft draft{drawn(".@.. .#,. ....")};
    set_border(draft.level, Tile::block);
    EXPECT_EQ(rows_of(draft.level), "#@## ##,# ####");
    set_border(draft.level, Tile::empty);
    invert(draft.level);
    EXPECT_EQ(rows_of(draft.level), "#@## #.## ####");
    clear_layout(draft);
    EXPECT_EQ(rows_of(draft.level), ".@.. .... ....");
}

TEST(Comments, FollowARenamedItem) {
    Draft draft{.comments = {{SettingPath{"item", "keep"}, Comment{.above = {"# plenty"}}}}};
    must(set(draft, "item.food.name", "apple"));
    EXPECT_THAT(level_text(draft.level, draft.comments), testing::HasSubstr("# plenty\nkeep = 1"));
}

}  // namespace
}  // namespace snakelab
