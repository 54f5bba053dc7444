#include <fmt/core.h>
#include <gmock/gmock.h>

#include "editor/files/recovery.hpp"
#include "engine/formats/campaign.hpp"
#include "engine/formats/convert.hpp"
#include "engine/formats/outputs.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/level/validate.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

using namespace std::string_view_literals;
using testing::HasSubstr;

/// Made of few pieces, so that two names often differ in a dot or a capital alone.
std::string awkward_text(Random& random, std::size_t most_bytes) {
    constexpr std::array pieces{
        "a"sv,        "a"sv,      "A"sv,      "a.keep"sv,     "a.at"sv, ".name"sv,  "."sv,      "1"sv,
        "item."sv,    "="sv,      " "sv,      "\t"sv,         "\n"sv,   "\r"sv,     "\r\n"sv,   "\0"sv,
        "\x7f"sv,     "\x1b"sv,   "\""sv,     R"(""")"sv,     "'"sv,    "'''"sv,    "\\"sv,     "#"sv,
        "[[item]]"sv, "{}"sv,     "%s"sv,     "é"sv,          "🐍"sv,   "\u0085"sv, "\u00a0"sv, "\u2028"sv,
        "\u3000"sv,   "\ufeff"sv, "\uffff"sv, "\n[board]\n"sv};
    std::string text;
    for (int left = random.below(6) == 0 ? 400 : 1 + random.below(3); left > 0; --left) {
        const std::string_view piece = pieces[random.below(random.below(2) == 0 ? 7 : pieces.size())];
        if (text.size() + piece.size() <= most_bytes) text += piece;
    }
    return text;
}

/// Three kinds, each with comments of its own, and awkward text in every setting that takes text.
Draft awkward_draft(Random& random) {
    std::string text = "# top\n[board]\nwidth = 9\nheight = 9\n";
    for (int n = 0; n < 3; ++n)
        text += fmt::format(
            "# kind {0}\n[[item]]\nname = 'k{0}' # name {0}\nkeep = {0} # keep {0}\nat = [\n[{0}, 1], # cell "
            "{0}\n]\n",
            n);
    const LevelFile file = must(parse_level(text));
    Draft draft{file.level, file.comments};
    for (const Setting& setting : Setting::all(file.level)) {
        if (setting.field().type != FieldType::text && setting.field().type != FieldType::paragraph) continue;
        Draft changed = draft;
        must(change_setting(changed, setting,
                            awkward_text(random, static_cast<std::size_t>(setting.field().limits.max))));
        if (validate(changed.level)) draft = changed;
    }
    return draft;
}

TEST(AwkwardNames, EveryLevelReplayAndRecoveryCopyThatIsWrittenIsRead) {
    const Scratch home;
    const RecoverySlot slot = RecoverySlot::create(home / "recovery");
    for (std::uint64_t seed = 0; seed < levels_to_try(300); ++seed) {
        Random random(seed);
        const Draft draft = awkward_draft(random);
        const std::string text = level_text(draft.level, draft.comments);
        SCOPED_TRACE(text);
        const LevelFile again = must(parse_level(text));
        ASSERT_TRUE(draft.saves_as({again.level, again.comments}));
        EXPECT_EQ(kind_of_content(text), FileKind::level);

        const Recording game{.level = draft.level,
                             .opening = {.placement = Placement{.head = {4, 4}, .speed = seed * 1e-5}},
                             .ticks = 1,
                             .edits = {{1, awkward_draft(random).level}}};
        EXPECT_TRUE(must(parse_replay(replay_text(game))).recording == game);

        if (seed % 10 != 0) continue;
        const SourceFile source{home / awkward_text(random, 100), seed};
        must(slot.write(draft, source));
        const LevelFile copy = must(load_level(slot.level_path()));
        EXPECT_TRUE(draft.saves_as({copy.level, copy.comments}));
        EXPECT_EQ(std::pair(slot.source().path, slot.source().fingerprint), std::pair(source.path, seed));
    }
}

TEST(AwkwardNames, EveryKeyIsFoundByItsNameAndSetReachesOnlyItsKind) {
    for (std::uint64_t seed = 0; seed < levels_to_try(300); ++seed) {
        Random random(seed);
        const Level level = awkward_draft(random).level;
        for (const Setting& setting : Setting::all(level))
            ASSERT_TRUE(must(Setting::find(level, setting.name())).path() == setting.path())
                << setting.name();
        for (int kind = 0; kind < 3; ++kind) {
            Level expected = level;
            expected.items[kind].grow = "7";
            ASSERT_EQ(with(level, {"item." + level.items[kind].name + ".grow=7"}), expected);
        }
    }
}

TEST(AwkwardNames, ACampaignThatIsWrittenIsRead) {
    for (int seed = 0; seed < 30; ++seed) {
        Random random(seed);
        const Scratch folder;
        for (int i = 0; i < 3; ++i) {
            std::string name = "x" + awkward_text(random, 100) + ".toml";
            std::erase(name, '\0');
            folder.write(name, "");
        }
        Campaign campaign = must(load_campaign(folder.path()));
        campaign.name = awkward_text(random, 100);
        std::ranges::reverse(campaign.levels);
        must(save_campaign(campaign));
        const Campaign again = must(load_campaign(folder.path()));
        EXPECT_EQ(std::pair(again.name, again.levels), std::pair(campaign.name, campaign.levels));
    }
    const Scratch folder;
    folder.write("\xff.toml", "");
    EXPECT_THAT(error_of(save_campaign(must(load_campaign(folder.path())))), HasSubstr("not UTF-8"));
}

TEST(AwkwardNames, CaseMattersOnlyBetweenKindsThatDifferInNothingElse) {
    const Level level =
        sized(9, 9, "[[item]]\nname = 'gem'\n[[item]]\nname = 'Gem'\n[[item]]\nname = 'gem.message=x'");
    EXPECT_EQ(with(level, {"ITEM.Gem.Keep=2"}).items[1].keep, "2");
    EXPECT_THAT(error_of(Setting::find(level, "item.GEM.keep")), HasSubstr("could be"));
    EXPECT_EQ(with(level, {R"(item."GEM.message=x".keep=2)"}).items[2].keep, "2");
}

TEST(AwkwardNames, AnErrorHasTheLineOfItsOwnKind) {
    const std::string kinds =
        "[board]\nwidth = 9\nheight = 9\n[[item]]\nname = 'a.at'\n[[item]]\nname = 'a'\n";
    EXPECT_EQ(parse_level(kinds + "at = [[9, 9]]").error().line, 8);
    EXPECT_EQ(parse_level(kinds + "keep = -1").error().line, 8);
}

}  // namespace
}  // namespace snakelab
