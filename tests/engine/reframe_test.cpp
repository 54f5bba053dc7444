#include "engine/level/reframe.hpp"

#include <gmock/gmock.h>

#include "engine/formats/level_file.hpp"
#include "engine/level/settings.hpp"
#include "engine/level/validate.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Reframed {
    void resize_to(Cell size, Anchor anchor = {}) { resize(level, comments, off_board, size, anchor); }
    void turn() {
        const Transform quarter = Transform::quarter_turn().placing(level.map.bounds(), {});
        reframe(level, comments, off_board, quarter, {level.height(), level.width()});
    }
    Result<> set(std::initializer_list<std::string> settings) {
        return apply_settings(level, settings, comments, off_board);
    }

    Level level;
    Comments comments;
    OffBoard off_board;
};

Level with_things_on_the_right() {
    return with(drawn("#.....#. ......@. ........", "[[portal]]\nfrom = [7, 0]\nto = [0, 1]"),
                {"item.food.at=[[7, 2], [1, 1], [6, 2]]", "item.food.area=2,0,7,2"});
}

TEST(Reframe, ASmallerBoardTrimsAreasAndNamesWhatItCutsOff) {
    Reframed board{with_things_on_the_right()};
    must(board.set({"board.width=4"}));
    EXPECT_EQ(rows_of(board.level), "#... .... ....");
    EXPECT_EQ(board.level.items[0].area, (Rect{2, 0, 3, 2}));
    EXPECT_THAT(board.level.items[0].at, ElementsAre(Cell{1, 1}));
    EXPECT_EQ(describe(board.off_board), "the start, 1 portal and 2 placed items");
}

TEST(Reframe, ASettingCanStillMoveAThingOutOfTheWayButNotOffTheBoard) {
    Reframed board{with_things_on_the_right()};
    must(board.set({"board.width=4", "portal.1.from=3,0"}));
    EXPECT_THAT(board.level.portals, ElementsAre(Portal{{3, 0}, {0, 1}}));
    EXPECT_THAT(error_of(board.set({"board.width=9", "portal.1.from=9,0"})), HasSubstr("outside"));
    EXPECT_THAT(error_of(board.set({"board.width=1"})), HasSubstr("board.width"));
}

TEST(Reframe, AFileMayGiveItsThingsBeforeItsSize) {
    const Level level = must(parse_level("[snake]\nstart_area = [0, 0, 45, 45]\n[[portal]]\nfrom = [40, 40]\n"
                                         "to = [0, 0]\n[board]\nwidth = 50\nheight = 50"))
                            .level;
    EXPECT_EQ(std::tuple(level.portals.size(), level.start_area), std::tuple(1U, Rect{0, 0, 45, 45}));
}

TEST(Reframe, WhatWasDrawnMeanwhileKeepsItsPlace) {
    Reframed board{with_things_on_the_right()};
    board.resize_to({4, 3});
    board.level.start = Cell{2, 2};
    board.level.portals.push_back({{0, 1}, {3, 1}});
    must(board.set({"item.food.area=0,0,1,1", "item.food.at=[]", "item.food.name=apple"}));
    board.resize_to({8, 3});
    EXPECT_EQ(rows_of(board.level), "#.....#. ........ ..@.....");
    EXPECT_EQ(board.level.items[0].area, (Rect{0, 0, 1, 1}));
    EXPECT_THAT(board.level.items[0].at, ElementsAre(Cell{7, 2}, Cell{6, 2}));
    EXPECT_EQ(describe(board.off_board), "1 portal");
    must(validate(board.level));
}

TEST(Reframe, WhatIsOffTheBoardTurnsWithIt) {
    Reframed whole{with_things_on_the_right()};
    Reframed cut = whole;
    whole.turn();
    cut.resize_to({4, 3});
    cut.turn();
    cut.resize_to({3, 8});
    EXPECT_EQ(level_text(cut.level), level_text(whole.level));
}

TEST(Reframe, AnyShrinkIsUndoneByGrowingAndIsTheSameAsItsSetting) {
    for (int seed = 0; seed < 300; ++seed) {
        Random random(seed);
        const Level level = random_level(random);
        const Cell size{3 + random.below(8), 3 + random.below(8)};
        Reframed board{level};
        board.resize_to(size);
        Reframed set{level};
        const Result<> done =
            set.set({"board.height=" + std::to_string(size.y), "board.width=" + std::to_string(size.x)});
        ASSERT_EQ(done.has_value(), validate(board.level).has_value()) << seed;
        ASSERT_EQ(level_text(set.level), level_text(board.level)) << seed;
        for (int i = 0; i < 4; ++i) board.turn();
        board.resize_to(level.map.bounds().size());
        ASSERT_EQ(level_text(board.level), level_text(level)) << seed;
    }
}

}  // namespace
}  // namespace snakelab
