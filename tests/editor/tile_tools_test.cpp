#include <gmock/gmock.h>

#include "editor/tools/openers.hpp"
#include "editor/tools/selection_edits.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/level/tile_kinds.hpp"
#include "engine/level/validate.hpp"
#include "tests/editor/easel.hpp"
#include "tests/editor/headless_editor.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const std::string right_arrow = tile_toml("Arrow right", '>', "turn = 'right'");

std::vector<std::string_view> tile_names(const Level& level) { return names_of(level, Named::Type::tile); }

Level with_every_kind_taken(Level level) {
    while (add_tile_kind(level, {.name = "filler"})) {
    }
    return level;
}

Result<> remove_kind(Document& document, int kind) {
    return document.edit("Remove", [&](Draft& draft) {
        return remove_tile_kind(draft.level, draft.comments, draft.off_board, kind);
    });
}

TEST(TileKinds, GetAFreeNameAndLetterUpToTheLimit) {
    Level level = drawn("D. ..", tile_toml("door", 'D'));
    must(add_tile_kind(level, TileKind(level.tile_kinds[0])));
    EXPECT_EQ(std::pair(level.tile_kinds[1].name, level.tile_kinds[1].letter),
              std::pair(std::string("door 2"), std::string("d")));
    level = with_every_kind_taken(level);
    must(validate(level));
    EXPECT_THAT(error_of(add_tile_kind(level, {.name = "more"})), HasSubstr("at most 32"));
}

TEST(TileKinds, OneInUseStaysAndSaysWhere) {
    Document document({drawn("PD C.", tile_toml("plate", 'P', "solid = 'entered(plate) > 3'") +
                                          tile_toml("door", 'D', "solid = 'on(plate) == 0'") +
                                          tile_toml("cover", 'C', "becomes = 'P'"))});
    EXPECT_THAT(error_of(remove_kind(document, 0)),
                testing::EndsWith("used by tile.door.solid, tile.cover.becomes"));
    for (const int kind : {1, 1, 0}) must(remove_kind(document, kind));
    EXPECT_EQ(rows_of(document.level()), ".. ..");
}

TEST(TileKinds, RemovalKeepsTheOthersCellsAndCommentsOffTheBoardToo) {
    const LevelFile file =
        must(parse_level("[board]\nmap = \"AB#AB\\n.....\"" + tile_toml("a", 'A', "spawn = true # first") +
                         tile_toml("b", 'B', "spawn = true # second")));
    Document document({file.level, file.comments});
    must(document.edit("Size", [](Draft& draft) { resize(draft, {2, 2}); }));
    must(remove_kind(document, 0));
    must(document.edit("Size", [](Draft& draft) { resize(draft, {5, 2}); }));
    EXPECT_EQ(rows_of(document.level()), ".B#.B .....");
    EXPECT_THAT(level_text(document.level(), document.draft().comments),
                testing::AllOf(HasSubstr("true  # second"), testing::Not(HasSubstr("first"))));
}

TEST(TileKinds, ArePaintedAndRemovedInARunningGame) {
    const Scratch home;
    HeadlessEditor editor(home);
    Document& document = editor.document;
    editor.session.step();
    must(document.edit("Add", [](Draft& draft) {
        draft.level.tile_kinds = {{.name = "rug", .letter = "R"},
                                  {.name = "ice", .letter = "I", .steer = false}};
    }));
    editor.toolbox.choose(document, Tool::portal);
    editor.toolbox.paint_with(document, tile_of_kind(1));
    must(editor.toolbox.press(document, {0, 0}, false));
    must(editor.toolbox.release(document));
    const auto tile_in_play = [&] {
        editor.catch_up();
        editor.session.step();
        const Game& game = editor.session.game();
        return name_of(document.level(), game.tiles[game.indexer.index({0, 0})]);
    };
    EXPECT_EQ(tile_in_play(), "ice");
    must(remove_kind(document, 0));
    EXPECT_EQ(tile_in_play(), "ice");
    EXPECT_EQ(editor.session.game().tick, 3);
    document.go_to(0);
    EXPECT_EQ(editor.toolbox.options.ink, Tile::block);
}

TEST(OwnTiles, ArePickedAndPaintedByEveryTool) {
    for (const auto& [tool, rows] : {std::pair{Tool::brush, "I..@ .II. ..II"},
                                     {Tool::line, "I..@ .II. ..II"},
                                     {Tool::rectangle, "I..@ .III .III"},
                                     {Tool::fill, "III@ IIII IIII"}}) {
        Easel easel(drawn("I..@ .... ....", tile_toml("ice", 'I')));
        easel.drag(Tool::picker, {{0, 0}});
        EXPECT_EQ(easel.drag(tool, {{1, 1}, {3, 2}}), rows);
    }
}

TEST(OwnTiles, SurviveABorderAndAnInversion) {
    Level level = drawn("..E .I. ...", tile_toml("exit", 'E') + tile_toml("ice", 'I'));
    set_border(level, Tile::block);
    EXPECT_EQ(rows_of(level), "##E #I# ###");
    invert(level);
    EXPECT_EQ(rows_of(level), "..E .I. ...");
}

TEST(Arrows, TurnUnderSymmetryAndTheMissingKindsAreMade) {
    Easel easel(drawn("..... ..... .....", right_arrow + tile_toml("gate", 'G', "enter = ['up']")));
    easel.tools.options = {.ink = tile_of_kind(0), .symmetry = Symmetry::four_way};
    EXPECT_EQ(easel.drag(Tool::brush, {{2, 0}}), "..>.. ..... ..>..");
    EXPECT_EQ(easel.level().tile_kinds.size(), 2U);
    EXPECT_EQ(easel.drag(Tool::brush, {{0, 1}}), "..>.. >...< ..>..");
    easel.tools.options.ink = tile_of_kind(1);
    EXPECT_EQ(easel.drag(Tool::brush, {{0, 0}}), "G.>.G >...< u.>.u");
    EXPECT_THAT(tile_names(easel.level()), ElementsAre("Arrow right", "gate", "Arrow left", "gate down"));
    easel.document.go_to(0);
    EXPECT_EQ(easel.level().tile_kinds.size(), 2U);
}

TEST(Arrows, TurnWithASelectionAndSoDoesWhatTheyBecome) {
    Easel easel(drawn("C>. ... ...", tile_toml("cover", 'C', "becomes = '>'") +
                                         tile_toml("arrow", '>', "turn = 'right'\nbecomes = 'C'")));
    easel.document.select(CellSet(Rect{0, 0, 1, 1}));
    must(rotate_selection(easel.document));
    EXPECT_EQ(easel.rows(), ".c. .v. ...");
    EXPECT_THAT(tile_names(easel.level()), ElementsAre("cover", "arrow", "cover 2", "arrow down"));
    EXPECT_EQ(easel.level().tile_kinds[2].becomes + easel.level().tile_kinds[3].becomes, "vc");
    easel.document.select(CellSet(Rect{0, 0, 1, 1}));
    for (int i = 0; i < 3; ++i) must(rotate_selection(easel.document));
    EXPECT_EQ(easel.rows(), "C>. ... ...");
    EXPECT_EQ(easel.level().tile_kinds.size(), 4U);
}

TEST(Arrows, AreRefusedATurnAtTheLimitOfKinds) {
    Easel easel(with_every_kind_taken(drawn(">... ....", right_arrow)));
    easel.document.select(CellSet(Rect{0, 0, 1, 0}));
    const auto refusal = HasSubstr(R"(no room for "Arrow left": a level may have at most 32 tile kinds)");
    EXPECT_THAT(error_of(flip_selection(easel.document, true)), refusal);
    easel.tools.options = {.ink = tile_of_kind(0), .symmetry = Symmetry::left_right};
    EXPECT_THAT(error_of(easel.attempt(Tool::brush, {{0, 1}})), refusal);
    EXPECT_FALSE(easel.document.can_undo());
}

TEST(Arrows, TurnInPlaceWithTheWholeBoardSoThatFormulasCountTheSameCells) {
    Easel easel(
        with(drawn(">.< L..", right_arrow + tile_toml("Arrow left", '<', "turn = 'left'\nbecomes = '>'") +
                                  tile_toml("left door", 'L')),
             {"goal.when=on(\"Arrow right\") > 0"}));
    easel.document.select(CellSet(easel.level().map.bounds()));
    must(flip_selection(easel.document, true));
    const Level& level = easel.level();
    EXPECT_EQ(easel.rows(), ">.< ..L");
    EXPECT_THAT(tile_names(level), ElementsAre("Arrow left", "Arrow right", "left door"));
    EXPECT_EQ(level.tile_kinds[0].turn, Heading::left);
    EXPECT_EQ(level.tile_kinds[1].becomes, "<");
    EXPECT_THAT(level.goal_when, HasSubstr("Arrow left"));
}

TEST(Openers, AreTheCellsAndItemsThatADoorCounts) {
    const Level level = with(
        drawn("DP.X DPP.", tile_toml("door", 'D', "solid = 'on(plate) + got(food) + entered(plate) < 2'") +
                               tile_toml("plate", 'P') + tile_toml("other", 'X')),
        {"item.food.at=[[3, 1]]"});
    const Openers openers = openers_of(level, tile_of_kind(0));
    EXPECT_THAT(openers.doors, ElementsAre(Rect{0, 0, 0, 1}));
    EXPECT_THAT(openers.cells, ElementsAre(Rect{1, 0, 1, 0}, Rect{1, 1, 2, 1}, Rect{3, 1, 3, 1}));
    EXPECT_THAT(openers.item_kinds, ElementsAre(0));
    EXPECT_TRUE(openers_of(level, tile_of_kind(1)).doors.empty());
}

TEST(Generators, KeepALevelsOwnTilesAndItsPathsClear) {
    int with_blocks = 0;
    for (int seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const Level before = with_random_mechanics(sized(24, 16), random);
        Level level = before;
        level.map = generate(before, {static_cast<Generator>(seed % 4), seed, 1 + seed % 3, 50,
                                      static_cast<Symmetry>(seed % 5)});
        ASSERT_EQ(error_of(validate(level)), "no error") << seed;
        for_each_cell(level.map.bounds(), [&](Cell cell) {
            if (has_kind(before.map[cell]) || has_kind(level.map[cell])) {
                ASSERT_EQ(level.map[cell], before.map[cell]) << seed;
            }
        });
        with_blocks += rows_of(level).contains('#') ? 1 : 0;
    }
    EXPECT_GT(with_blocks, 120);
}

TEST(Generators, SaySoWhenNoBlockHasRoom) {
    const Scratch home;
    HeadlessEditor editor(home);
    editor.document.reset("Ice", {drawn("IIII II@I IIII", tile_toml("ice", 'I'))});
    editor.generation.begin(editor.document);
    ASSERT_TRUE(editor.until([&] { return editor.document.in_gesture(); }));
    EXPECT_THAT(editor.generation.problem(), HasSubstr("no blocks"));
}

/// One gesture or command of any sort.
Result<> edit_randomly(Easel& easel, Random& random) {
    Document& document = easel.document;
    const Level level = easel.level();
    const auto cell = [&] {
        return Cell{random.below(level.width() + 2) - 1, random.below(level.height() + 2) - 1};
    };
    easel.tools.options = {.ink = static_cast<Tile>(random.below(tile_count(level))),
                           .symmetry = static_cast<Symmetry>(random.below(5)),
                           .item_kind = random.below(std::max(static_cast<int>(level.items.size()), 1))};
    const std::vector<ItemPath> paths =
        level.items.empty() ? std::vector<ItemPath>() : level.items[easel.tools.options.item_kind].paths;
    const Cell first = paths.empty() || random.below(2) == 0
                           ? cell()
                           : paths[0][random.below(static_cast<int>(paths[0].size()))];
    switch (random.below(12)) {
        case 0:
            return document.edit(
                "Size", [&](Draft& draft) { resize(draft, {4 + random.below(9), 4 + random.below(9)}); });
        case 1:
            return has_kind(easel.tools.options.ink) ? remove_kind(document, kind_of(easel.tools.options.ink))
                                                     : Result<>();
        case 2:
            document.select({{Rect::spanning(first, cell())}, level.map.bounds()});
            return random.below(2) == 0 ? rotate_selection(document) : flip_selection(document, true);
        case 3:
            document.select({{Rect::spanning(first, cell())}, level.map.bounds()});
            if (document.selection().empty()) return {};
            return paste(document, selected_piece(document), level.map.bounds().nearest(cell()))
                .transform([](const std::string&) {});
        case 4: return easel.attempt(Tool::path, {first}, random.below(3) == 0);
        case 5:
        case 6: return easel.attempt(Tool::path, {first, cell(), cell()});
        default:
            return easel.attempt(static_cast<Tool>(random.below(static_cast<int>(Tool::play_from))),
                                 {first, cell()}, random.below(5) == 0);
    }
}

TEST(ToolProperties, AnyGestureOnALevelWithMechanicsIsOneStepThatSavesAndUndoes) {
    int steps = 0;
    for (std::uint64_t seed = 0; seed < levels_to_try(100); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Easel easel(with_random_mechanics(random_level_of_size(random, 5, 12), random));
        Document& document = easel.document;
        for (int i = 0; i < 30; ++i) {
            const Level before = easel.level();
            const int position = document.position();
            const bool path_begun = !easel.tools.path_begun().empty();
            // No tool may leave a bad path for validation to find.
            ASSERT_THAT(error_of(edit_randomly(easel, random)), testing::Not(HasSubstr("not along a row")));
            ASSERT_LE(document.position(), position + (path_begun ? 2 : 1));
            const Level after = easel.level();
            ASSERT_EQ(level_text(must(parse_level(level_text(after))).level), level_text(after));
            const int reached = document.position();
            document.go_to(position);
            ASSERT_EQ(easel.level(), before);
            document.go_to(reached);
            ASSERT_EQ(easel.level(), after);
            steps += reached - position;
        }
    }
    EXPECT_GT(steps, 1000);
}

}  // namespace

}  // namespace snakelab
