#include <gmock/gmock.h>

#include "editor/playtest/tuner.hpp"
#include "editor/shell/command_table.hpp"
#include "editor/tools/clipboard.hpp"
#include "editor/tools/rival_tool.hpp"
#include "editor/tools/selection_edits.hpp"
#include "engine/formats/convert.hpp"
#include "engine/formats/picture.hpp"
#include "engine/generate/generators.hpp"
#include "engine/generate/mechanics.hpp"
#include "engine/generate/new_rivals.hpp"
#include "engine/level/distances.hpp"
#include "engine/level/relevance.hpp"
#include "engine/level/rivals.hpp"
#include "engine/level/snake_look.hpp"
#include "engine/level/validate.hpp"
#include "tests/editor/easel.hpp"
#include "tests/editor/headless_editor.hpp"
#include "tests/support/random_levels.hpp"
#include "tests/support/random_rivals.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr;

constexpr std::string_view arena_text = R"(format = 2
[board]
map = """
............
..@.........
............
............
............
......#.....
............
............
"""
[[item]]
name = "bone"
score = 4
[[rival]] # the fast one
start = [9, 3]
heading = "left"
player = "expert"
respawn_ms = 500 # soon
remains = "bone"
colour = "gold"
[[rival]]
start = [2, 6]
)";

Draft arena_draft() {
    const LevelFile file = must(parse_level(arena_text));
    return {file.level, file.comments};
}

std::string file_text_of(const Document& document) {
    return level_text(document.level(), document.draft().comments);
}

/// Such as "9,3 left; 2,6 right; ".
std::string starts_of_rivals(const Level& level) {
    std::string text;
    for (const Rival& rival : level.rivals)
        text += fmt::format("{},{} {}; ", rival.start.x, rival.start.y, name_of(rival.heading));
    return text;
}

TEST(RivalTool, AClickPlacesADragAimsOrMovesAndTheRightButtonRemoves) {
    Easel easel(drawn("..@....... .......... .......... .......... .......... .........."));
    easel.drag(Tool::rival, {{7, 3}});
    easel.drag(Tool::rival, {{1, 3}, {1, 1}});
    EXPECT_EQ(starts_of_rivals(easel.level()), "7,3 left; 1,3 up; ");
    EXPECT_EQ(easel.tools.options.rival, 1);
    easel.drag(Tool::rival, {{9, 3}, {8, 5}});
    EXPECT_EQ(starts_of_rivals(easel.level()), "6,5 left; 1,3 up; ");
    EXPECT_EQ(easel.tools.options.rival, 0);
    easel.drag(Tool::rival, {{7, 5}}, true);
    EXPECT_EQ(starts_of_rivals(easel.level()), "1,3 up; ");
    EXPECT_EQ(easel.document.position(), 4);
}

TEST(RivalTool, ARefusalSaysWhyAndWhereAndChangesNothing) {
    Easel easel(arena_draft());
    EXPECT_THAT(error_of(easel.attempt(Tool::rival, {{6, 5}})),
                HasSubstr("its head at [6, 5] is on a block"));
    EXPECT_THAT(error_of(easel.attempt(Tool::rival, {{1, 1}})), HasSubstr("[1, 1] is on the player's snake"));
    EXPECT_THAT(error_of(easel.attempt(Tool::rival, {{9, 3}, {5, 5}})),
                HasSubstr("its body at [6, 5] is on a block"));
    EXPECT_THAT(error_of(easel.attempt(Tool::portal, {{9, 3}, {4, 4}})),
                HasSubstr("[9, 3] is in a portal's mouth"));
    EXPECT_FALSE(easel.document.can_undo());
}

TEST(RivalTool, SymmetryMirrorsRivalsUpToTheLimitAndNotOnToThePlayer) {
    Level level = sized(12, 12);
    level.start = Cell{2, 1};
    Easel easel(level);
    easel.tools.options.symmetry = Symmetry::four_way;
    easel.drag(Tool::rival, {{9, 1}, {7, 1}});
    EXPECT_EQ(starts_of_rivals(easel.level()), "9,1 left; 9,10 left; 2,10 right; ");
    easel.drag(Tool::rival, {{9, 1}, {9, 2}});
    EXPECT_EQ(starts_of_rivals(easel.level()), "9,2 left; 9,9 left; 2,9 right; ");
    easel.tools.options.symmetry = Symmetry::none;
    easel.drag(Tool::rival, {{5, 11}});
    easel.tools.options.symmetry = Symmetry::four_way;
    EXPECT_THAT(error_of(easel.attempt(Tool::rival, {{4, 4}, {5, 4}})), HasSubstr("at most 7 rivals"));
    EXPECT_EQ(easel.level().rivals.size(), 7U);
    Level nearly_full = easel.level();
    nearly_full.rivals.pop_back();
    EXPECT_THAT(
        error_of(plan_rival(nearly_full, 0, {3, 5}, Heading::right, Symmetry::four_way).room_for_twins),
        HasSubstr("3 mirror images were left out"));
    easel.drag(Tool::rival, {{9, 2}}, true);
    EXPECT_EQ(easel.level().rivals.size(), 4U);
}

TEST(RivalEditing, AStrokeAcrossARivalLeavesOutOnlyItsCellsAndTheEraserTakesIt) {
    Easel easel(arena_draft());
    EXPECT_THAT(error_of(easel.attempt(Tool::line, {{7, 3}, {11, 3}})), HasSubstr("where a rival starts"));
    EXPECT_THAT(easel.rows(), HasSubstr(" .......##... "));
    must(easel.document.edit("Invert", [](Draft& draft) { invert(draft.level); }));
    EXPECT_THAT(easel.rows(), HasSubstr(" #######..... "));
    easel.drag(Tool::eraser, {{11, 3}});
    EXPECT_EQ(starts_of_rivals(easel.level()), "2,6 right; ");
    EXPECT_THAT(file_text_of(easel.document), testing::Not(HasSubstr("soon")));
}

TEST(RivalEditing, GeneratorsAndReadyMadeMechanicsKeepOffRivals) {
    for (int seed = 0; seed < 24; ++seed) {
        Random random(seed);
        Level level = with_random_rivals(sized(24, 16), random);
        Level built = level;
        built.map = generate(level, {.generator = static_cast<Generator>(seed % 4), .seed = seed});
        EXPECT_EQ(error_of(validate(built)), "no error") << seed;
        const Rect row = must(add_mechanic(level, Mechanic::timed_gate)).sample.value();
        for_each_cell(row, [&](Cell cell) { EXPECT_FALSE(rival_at(level, cell)) << seed; });
    }
}

TEST(RivalEditing, FlipsAndTurnsCarryRivals) {
    Document document(arena_draft());
    document.select(CellSet(Rect{7, 2, 11, 4}));
    must(flip_selection(document, true));
    EXPECT_EQ(starts_of_rivals(document.level()), "9,3 right; 2,6 right; ");
    document.select(CellSet(document.level().map.bounds()));
    must(rotate_selection(document));
    EXPECT_EQ(starts_of_rivals(document.level()), "4,9 down; 1,2 down; ");
}

TEST(RivalEditing, ARivalThatASmallerBoardCutsOffComesBackWhole) {
    Document document(arena_draft());
    const std::string before = file_text_of(document);
    const auto rename_item = [](const std::string& from, const char* to) {
        return [=](Draft& draft) {
            return change_setting(draft, must(Setting::find(draft.level, "item." + from + ".name")), to);
        };
    };
    must(document.edit("Resize", [](Draft& draft) { resize(draft, {8, 8}); }));
    EXPECT_EQ(describe(document.draft().off_board), "1 rival");
    must(document.edit("Rename", rename_item("bone", "skull")));
    must(document.edit("Resize", [](Draft& draft) { resize(draft, {12, 8}); }));
    must(document.edit("Rename", rename_item("skull", "bone")));
    EXPECT_EQ(file_text_of(document), before);
}

TEST(RivalEditing, ThroughTheClipboardARivalBringsItsKeysCommentsAndRemains) {
    const Scratch scratch;
    Document from(arena_draft());
    from.select(CellSet(Rect{8, 3, 11, 3}));
    const std::string text = Clipboard(scratch / "clipboard").copy(selected_piece(from));
    Document to({drawn("..@..... ........ ........ ....#...")});
    const auto paste_at = [&](Cell cell) {
        return must(paste(to, must(Clipboard(scratch / "clipboard").piece_for(text, to.level())), cell));
    };
    EXPECT_EQ(paste_at({3, 2}), "");
    Rival expected = from.level().rivals[0];
    expected.start = {4, 2};
    EXPECT_EQ(to.level().rivals, std::vector{expected});
    EXPECT_EQ(to.level().items.back().score, "4");
    EXPECT_THAT(file_text_of(to), HasSubstr("respawn_ms = 500  # soon"));
    EXPECT_THAT(paste_at({1, 2}), HasSubstr("level's own: 1 rival"));
    EXPECT_EQ(to.level().rivals, std::vector{expected});
}

TEST(RivalEditing, AnyLevelComesBackFromTurnsResizesAndACut) {
    for (int seed = 0; seed < 150; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Document document({with_random_rivals(random_level_of_size(random, 6, 14), random)});
        const std::string before = file_text_of(document);
        const Rect board = document.level().map.bounds();
        for (int turns = 0; turns < 4; ++turns) {
            document.select(CellSet(document.level().map.bounds()));
            must(rotate_selection(document));
        }
        ASSERT_EQ(file_text_of(document), before);

        Draft draft = document.draft();
        const Anchor anchor{random.below(3), random.below(3)};
        resize(draft, {4 + random.below(14), 4 + random.below(14)}, anchor);
        EXPECT_TRUE(draft.level.rivals.empty() || validate_rivals(draft.level));
        resize(draft, board.size(), anchor);
        ASSERT_EQ(level_text(draft.level), before);

        const Piece piece = selected_piece(document);
        must(erase_selection(document));
        EXPECT_TRUE(document.level().rivals.empty());
        EXPECT_EQ(must(paste(document, piece, {})), "");
        ASSERT_EQ(file_text_of(document), before);
    }
}

TEST(RivalEditing, AddedRivalsFindRoomUpToTheLimit) {
    Level level = shipped("garden");
    for (int i = 0; i < max_rivals; ++i) must(add_rival_anywhere(level, rival_like(level, 0)));
    must(validate(level));
    EXPECT_THAT(error_of(add_rival_anywhere(level, {})), HasSubstr("at most 7"));
    Match match(level);
    match.ticks(1);
    EXPECT_TRUE(std::ranges::all_of(match.game.snakes, &Snake::alive));
    Level full = drawn("..@ ###");
    EXPECT_THAT(error_of(add_rival_anywhere(full, {})), HasSubstr("no clear floor"));
}

TEST(RivalEditing, ReadyMadeGoalsAreOneUndoStepAndBringARival) {
    const Scratch home;
    HeadlessEditor editor(home);
    const WindowControls window;
    Commands commands;
    add_commands(commands, editor, window);
    commands[Command::goal_first_to_twenty].run();
    EXPECT_EQ(std::tuple(editor.document.level().goal_score, editor.document.level().lose_when),
              std::tuple(20, "rival_score >= 20"));
    commands[Command::goal_last_one_alive].run();
    Level expected = editor.document.steps()[0].draft.level;
    expected.goal_when = "rivals == 0";
    expected.rivals = {editor.document.level().rivals.at(0)};
    EXPECT_TRUE(editor.document.level() == expected);
    commands[Command::remove_rival].run();
    EXPECT_TRUE(editor.document.level().rivals.empty());
    EXPECT_EQ(editor.document.position(), 3);
}

TEST(RivalEditing, TheMenuBarHasEachMenuOnceAndARefusalNamesTheSnake) {
    const Scratch home;
    HeadlessEditor editor(home);
    const WindowControls window;
    Commands commands;
    add_commands(commands, editor, window);
    const std::vector<std::string> titles = commands.menu_titles();
    for (const std::string& title : titles) EXPECT_EQ(std::ranges::count(titles, title), 1) << title;
    must(editor.document.replace("Open", arena_draft()));
    editor.report(move_rival(editor.document, 0, {-3, 2}, Symmetry::none));
    EXPECT_EQ(editor.refusal, "Rival 1: its head at [6, 5] is on a block");
}

TEST(RivalEditing, TheOthersKeepTheirColoursWhenOneGoesComesOrChangesPlaces) {
    Level level = sized(12, 12);
    level.start = Cell{2, 1};
    level.rivals = {{.start = {4, 3}}, {.start = {4, 5}}, {.start = {4, 7}}};
    Document document({level});
    const auto colours = [&] {
        std::vector<Colour> all;
        for (int snake = 1; snake <= std::ssize(document.level().rivals); ++snake)
            all.push_back(snake_colour(document.level(), snake, board_theme_of(level)));
        return all;
    };
    const std::vector<Colour> was = colours();
    must(document.edit("Remove", [](Draft& draft) { remove_rival(draft, 0); }));
    EXPECT_EQ(colours(), std::vector({was[1], was[2]}));
    must(document.edit("Add", [](Draft& draft) { return add_rival(draft.level, {.start = {4, 9}}); }));
    EXPECT_EQ(colours(), std::vector({was[1], was[2], was[0]}));
    must(document.edit("Reorder", [](Draft& draft) {
        std::ranges::rotate(draft.level.rivals, draft.level.rivals.begin() + 2);
    }));
    EXPECT_EQ(colours(), was);
    EXPECT_THAT(document.level().rivals, testing::Each(testing::Field(&Rival::colour, "")));
    level.rivals.erase(level.rivals.begin());
    must(document.replace("Reload", {level}));
    EXPECT_TRUE(document.level() == level);
}

TEST(RivalEditing, OnlyTheKeysThatMatterAreOfferedOrCounted) {
    const Level level = arena_draft().level;
    const Setting head_on = must(Setting::find(level, "snake.head_on"));
    EXPECT_EQ(why_irrelevant(level, head_on), "");
    EXPECT_EQ(why_irrelevant(Level{}, head_on), "Needs a rival");
    EXPECT_TRUE(without_looks(level) == without_looks(with(level, {"rival.1.colour=red"})));
    EXPECT_EQ(std::ranges::count(settings_to_vary(level), "rival.2.length", &Setting::name), 1);

    const Scratch home;
    HeadlessEditor editor(home);
    must(editor.scores.merge(level, {.best = 9}));
    EXPECT_EQ(editor.scores.of(with(level, {"rival.1.colour=red"})).best, 9);
    EXPECT_EQ(editor.scores.of(with(level, {"rival.1.length=2"})).best, std::nullopt);
}

TEST(RivalFiles, ANibblesImportOffersItsOtherStartsAndAGridSaysThatItDropsThem) {
    const Scratch home;
    HeadlessEditor editor(home);
    editor.load(source_path("tests/samples/nibbles/letters.gnl"));
    EXPECT_TRUE(editor.document.level().rivals.empty());
    editor.answer("Keep as rivals");
    ASSERT_EQ(editor.document.level().rivals.size(), 1U);
    EXPECT_EQ(editor.document.level().rivals[0].heading, Heading::left);
    EXPECT_THAT(must(export_level(home / "grid.txt", editor.document.level())), testing::Contains("1 rival"));
}

TEST(RivalLooks, TheUsualColoursAreFarFromEachOtherThePlayersAndItems) {
    const BoardTheme theme;
    std::vector<Colour> taken(theme.items.begin(), theme.items.end());
    taken.insert(taken.end(), {theme.snake_head, theme.snake_tail, theme.crash});
    for (const Colour colour : theme.rivals) {
        for (const Colour other : taken)
            EXPECT_GT(colour_distance(colour, other), 60) << std::hex << colour << ' ' << other;
        taken.push_back(colour);
    }
}

TEST(RivalLooks, APictureHasEachRivalInItsColourAndWithItsOwnNumber) {
    const Level level = arena_draft().level;
    const Picture picture = draw_level(level, standard_board_theme, 12 * 24);
    const auto colour_at = [&](Cell cell, Cell pixel) {
        return picture.palette[picture.pixels[Cell{24 * cell.x, 24 * cell.y} + pixel]];
    };
    EXPECT_EQ(colour_at({9, 3}, {19, 12}), 0xe8b830U);
    EXPECT_EQ(colour_at({0, 6}, {12, 12}), tail_colour(level, 2, standard_board_theme));
    int differing = 0;
    for_each_cell({8, 6, 15, 17}, [&](Cell pixel) {
        differing += colour_at({10, 3}, pixel) != colour_at({1, 6}, pixel) ? 1 : 0;
    });
    EXPECT_GT(differing, 20);
}

}  // namespace

}  // namespace snakelab
