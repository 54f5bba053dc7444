#include <gmock/gmock.h>

#include "editor/tools/clipboard.hpp"
#include "editor/tools/selection_edits.hpp"
#include "editor/tools/shapes.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/level/tile_kinds.hpp"
#include "engine/level/tile_turns.hpp"
#include "engine/level/validate.hpp"
#include "tests/editor/easel.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view furnished = R"([board]
walls = "wrap-x"
map = '''
#####.......
............
............
............
............
............
'''
[snake]
start_area = [1, 4, 3, 5]
[[item]]
name = "food"
area = [0, 2, 2, 3]
at = [[5, 3]]
[[item]]
name = "gem"
score = 7
in_order = true
at = [
    [11, 1], # first
    # [0, 1],
    [6, 1], # second
    [10, 1],
    [4, 1],
]
[[portal]] # wide
from = [7, 2]
to = [9, 5]
size = [2, 1]
two_way = true
[[portal]] # narrow
from = [11, 3]
to = [5, 5]
)";

Draft furnished_draft() {
    const LevelFile file = must(parse_level(furnished));
    return {file.level, file.comments};
}

/// A document with a clipboard, and the system clipboard's text.
struct Editing {
    explicit Editing(Draft draft = furnished_draft()) : document(std::move(draft)) {}

    const Level& level() const { return document.level(); }
    std::string text() const { return level_text(level(), document.draft().comments); }
    void select(const Patch& patch) { document.select({patch, level().map.bounds()}); }
    void select_all() { select({level().map.bounds()}); }
    void copy() { system_text = clipboard.copy(selected_piece(document)); }
    void cut() {
        copy();
        must(erase_selection(document));
    }
    std::string paste_at(std::optional<Cell> pointer) { return paste_into(document, pointer); }
    /// As another running editor would.
    std::string paste_into(Document& other, std::optional<Cell> pointer) const {
        return must(paste(other, must(Clipboard(file).piece_for(system_text, other.level())), pointer));
    }

    Scratch scratch;
    Path file = scratch.path() / "state/clipboard";
    Clipboard clipboard{file};
    std::string system_text;
    Document document;
};

TEST(Clipboard, HoldsOnlyMapTextAndYetCarriesEverythingToAnotherLevel) {
    Editing from;
    from.select_all();
    from.copy();
    EXPECT_EQ(from.system_text, drawing_text(from.level().map.tiles(), {}, plain_letters));

    Document other({with(drawn("... .@. ..."), {"snake.heading=up"})});
    EXPECT_EQ(from.paste_into(other, Cell{1, 1}), "The paste replaces the start.");
    Level expected = from.level();
    expected.walls = Walls::solid;
    expected.items[0] = plain_food();
    expected.items[0].at = {{5, 3}};
    expected.items[0].area = Rect{0, 2, 2, 3};
    EXPECT_EQ(level_text(other.level()), level_text(expected));
    EXPECT_THAT(level_text(other.level(), other.draft().comments), HasSubstr("# wide"));
}

TEST(Clipboard, CutAndPasteKeepsHalfAPortalAndTheOrderOfItems) {
    Editing editing;
    const std::string before = editing.text();
    editing.select({{4, 1, 8, 2}});
    editing.cut();
    EXPECT_EQ(editing.level().portals.size(), 1U);
    EXPECT_THAT(editing.level().items[1].at, ElementsAre(Cell{11, 1}, Cell{10, 1}));
    EXPECT_EQ(editing.paste_at(Cell{8, 2}), "");
    EXPECT_EQ(editing.text(), before);
    editing.document.undo();
    editing.paste_at(Cell{4, 3});
    EXPECT_EQ(editing.level().portals[0], (Portal{{7, 4}, {9, 5}, {2, 1}, true}));
    EXPECT_THAT(editing.level().items[1].at, ElementsAre(Cell{11, 1}, Cell{6, 3}, Cell{10, 1}, Cell{4, 3}));
}

TEST(Clipboard, ACopyTakesNeitherTheStartNorAPortalsFarMouthAway) {
    Editing editing;
    editing.select({{1, 4, 10, 5}});
    editing.copy();
    EXPECT_EQ(editing.paste_at(Cell{0, 0}),
              "Not pasted, so as to keep the level's own: the start area and 2 portals.");
    EXPECT_EQ(editing.level().start_area, (Rect{1, 4, 3, 5}));
    EXPECT_EQ(editing.level().portals, furnished_draft().level.portals);
}

TEST(Clipboard, APasteCoversWhatClashesUntilItMovesOn) {
    Editing editing({with(sized(6, 2, "[[portal]]\nfrom = [0, 0]\nto = [1, 0]\ntwo_way = true"),
                          {"item.food.at=[[2, 0]]"})});
    editing.select({{0, 0, 2, 0}});
    editing.copy();
    EXPECT_EQ(editing.paste_at(Cell{1, 0}), "The paste replaces 1 portal.");
    must(nudge_selection(editing.document, {0, 1}));
    EXPECT_THAT(editing.level().portals,
                ElementsAre(Portal{{0, 0}, {1, 0}, {1, 1}, true}, Portal{{1, 1}, {2, 1}, {1, 1}, true}));
    EXPECT_THAT(editing.level().items[0].at, ElementsAre(Cell{2, 0}, Cell{3, 1}));
}

TEST(Clipboard, ARegionPastesInItsOwnShape) {
    Editing editing({drawn("##.,, #,.,,")});
    editing.select(flood_patch(editing.level(), {0, 0}));
    editing.cut();
    EXPECT_EQ(editing.system_text, "##\n#.\n");
    editing.system_text = "##\r\n#.";
    editing.paste_at(Cell{3, 0});
    EXPECT_EQ(rows_of(editing.level()), "...## .,.#,");
}

TEST(Clipboard, OtherTextIsPastedAsTilesAndAStart) {
    Editing editing({with(drawn(".... .,.#"), {"snake.heading=up", "item.food.at=[[0, 0]]"})});
    editing.select_all();
    editing.copy();
    editing.system_text = "#\r\n@\r\n#\r\n";
    editing.paste_at(Cell{2, 1});
    EXPECT_EQ(rows_of(editing.level()), "..#. .,@# ..#.");
    EXPECT_EQ(editing.level().heading, Heading::up);
    EXPECT_EQ(editing.level().items[0].at.size(), 1U);
    editing.system_text = "@#";
    editing.paste_at(Cell{0, 2});
    EXPECT_EQ(rows_of(editing.level()), "..#. .,@# .##.");
    EXPECT_THAT(error_of(editing.clipboard.piece_for("hello", editing.level())), HasSubstr("clipboard:1"));
}

TEST(Clipboard, WorksWithAFileThatIsDamagedOrCannotBeWritten) {
    Editing editing;
    editing.select_all();
    editing.copy();
    must(write_file(editing.file, "0 0 5\n\nnot a level"));
    EXPECT_TRUE(must(editing.clipboard.piece_for(editing.system_text, editing.level())).plain_text);
    Clipboard blocked(editing.file / "below a file");
    const std::string text = blocked.copy(selected_piece(editing.document));
    EXPECT_EQ(must(blocked.piece_for(text, editing.level())).source.level, editing.level());
}

TEST(Clipboard, BringsTileKindsWithAllThatTheyName) {
    Editing from(
        {drawn("DC.P U...", "[params]\nneeded = 2\nunused = 1\nbonus = 5" + tile_toml("unused", 'U') +
                                tile_toml("door", 'D', "solid = 'got(key) + on(plate) < needed'") +
                                tile_toml("plate", 'P') + tile_toml("cover", 'C', "becomes = 'P'") +
                                "[[item]]\nname = 'key'\nscore = 'bonus'\nat = [[3, 1]]")});
    from.select({{0, 0, 1, 0}});
    from.copy();
    EXPECT_EQ(from.system_text, "DC\n");

    Document other(
        {drawn("P... ....", "[params]\nneeded = 7" + tile_toml("pond", 'P') + tile_toml("Door", 'X'))});
    from.paste_into(other, Cell{1, 1});
    EXPECT_EQ(rows_of(other.level()), "P... .XC.");
    EXPECT_EQ(other.level().tile_kinds[1].solid, "false");
    EXPECT_EQ(name_of(other.level(), successor_of(other.level(), other.level().map[{2, 1}])), "plate");

    Document bare({sized(4, 2, "[params]\nneeded = 7")});
    from.paste_into(bare, {});
    EXPECT_THAT(names_of(bare.level(), Named::Type::tile), ElementsAre("door", "plate", "cover"));
    EXPECT_THAT(bare.level().parameters, ElementsAre(Parameter{"needed", 7}, Parameter{"bonus", 5}));
    EXPECT_THAT(bare.level().items, ElementsAre(plain_food(), ItemKind{.name = "key", .score = "bonus"}));
}

TEST(Clipboard, AGateKeepsItsWayWhereItsNamesakePointsAnother) {
    Editing from({drawn("G. ..", tile_toml("gate", 'G', "enter = ['up']"))});
    from.select({{0, 0, 0, 0}});
    from.copy();
    Document other({drawn(".G ..", tile_toml("gate", 'G', "enter = ['left']"))});
    from.paste_into(other, {});
    EXPECT_EQ(rows_of(other.level()), "nG ..");
    EXPECT_EQ(other.level().tile_kinds[1].enter, bit(Heading::up));
}

TEST(Clipboard, MapTextIsReadWithTheLevelsOwnLetters) {
    Editing editing({drawn("... ...", tile_toml("ice", 'I'))});
    editing.system_text = "I#\r\n.I";
    editing.paste_at(Cell{1, 0});
    EXPECT_EQ(rows_of(editing.level()), ".I# ..I");
}

TEST(Clipboard, APasteCoversAPathUntilItMovesOnAndPartOfAPathIsNotCopied) {
    Editing editing({with(drawn("#.... ..... ....."), {"item.food.paths=[[[0, 1], [4, 1]]]"})});
    const std::vector<ItemPath> paths = editing.level().items[0].paths;
    editing.select({{0, 0, 0, 0}});
    editing.copy();
    EXPECT_EQ(editing.paste_at(Cell{2, 1}), "The paste replaces 1 path.");
    must(nudge_selection(editing.document, {0, 1}));
    EXPECT_EQ(editing.level().items[0].paths, paths);
    editing.select({{0, 1, 0, 1}});
    editing.copy();
    EXPECT_EQ(editing.paste_at(Cell{4, 0}), "Not pasted, so as to keep the level's own: 1 path.");
    editing.select({{0, 1, 4, 1}});
    editing.copy();
    EXPECT_EQ(editing.paste_at(Cell{0, 2}), "");
    EXPECT_THAT(editing.level().items[0].paths, ElementsAre(paths[0], ItemPath{{0, 2}, {4, 2}}));
}

TEST(Selections, AFlipCarriesAreasWidePortalsAndTheHeading) {
    Editing editing;
    editing.select({{0, 2, 10, 5}});
    must(flip_selection(editing.document, true));
    const Level& level = editing.level();
    EXPECT_EQ(level.start_area, (Rect{7, 4, 9, 5}));
    EXPECT_EQ(level.items[0].area, (Rect{8, 2, 10, 3}));
    EXPECT_EQ(level.portals[0], (Portal{{2, 2}, {0, 5}, {2, 1}, true}));
    EXPECT_EQ(level.heading, Heading::left);
    editing.select_all();
    must(flip_selection(editing.document, false));
    EXPECT_THAT(editing.text(), HasSubstr("[6, 4],  # second"));
}

TEST(Selections, TheWholeBoardTurnsWithItsWalls) {
    Editing editing;
    editing.select_all();
    must(rotate_selection(editing.document));
    const Level& level = editing.level();
    EXPECT_EQ(std::tuple(level.width(), level.height(), level.walls, level.heading),
              std::tuple(6, 12, Walls::wrap_y, Heading::down));
    EXPECT_EQ(level.start_area, (Rect{0, 1, 1, 3}));
    EXPECT_EQ(level.portals[0], (Portal{{3, 7}, {0, 9}, {1, 2}, true}));
    EXPECT_EQ(editing.document.selection().bounds(), level.map.bounds());

    Editing plain({drawn("#.. ...")});
    plain.select_all();
    plain.cut();
    plain.paste_at({});
    must(rotate_selection(plain.document));
    EXPECT_EQ(std::tuple(rows_of(plain.level()), plain.level().heading),
              std::tuple(".# .. ..", Heading::down));
}

TEST(Selections, ATurnAtTheEdgeIsPushedBackOrGrowsTheBoard) {
    Editing editing({drawn("###,. ..... ..... ....@")});
    editing.select({{0, 0, 3, 0}});
    must(rotate_selection(editing.document));
    EXPECT_EQ(rows_of(editing.level()), ".#... .#... .#... .,..@");
    editing.document.undo();
    editing.select({{0, 0, 4, 0}});
    must(rotate_selection(editing.document));
    EXPECT_EQ(rows_of(editing.level()), "..#.. ..#.. ..#.. ..,.@ .....");
    must(rotate_selection(editing.document));
    EXPECT_EQ(rows_of(editing.level()), ".,### ..... ..... ....@");
    EXPECT_THAT(error_of(nudge_selection(editing.document, {0, -1})), HasSubstr("edge"));
}

TEST(Selections, TurningEitherMouthTurnsAWidePortal) {
    for (const Rect mouth : {Rect{7, 2, 8, 2}, Rect{9, 5, 10, 5}}) {
        Editing editing;
        editing.select({mouth});
        must(rotate_selection(editing.document));
        EXPECT_EQ(editing.level().portals[0], (Portal{{7, 2}, {9, 4}, {1, 2}, true}));
    }
}

TEST(Selections, AMoveOntoAPortalIsRefusedAndOtherThingsAreOnlyPassedOver) {
    Editing editing;
    editing.select({{11, 3, 11, 3}});
    EXPECT_THAT(error_of(drag_selection(editing.document, {8, 2})), HasSubstr("overlaps"));
    editing.select({{4, 0, 4, 0}});
    for (const int step : {1, 1, -1}) must(nudge_selection(editing.document, {0, step}));
    must(erase_selection(editing.document));
    EXPECT_EQ(editing.level().items, furnished_draft().level.items);
}

TEST(Selections, UndoAndRedoPutItWhereItWasAndItStillFloats) {
    Editing editing({drawn("#,.. ....")});
    Document& document = editing.document;
    editing.select({{0, 0, 0, 0}});
    must(nudge_selection(document, {1, 0}));
    must(nudge_selection(document, {1, 0}));
    document.select({});
    document.go_to(0);
    EXPECT_EQ(document.selection().bounds(), (Rect{0, 0, 0, 0}));
    document.redo();
    EXPECT_EQ(document.selection().bounds(), (Rect{1, 0, 1, 0}));
    must(nudge_selection(document, {0, 1}));
    EXPECT_EQ(rows_of(editing.level()), ".,.. .#..");
    must(document.edit("Name", [](Draft& draft) { draft.level.name = "kept"; }));
    must(nudge_selection(document, {1, 0}));
    EXPECT_EQ(editing.level().name, "kept");
}

Rect random_rect(Random& random, const Level& level) {
    const auto cell = [&] { return Cell{random.below(level.width()), random.below(level.height())}; };
    return Rect::spanning(cell(), cell());
}

/// Calls `check` with random levels, crowded with tiles and things, half of them with mechanics, and with a
/// selection of each shape.
void for_random_selections(const std::function<void(Editing&, Random&)>& check) {
    Editing editing;
    for (int seed = 0; seed < 400 && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const Level plain = random_level(random);
        Level level = plain;
        edit_tiles(level, [&](Tiles& tiles) {
            for (Tile& tile : tiles.values()) tile = static_cast<Tile>(random.below(6) % 4 % 3);
        });
        if (!level.start && seed % 3 != 0) level.start_area = random_rect(random, level);
        for (ItemKind& item : level.items) {
            item.area = random_rect(random, level);
            for (int i = 0; i < 6; ++i) item.at.push_back(random_rect(random, level).corner());
        }
        if (!validate(level)) level = plain;
        editing.document.reset("Random", {seed / 4 % 2 == 0 ? level : with_random_mechanics(level, random)});
        const Rect rect = random_rect(random, level);
        editing.select(std::array<Patch, 4>{{{level.map.bounds()},
                                             {rect},
                                             {rect, random_rect(random, level)},
                                             flood_patch(editing.level(), rect.corner())}}[seed % 4]);
        check(editing, random);
    }
}

std::size_t count_things(const Level& level) {
    std::size_t count = 0;
    for (const auto& [name, list] : things_of(level)) count += list.size();
    return count;
}

/// Repeats `edit`, unless a portal or a path would land where it cannot be. Returns how often the level was
/// compared.
int identities_after(int times, const std::function<Result<>(Document&)>& edit) {
    int compared = 0;
    for_random_selections([&](Editing& editing, Random&) {
        const Level before = editing.level();
        const Patch cells = editing.document.selection().cells().runs();
        for (int i = 0; i < times; ++i) {
            if (!edit(editing.document)) return;
            EXPECT_EQ(count_things(editing.level()), count_things(before));
            EXPECT_TRUE(editing.level().map.bounds().contains(editing.document.selection().bounds()));
        }
        EXPECT_EQ(editing.text(), level_text(before));
        EXPECT_EQ(editing.document.selection().cells().runs(), cells);
        ++compared;
    });
    return compared;
}

TEST(SelectionProperties, FourRotationsChangeNothing) {
    EXPECT_GT(identities_after(4, rotate_selection), 300);
}

TEST(SelectionProperties, TwoFlipsChangeNothing) {
    for (const bool left_right : {false, true})
        EXPECT_GT(
            identities_after(2, [=](Document& document) { return flip_selection(document, left_right); }),
            300);
}

/// Whether each cell of the floating selection has the rules that it had in its piece, turned with it.
void expect_turned_rules(const Document& document) {
    const Selection::Floating& floating = document.selection().floating().value();
    const Level& from = floating.piece->source.level;
    const Level& level = document.level();
    for (const Rect run : floating.piece->cells.runs())
        for_each_cell(run, [&](Cell cell) {
            if (level.start == floating.transform(cell)) return;
            Tile was = from.map[cell];
            Tile now = level.map[floating.transform(cell)];
            for (int visits = 0; visits < 4 && has_kind(was) && has_kind(now); ++visits) {
                const TileKind a = pointed(from.tile_kinds[kind_of(was)], floating.transform);
                const TileKind& b = level.tile_kinds[kind_of(now)];
                EXPECT_EQ(std::tie(a.solid, a.enter, a.turn, a.steer, a.pace, a.spawn),
                          std::tie(b.solid, b.enter, b.turn, b.steer, b.pace, b.spawn));
                was = successor_of(from, was);
                now = successor_of(level, now);
            }
            EXPECT_TRUE(was == now || (has_kind(was) && has_kind(now)));
        });
}

TEST(SelectionProperties, TilesKeepTheirRulesWhenTurnedOrPastedIntoAnotherLevel) {
    int turned = 0;
    for_random_selections([&](Editing& editing, Random& random) {
        editing.copy();
        Document other({sized(40, 40)});
        editing.paste_into(other, Cell{random.below(9), random.below(9)});
        expect_turned_rules(other);
        for (Document* document : {&other, &editing.document}) {
            const std::vector<TileKind> kinds = document->level().tile_kinds;
            if (!rotate_selection(*document) || !flip_selection(*document, true)) continue;
            expect_turned_rules(*document);
            turned += document->level().tile_kinds != kinds ? 1 : 0;
        }
    });
    EXPECT_GT(turned, 50);
}

TEST(SelectionProperties, TheBoardComesRoundWhenSelectedAfreshForEachTurn) {
    for_random_selections([](Editing& editing, Random&) {
        const std::string before = editing.text();
        for (int i = 0; i < 4; ++i) {
            editing.select_all();
            must(rotate_selection(editing.document));
        }
        EXPECT_EQ(editing.text(), before);
    });
}

TEST(SelectionProperties, CutAndPasteChangesNothingAndNorDoesASecondPaste) {
    for_random_selections([](Editing& editing, Random&) {
        const Level before = editing.level();
        editing.cut();
        EXPECT_EQ(editing.paste_at({}), "");
        EXPECT_EQ(editing.text(), level_text(before));
        EXPECT_EQ(editing.paste_at({}), "");
        EXPECT_EQ(editing.text(), level_text(before));
    });
}

TEST(SelectionProperties, AMoveAndItsUndoChangeNothing) {
    int moved = 0;
    for_random_selections([&](Editing& editing, Random& random) {
        Document& document = editing.document;
        const Level before = editing.level();
        const Patch cells = document.selection().cells().runs();
        if (!drag_selection(document, {random.below(30) - 10, random.below(30) - 10})) return;
        document.commit();
        if (!document.can_undo()) return;
        const Rect there = document.selection().bounds();
        EXPECT_EQ(count_things(editing.level()), count_things(before));
        document.undo();
        EXPECT_EQ(editing.level(), before);
        EXPECT_EQ(document.selection().cells().runs(), cells);
        document.redo();
        EXPECT_EQ(document.selection().bounds(), there);
        ++moved;
    });
    EXPECT_GT(moved, 200);
}

}  // namespace
}  // namespace snakelab
