#include "editor/files/scores.hpp"

#include <gmock/gmock.h>

#include "editor/files/playlist_files.hpp"
#include "editor/play/play_mode.hpp"
#include "engine/formats/level_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

TEST(ScoreFiles, ThoseOfTheFirstReleaseAreFoundAndOnlyImproved) {
    const Level level = drawn("..@....... ...#..,... ..........", R"(walls = "wrap_y"
[speed]
tick_ms = "100"
[[item]]
name = "x"
at = [[4, 0], [5, 0]]
grow = 1
score = 3
[goal]
eaten = 2)");
    const Scratch folder;
    const Path file = folder.write("8f59e163f2a5c0b4.json", R"({"best":6,"format":1,"won":true})");
    Scores scores(folder.path());
    EXPECT_EQ(scores.of(level), (Record{6, true}));
    must(scores.merge(level, {3, false}));
    EXPECT_EQ(scores.of(level), (Record{6, true}));
    must(scores.merge(level, {9, false}));
    EXPECT_EQ(must(read_file(file)), "{\"best\":9,\"format\":1,\"won\":true}\n");
}

TEST(ScoreFiles, KeepTheFewestMoves) {
    const Level level = sized(5, 5, "[input]\nturn_based = true");
    const Scratch folder;
    for (const Record& record : {Record{1, false}, {0, true, 12}, {0, true, 9}, {2, false}, {0, true, 11}})
        must(Scores(folder.path()).merge(level, record));
    EXPECT_EQ(Scores(folder.path()).of(level), (Record{2, true, 9}));
}

PlayMode opened(const Path& campaign, Scores& scores) {
    return {must(load_playlist(campaign)).playlist,
            {scores, [] { return 1; }, [](const Recording&) { return Result<>(); }, ""}};
}

TEST(CampaignProgress, WinsOfTheFirstReleaseOutlastTheRetuningOfItsLevels) {
    const Scratch folder;
    Scores scores(folder.path());
    const Path campaign = source_path("levels/campaign");
    // In today's order, each with what it had then.
    const std::vector<std::pair<std::string, std::string>> levels{
        {"meadow", "speed.start=25.3"},      {"knot", "goal.length=55"},
        {"breadcrumbs", "speed.start=30.2"}, {"orchard", "speed.start=22.9"},
        {"twin-rooms", "speed.start=25.9"},  {"waterfall", "speed.start=22.5"},
        {"minefield", "speed.start=28.3"},   {"carousel", "speed.start=32.9"},
        {"rockfall", "speed.start=28.1"},    {"hourglass", "speed.start=36.6"},
        {"furnace", "speed.start=24.2"},     {"citadel", "speed.start=27.1"}};
    for (int position = 0; const auto& [name, setting] : levels) {
        const Level then = with(shipped("campaign/" + name), {setting});
        must(scores.merge(then, {5, false}));
        EXPECT_EQ(opened(campaign, scores).position(), position);
        must(scores.merge(then, {40, true}));
        EXPECT_EQ(opened(campaign, scores).records()[position++], Record{.won = true}) << name;
        EXPECT_EQ(scores.of(then), (Record{40, true}));
    }
}

TEST(CampaignProgress, AWinOutlastsARetuningInItsOwnCampaignOnly) {
    const Scratch state;
    Scores scores(state.path());
    const Level first =
        with(drawn("..@..... ........", "[[item]]\nname = 'a'\nat = [[4, 0]]\ngrow = 1\nscore = 1"),
             {"goal.eaten=1"});
    const Level retuned = with(first, {"speed.tick_ms=77"});
    const auto write = [](const Scratch& folder, const std::string& name, const Level& level) {
        folder.write("campaign.toml", "name = '" + name + "'");
        folder.write("a.toml", level_text(level));
        folder.write("b.toml", level_text(sized(9, 9)));
        return folder.path();
    };
    const Scratch folder;
    {
        PlayMode play = opened(write(folder, "Mine", first), scores);
        double now = 0;
        play.confirm(now);
        play.press(Heading::right, now, false, 1);
        while (play.moving()) play.advance(now += 0.01);
    }
    const Scratch moved;
    const PlayMode later = opened(write(moved, "Mine", retuned), scores);
    EXPECT_EQ(later.position(), 1);
    EXPECT_THAT(later.records(), testing::ElementsAre(Record{.won = true}, Record{}));
    EXPECT_EQ(scores.of(first), (Record{1, true}));
    EXPECT_EQ(opened(write(folder, "Another", retuned), scores).position(), 0);
}

}  // namespace
}  // namespace snakelab
