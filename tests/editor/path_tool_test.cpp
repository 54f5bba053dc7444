#include <gmock/gmock.h>

#include "editor/tools/selection_edits.hpp"
#include "engine/formats/level_file.hpp"
#include "tests/editor/easel.hpp"
#include "tests/editor/headless_editor.hpp"

namespace snakelab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const ItemPath oblong{{1, 1}, {4, 1}, {4, 3}, {1, 3}, {1, 1}};

Level with_paths(std::vector<ItemPath> paths, Level level = sized(8, 6)) {
    level.items[0].paths = std::move(paths);
    return level;
}

const std::vector<ItemPath>& paths_in(const Easel& easel) { return easel.level().items[0].paths; }

void click_out(Easel& easel, std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) easel.drag(Tool::path, {cell});
}

ItemPath after_gesture(const ItemPath& path, std::initializer_list<Cell> gesture, bool erasing = false) {
    Easel easel(with_paths({path}));
    easel.drag(Tool::path, gesture, erasing);
    EXPECT_EQ(easel.document.position(), 1);
    return paths_in(easel).empty() ? ItemPath{} : paths_in(easel)[0];
}

TEST(PathTool, ClicksMakeOnePathInOneStep) {
    Easel easel(sized(8, 6));
    click_out(easel, {{0, 0}, {2, 0}, {5, 0}, {3, 2}});
    EXPECT_FALSE(easel.document.can_undo());
    click_out(easel, {{3, 2}});
    EXPECT_THAT(paths_in(easel), ElementsAre(ItemPath{{0, 0}, {5, 0}, {5, 2}, {3, 2}}));
    EXPECT_EQ(easel.document.position(), 1);
}

TEST(PathTool, AClickOnTheFirstPointClosesALoop) {
    Easel easel(sized(8, 6));
    click_out(easel, {{1, 1}, {4, 3}, {1, 1}});
    EXPECT_THAT(paths_in(easel), ElementsAre(oblong));
    EXPECT_THAT(easel.tools.path_begun(), IsEmpty());
}

TEST(PathTool, OneDragMakesAPathThatBendsRoundABlock) {
    Easel easel(drawn("..#. .... ...."));
    easel.drag(Tool::path, {{0, 0}, {3, 2}});
    EXPECT_THAT(paths_in(easel), ElementsAre(ItemPath{{0, 0}, {0, 2}, {3, 2}}));
}

TEST(PathTool, SaysWhatIsInTheWayAndKeepsWhatWasClicked) {
    Easel easel(drawn("..#. .... ....", "[[portal]]\nfrom = [0, 2]\nto = [3, 2]"));
    EXPECT_THAT(error_of(easel.attempt(Tool::path, {{2, 0}})), HasSubstr("the block at [2, 0]"));
    click_out(easel, {{0, 0}});
    EXPECT_THAT(error_of(easel.attempt(Tool::path, {{3, 0}})), HasSubstr("the block at [2, 0]"));
    EXPECT_THAT(error_of(easel.attempt(Tool::path, {{0, 2}})), HasSubstr("the portal at [0, 2]"));
    EXPECT_EQ(easel.tools.path_begun(), (ItemPath{{0, 0}}));

    Level bare = sized(4, 4);
    bare.items.clear();
    EXPECT_THAT(error_of(Easel(bare).attempt(Tool::path, {{0, 0}, {2, 0}})), HasSubstr("no item kinds"));
}

TEST(PathTool, ABegunPathKeepsItsKind) {
    Level level = sized(8, 6);
    level.items.push_back({.name = "key"});
    Easel easel(level);
    click_out(easel, {{0, 0}, {2, 0}});
    easel.tools.options.item_kind = 1;
    easel.tools.choose(easel.document, Tool::brush);
    EXPECT_THAT(paths_in(easel), ElementsAre(ItemPath{{0, 0}, {2, 0}}));
}

TEST(PathTool, OnlyEscapeThrowsABegunPathAway) {
    Easel easel(sized(8, 6));
    click_out(easel, {{0, 0}, {3, 0}});
    easel.tools.cancel(easel.document);
    click_out(easel, {{0, 1}, {3, 1}, {3, 4}});
    easel.drag(Tool::path, {{7, 5}}, true);
    easel.tools.choose(easel.document, Tool::brush);
    EXPECT_THAT(paths_in(easel), ElementsAre(ItemPath{{0, 1}, {3, 1}}));
}

TEST(PathTool, AClickOnItsEndGoesOnWithAPath) {
    Easel easel(with_paths({{{1, 1}, {4, 1}}}));
    click_out(easel, {{4, 1}, {1, 3}, {1, 1}});
    EXPECT_THAT(paths_in(easel), ElementsAre(oblong));
}

TEST(PathTool, ADraggedCornerKeepsARectangleAndItsFirstPoint) {
    EXPECT_EQ(after_gesture(oblong, {{4, 3}, {5, 5}, {6, 4}}),
              (ItemPath{{1, 1}, {6, 1}, {6, 4}, {1, 4}, {1, 1}}));
    EXPECT_EQ(after_gesture(oblong, {{1, 1}, {0, 0}}), (ItemPath{{0, 0}, {4, 0}, {4, 3}, {0, 3}, {0, 0}}));
}

TEST(PathTool, ADraggedEndLeavesTheOtherWhereItIs) {
    const ItemPath line{{1, 1}, {4, 1}};
    EXPECT_EQ(after_gesture(line, {{4, 1}, {20, 1}}), (ItemPath{{1, 1}, {7, 1}}));
    EXPECT_EQ(after_gesture(line, {{4, 1}, {5, 3}}), (ItemPath{{1, 1}, {5, 1}, {5, 3}}));
    EXPECT_EQ(after_gesture(line, {{1, 1}, {0, 2}}), (ItemPath{{0, 2}, {0, 1}, {4, 1}}));
    EXPECT_EQ(after_gesture(line, {{2, 1}, {3, 4}}), (ItemPath{{2, 4}, {5, 4}}));
}

TEST(PathTool, TheRightButtonRemovesAPointOrAPath) {
    const ItemPath stairs{{0, 0}, {2, 0}, {2, 2}, {4, 2}};
    EXPECT_EQ(after_gesture(stairs, {{0, 0}}, true), (ItemPath{{2, 0}, {2, 2}, {4, 2}}));
    EXPECT_EQ(after_gesture(stairs, {{2, 0}}, true), (ItemPath{{0, 0}, {0, 2}, {4, 2}}));
    EXPECT_EQ(after_gesture(oblong, {{4, 3}}, true), (ItemPath{{1, 3}, {1, 1}, {4, 1}}));
    EXPECT_EQ(after_gesture(oblong, {{1, 1}}, true), (ItemPath{{4, 1}, {4, 3}, {1, 3}}));
    EXPECT_THAT(after_gesture(stairs, {{2, 1}}, true), IsEmpty());
    EXPECT_THAT(after_gesture({{0, 0}, {2, 0}}, {{2, 0}}, true), IsEmpty());
}

TEST(PathTool, FollowsTheSymmetryWhereThereIsRoom) {
    Easel easel(drawn("....... ....... ....... .....#."));
    easel.tools.options.symmetry = Symmetry::four_way;
    easel.drag(Tool::path, {{0, 0}, {2, 0}});
    easel.drag(Tool::path, {{4, 0}, {5, 0}});
    EXPECT_THAT(paths_in(easel),
                ElementsAre(ItemPath{{0, 0}, {1, 0}}, ItemPath{{6, 0}, {5, 0}}, ItemPath{{0, 3}, {1, 3}}));
    easel.drag(Tool::path, {{0, 0}}, true);
    easel.drag(Tool::path, {{3, 0}, {3, 1}});
    EXPECT_THAT(paths_in(easel), ElementsAre(ItemPath{{3, 0}, {3, 1}}, ItemPath{{3, 3}, {3, 2}}));
}

TEST(PathTool, AWalkerAppearsInTheRunningGame) {
    const Scratch home;
    HeadlessEditor editor(home);
    editor.set("item.food.keep=0");
    editor.set("snake.start_area=[10, 10, 10, 10]");
    editor.session.step();
    editor.toolbox.choose(editor.document, Tool::path);
    must(editor.toolbox.press(editor.document, {0, 0}, false));
    must(editor.toolbox.drag(editor.document, std::array{Cell{5, 0}}));
    must(editor.toolbox.release(editor.document));
    editor.catch_up();
    for (int i = 0; i < 2; ++i) editor.session.step();
    const Game& game = editor.session.game();
    EXPECT_EQ(game.tick, 3);
    EXPECT_NE(game.item_at(game.indexer.index({2, 0})), nullptr);
}

TEST(Paths, KeepBlocksOffAndSaySo) {
    Easel easel(with_paths({{{0, 1}, {3, 1}}}, sized(5, 3)));
    EXPECT_THAT(error_of(easel.attempt(Tool::brush, {{2, 0}, {2, 2}})), HasSubstr("where a path runs"));
    EXPECT_EQ(easel.rows(), "..#.. ..... ..#..");
    must(easel.document.edit("Invert", [](Draft& draft) { invert(draft.level); }));
    EXPECT_EQ(easel.rows(), "##.## ....# ##.##");
    must(easel.document.edit("Border", [](Draft& draft) { set_border(draft.level, Tile::block); }));
    EXPECT_EQ(easel.rows(), "##### ....# #####");
}

TEST(Paths, ArePickedAndErasedAnywhereAlongThem) {
    Easel easel(with_paths({oblong}));
    easel.drag(Tool::picker, {{2, 3}});
    EXPECT_EQ(easel.tools.tool(), Tool::path);
    easel.drag(Tool::eraser, {{2, 2}});
    EXPECT_THAT(paths_in(easel), ElementsAre(oblong));
    easel.drag(Tool::eraser, {{2, 3}});
    EXPECT_THAT(paths_in(easel), IsEmpty());
}

TEST(Paths, StayOffTheBoardWhileSomethingIsInTheirWay) {
    for (const Tool tool : {Tool::brush, Tool::portal}) {
        Easel easel(with_paths({{{0, 1}, {7, 1}}}));
        const auto resize_to = [&](int width) {
            must(easel.document.edit("Size", [&](Draft& draft) { resize(draft, {width, 6}); }));
        };
        resize_to(5);
        easel.drag(tool, {{2, 1}, {2, 4}});
        resize_to(8);
        EXPECT_EQ(describe(easel.document.draft().off_board), "1 path");
        easel.drag(Tool::eraser, {{2, 1}});
        resize_to(9);
        EXPECT_THAT(paths_in(easel), ElementsAre(ItemPath{{0, 1}, {7, 1}}));
    }
}

TEST(Paths, KeepTheirComments) {
    const LevelFile file =
        must(parse_level("[board]\nwidth = 5\nheight = 3\n[[item]]\nname = 'guard'\npaths = [\n"
                         "[[0, 0], [2, 0]], # north\n[[0, 2], [2, 2]], # south\n]"));
    Easel easel(Draft{file.level, file.comments});
    easel.drag(Tool::path, {{1, 0}}, true);
    easel.drag(Tool::path, {{2, 2}, {3, 2}});
    easel.document.select(CellSet(easel.level().map.bounds()));
    must(flip_selection(easel.document, true));
    EXPECT_THAT(level_text(easel.level(), easel.document.draft().comments),
                HasSubstr("[[4, 2], [1, 2]],  # south"));
}

}  // namespace

}  // namespace snakelab
