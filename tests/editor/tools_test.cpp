#include <gmock/gmock.h>

#include "engine/game/survey.hpp"
#include "engine/generate/generators.hpp"
#include "tests/editor/easel.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

TEST(Brush, AFastStrokeIsEdgeConnectedAndOneStep) {
    Easel easel(sized(5, 3));
    EXPECT_EQ(easel.drag(Tool::brush, {{0, 0}, {4, 2}}), "##... .###. ...##");
    EXPECT_EQ(easel.document.steps().size(), 2U);
    EXPECT_EQ(easel.drag(Tool::brush, {{2, -4}, {2, 9}}, true), "##... .#.#. ...##");
}

TEST(Brush, HasASizeAndAnInkAndSparesTheStart) {
    Easel easel(drawn("..... .@... ....."));
    easel.tools.options = {.ink = Tile::no_spawn, .size = 3};
    EXPECT_EQ(easel.drag(Tool::brush, {{1, 1}}), ",,,.. ,@,.. ,,,..");
}

TEST(Shapes, AreOutlinesOrFilledAndFollowOnlyTheLastPointer) {
    EXPECT_EQ(Easel(sized(5, 4)).drag(Tool::rectangle, {{3, 2}, {4, 3}, {0, 0}}), "####. #..#. ####. .....");
    EXPECT_EQ(Easel(sized(4, 2)).drag(Tool::line, {{0, 0}, {0, 1}, {3, 0}}), "#### ....");
    Easel easel(sized(7, 7));
    EXPECT_EQ(easel.drag(Tool::ellipse, {{0, 0}, {6, 6}}),
              "..###.. .##.##. ##...## #.....# ##...## .##.##. ..###..");
    easel.tools.options.filled = true;
    EXPECT_EQ(easel.drag(Tool::ellipse, {{0, 0}, {6, 6}}),
              "..###.. .#####. ####### ####### ####### .#####. ..###..");
}

TEST(Fill, FollowsWrappingEdges) {
    EXPECT_EQ(Easel(drawn(".#.#. .#@#.")).drag(Tool::fill, {{0, 0}}), "##.#. ##@#.");
    EXPECT_EQ(Easel(drawn(".#.#. .#@#.", "walls = 'wrap-x'")).drag(Tool::fill, {{0, 0}}), "##.## ##@##");
}

TEST(Gestures, EscapeTakesOneBack) {
    Easel easel(sized(3, 2));
    must(easel.tools.press(easel.document, {0, 0}, false));
    EXPECT_EQ(easel.rows(), "#.. ...");
    easel.tools.cancel(easel.document);
    must(easel.tools.drag(easel.document, std::array{Cell{2, 0}}));
    must(easel.tools.release(easel.document));
    EXPECT_EQ(easel.rows(), "... ...");
    EXPECT_FALSE(easel.document.can_undo());
}

TEST(Symmetries, AreRightOnOddAndEvenSizes) {
    for (const auto& [symmetry, rows] : {std::pair{Symmetry::left_right, ".#.#. ..... ..... ....."},
                                         {Symmetry::top_bottom, ".#... ..... ..... .#..."},
                                         {Symmetry::four_way, ".#.#. ..... ..... .#.#."},
                                         {Symmetry::half_turn, ".#... ..... ..... ...#."}}) {
        Easel easel(sized(5, 4));
        easel.tools.options.symmetry = symmetry;
        EXPECT_EQ(easel.drag(Tool::brush, {{1, 0}}), rows);
    }
}

TEST(Picker, TakesTheTileAndHandsTheToolBack) {
    Easel easel(drawn(",.. ..."));
    easel.drag(Tool::picker, {{0, 0}});
    EXPECT_EQ(std::tuple(easel.tools.tool(), easel.tools.options.ink),
              std::tuple(Tool::brush, Tile::no_spawn));
}

TEST(Places, StartsAreasAndItemsAreDrawn) {
    Easel easel(drawn("#... ...."));
    EXPECT_EQ(easel.drag(Tool::start, {{0, 0}, {0, 1}}), "@... ....");
    EXPECT_EQ(easel.document.level().heading, Heading::down);
    easel.drag(Tool::start_area, {{1, 0}, {9, 9}});
    easel.drag(Tool::spawn_area, {{1, 1}, {0, 0}});
    easel.drag(Tool::item, {{0, 1}, {2, 1}});
    easel.drag(Tool::eraser, {{1, 1}});
    const Level& level = easel.document.level();
    EXPECT_TRUE(!level.start && level.start_area == (Rect{1, 0, 3, 1}) &&
                level.items[0].area == (Rect{0, 0, 1, 1}));
    EXPECT_THAT(level.items[0].at, testing::ElementsAre(Cell{0, 1}, Cell{2, 1}));
}

TEST(PortalTool, TakesADragOrTwoClicksAndFollowsTheSymmetry) {
    Easel easel(sized(9, 9));
    easel.tools.options.symmetry = Symmetry::four_way;
    easel.drag(Tool::portal, {{1, 1}, {7, 7}});
    EXPECT_THAT(easel.document.level().portals, testing::ElementsAre(Portal{{1, 1}, {7, 7}, {1, 1}, true},
                                                                     Portal{{7, 1}, {1, 7}, {1, 1}, true}));
    easel.tools.options = {.portal_side = 2, .two_way = false};
    easel.drag(Tool::portal, {{3, 3}});
    easel.drag(Tool::portal, {{6, 3}});
    EXPECT_EQ(easel.document.level().portals.back(), (Portal{{3, 3}, {6, 3}, {2, 2}, false}));
    easel.drag(Tool::portal, {{7, 7}}, true);
    EXPECT_EQ(easel.document.level().portals.size(), 2U);
}

TEST(Eraser, TakesPlacedThingsButNeitherStartNorAreas) {
    Easel easel(with(drawn("#@... .....", "[[portal]]\nfrom = [2, 0]\nto = [4, 1]"),
                     {"item.food.at=[[3, 0], [3, 1]]", "item.food.area=0,0,1,0"}));
    EXPECT_EQ(easel.drag(Tool::eraser, {{0, 0}, {4, 0}}), ".@... .....");
    const Level& level = easel.document.level();
    EXPECT_TRUE(level.portals.empty() && level.items[0].area);
    EXPECT_THAT(level.items[0].at, testing::ElementsAre(Cell{3, 1}));
}

TEST(SelectTool, ADragFloatsOverWhatItPassesAndStopsAtTheEdge) {
    Easel easel(drawn("#@,... ......"));
    easel.drag(Tool::select, {{0, 0}, {1, 0}});
    EXPECT_EQ(easel.drag(Tool::select, {{0, 0}, {1, 0}}), ".#@... ......");
    EXPECT_EQ(easel.drag(Tool::select, {{1, 0}, {2, 0}, {9, 7}}), "..,... ....#@");
    EXPECT_EQ(easel.document.steps().size(), 3U);
}

TEST(SelectTool, EscapePutsADraggedSelectionBack) {
    Easel easel(drawn("##.. #,.#"));
    easel.drag(Tool::wand, {{0, 0}});
    must(easel.tools.press(easel.document, {0, 0}, false));
    must(easel.tools.drag(easel.document, std::array{Cell{2, 0}}));
    EXPECT_EQ(easel.rows(), "..## .,##");
    easel.tools.cancel(easel.document);
    EXPECT_EQ(easel.rows(), "##.. #,.#");
    EXPECT_EQ(easel.document.selection().bounds(), (Rect{0, 0, 1, 1}));
}

TEST(Generators, LeaveOneSymmetricRegionWithNoDeadEnds) {
    int seed = 0;
    for (Level level :
         {sized(30, 20), sized(31, 21), sized(12, 7), sized(3, 3), sized(2, 9), shipped("garden")})
        for (int kind = 0; kind < 4; ++kind)
            for (int symmetry = 0; symmetry < 5; ++symmetry)
                for (const int scale : {1, 2, 5}) {
                    const Recipe recipe{static_cast<Generator>(kind), ++seed, scale, seed * 37 % 101,
                                        static_cast<Symmetry>(symmetry)};
                    level.map = generate(level, recipe);
                    const Survey found = survey(Board(level), level);
                    ASSERT_EQ(found.unreachable + found.dead_ends, 0) << rows_of(level);
                    ASSERT_TRUE(found.blocks > 0 || level.width() < 30 || recipe.density < 30 ||
                                recipe.density > 85)
                        << kind << ' ' << seed;
                    ASSERT_TRUE(level.map == generate(level, recipe));
                    for (const Mirror mirror : mirrors_of(recipe.symmetry))
                        for_each_cell(level.map.bounds(), [&](Cell cell) {
                            ASSERT_EQ(level.map[cell], level.map[mirror(cell, level.map.bounds().size())]);
                        });
                }
}

}  // namespace
}  // namespace snakelab
