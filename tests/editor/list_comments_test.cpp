#include <gmock/gmock.h>

#include "editor/tools/selection_edits.hpp"
#include "engine/formats/campaign.hpp"
#include "engine/formats/level_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr;
using testing::Not;

struct CommentedList : testing::Test {
    void read(std::string_view tables) {
        const LevelFile file = must(parse_level("[board]\nwidth = 9\nheight = 9\n" + std::string(tables)));
        draft = {file.level, file.comments};
    }
    void SetUp() override { read("[[item]]\nname = 'key'\n" + list); }
    void set(const char* setting, const Value& value) {
        must(change_setting(draft, must(Setting::find(draft.level, setting)), value));
    }
    /// Also checks that a second save changes nothing.
    std::string saved() const {
        std::string text = level_text(draft.level, draft.comments);
        const LevelFile again = must(parse_level(text));
        EXPECT_EQ(level_text(again.level, again.comments), text);
        return text;
    }
    std::vector<Cell>& cells() { return draft.level.items[0].at; }

    const std::string list = R"(# keys
at = [  # in order
    [1, 1],  # by the door
    # [4, 4],
    # the hard one
    [7, 2],  # behind the wall
    [1, 1],  # back again
    # [5, 5],
]  # three
)";
    Draft draft;
};

TEST_F(CommentedList, IsSavedAsItWasWritten) { EXPECT_THAT(saved(), HasSubstr(list)); }

TEST_F(CommentedList, KeepsCommentsWithEntriesThatAreReorderedOrPushedDown) {
    cells() = {{7, 2}, {3, 3}, {1, 1}, {1, 1}};
    EXPECT_THAT(saved(), HasSubstr(R"(
    # [4, 4],
    # the hard one
    [7, 2],  # behind the wall
    [3, 3],
    [1, 1],  # by the door
    [1, 1],  # back again
)"));
}

TEST_F(CommentedList, LosesOnlyTheCommentsOfARemovedEntry) {
    cells() = {{1, 1}, {1, 1}};
    EXPECT_THAT(saved(), HasSubstr("# by the door\n    # [4, 4],\n    [1, 1],  # back again\n"));
    cells().clear();
    EXPECT_THAT(saved(), HasSubstr("at = [  # in order\n    # [4, 4],\n    # [5, 5],\n]  # three\n"));
}

TEST_F(CommentedList, FollowsAShiftAndAResizeThatHidesAnEntryWhileItsKindIsRenamed) {
    set("item.key.area", std::vector<double>{5, 5, 8, 8});
    shift(draft, {0, -1});
    EXPECT_THAT(saved(), HasSubstr("[1, 0],  # by the door\n    # [4, 4],\n    # the hard one\n    [7, 1],"));
    shift(draft, {0, 1});
    resize(draft, {4, 4});
    EXPECT_THAT(saved(), testing::AllOf(HasSubstr("# [4, 4],"), Not(HasSubstr("behind the wall"))));
    set("item.key.name", "door.key");
    resize(draft, {9, 9});
    EXPECT_THAT(saved(), HasSubstr(list + "area = [5, 5, 8, 8]"));
}

TEST_F(CommentedList, FollowsAFlipThatSwapsTwoEntries) {
    read("[[item]]\nname = 'key'\nat = [\n[0, 0], # left\n[2, 0]] # right");
    Document document(draft);
    document.select(CellSet(Rect{0, 0, 2, 0}));
    must(flip_selection(document, true));
    must(nudge_selection(document, {2, 0}));
    draft = document.draft();
    EXPECT_THAT(saved(), HasSubstr("[4, 0],  # left\n    [2, 0],  # right\n]\n"));
}

TEST_F(CommentedList, OfPlainNumbersKeepsThemByPosition) {
    read("[snake]\nstart_area = [\r\n1, 1, # top left\r\n3, 3, # bottom right\r\n]");
    shift(draft, {1, 0});
    EXPECT_THAT(saved(), HasSubstr("[\n    2,\n    1,  # top left\n    4,\n    3,  # bottom right\n]"));
    set("snake.start_area", {});
    EXPECT_THAT(saved(), testing::EndsWith("\n# top left\n# bottom right\n"));
}

TEST_F(CommentedList, OnOneLineKeepsItsCommentBesideTheKey) {
    read("[[item]]\nname = 'key'\nat = [[1, 1], [2, 2]] # both");
    EXPECT_THAT(saved(), HasSubstr("    [2, 2],\n]  # both\n"));
}

TEST_F(CommentedList, OfAnotherKindOutlivesTheKindThatItsNameStartsWith) {
    read("[[item]] # first\nname = 'a'\n[[item]] # second\nname = 'a.b'\n" + list);
    remove_item_kind(draft, 0);
    EXPECT_THAT(saved(), HasSubstr("[[item]]  # second\nname = \"a.b\"\n" + list));
    EXPECT_THAT(saved(), Not(HasSubstr("# first")));
}

TEST(CampaignComments, MoveWithTheirLevels) {
    const Scratch folder;
    for (const char* name : {"a.toml", "b#.toml", "new.toml"}) folder.write(name, "");
    folder.write("campaign.toml",
                 "# mine\r\nName = 'Pack' # for now\r\n# easy first\r\nlevels = [\r\n  'a.toml', # easy\r\n"
                 "  # the boss\r\n  'b#.toml' # hard\r\n  # 'old.toml',\r\n]\r\n# end");
    Campaign campaign = must(load_campaign(folder.path()));
    std::ranges::reverse(campaign.levels);
    must(save_campaign(campaign));
    EXPECT_EQ(folder.read("campaign.toml"), R"(# mine
name = "Pack"  # for now
# easy first
levels = [
    "new.toml",
    # the boss
    "b#.toml",  # hard
    "a.toml",  # easy
    # 'old.toml',
]
# end
)");
}

}  // namespace
}  // namespace snakelab
