#include <gmock/gmock.h>

#include "engine/formats/picture.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/history/ghost.hpp"
#include "engine/history/timeline.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr;

Recording bot_game(const Level& level, BotKind bot) {
    const Rules rules(level);
    return record_game(rules, must(BotMaker::prepare(rules, {bot})), 1);
}

TEST(Timelines, SeekExactlyInAGameWithManySnapshots) {
    const Recording recording = bot_game(sized(16, 16), BotKind::cycle);
    ASSERT_GT(recording.ticks, 10'000);
    Timeline timeline(recording);
    Playback forward(recording);
    for (const Tick tick : {1023, 1024, 1025, 7777}) {
        while (forward.game().tick < tick) forward.advance();
        timeline.seek(timeline.last_tick());
        timeline.seek(tick);
        EXPECT_TRUE(timeline.game() == forward.game()) << tick;
    }
}

TEST(Timelines, AFutureThatWasLeftCanBeReturnedTo) {
    const Level level = drawn("..@... ...... ......", no_food);
    Timeline timeline(Rules(level), {});
    while (timeline.game().playing()) timeline.play(level, {});
    timeline.seek(2);
    timeline.play(level, std::array{Press{Heading::down}});
    EXPECT_EQ(timeline.last_tick(), 3);
    timeline.return_to(0);
    EXPECT_EQ(timeline.game().cause, Cause::wall);
    timeline.return_to(0);
    EXPECT_EQ(timeline.game().player_head(), (Cell{4, 1}));
}

TEST(Timelines, JumpBetweenMarks) {
    const Level level = drawn("..@...... .........", "[[item]]\nname = 'x'\nat = [[4, 0]]");
    Timeline timeline(Rules(level), {});
    while (timeline.game().playing())
        timeline.play(timeline.tick() < 3 ? level : with(level, {"speed.start=20"}), {});
    std::vector<Tick> stops;
    for (timeline.seek(0); timeline.tick() < timeline.last_tick(); stops.push_back(timeline.tick()))
        timeline.seek(timeline.next_mark(1));
    EXPECT_THAT(stops, testing::ElementsAre(2, 4, 7));
}

TEST(Ghosts, PartWhereTheLevelNowDiffers) {
    const RealRun run({.level = drawn("..@...... .........", no_food), .ticks = 6});
    Rules blocked(drawn("..@..#... .........", no_food));
    const Ghost ghost = run.ghost_under(blocked);
    EXPECT_EQ(std::tuple(ghost.parts_at, ghost.cause, ghost.path.back()),
              std::tuple(3, Cause::block, Cell{4, 0}));
    const Rules slower(with(run.recording().level, {"speed.start=5"}));
    EXPECT_FALSE(run.ghost_under(slower).parts_at);
    EXPECT_EQ(run.ghost_under(slower).time_ms, 3600);
}

TEST(Replays, ThoseThatAreKeptStillPlayAsRecorded) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/samples/replay"))) {
        if (entry.path().filename().string().starts_with("found")) continue;
        EXPECT_EQ(first_difference(must(load_replay(entry.path()))), std::nullopt) << entry.path();
        ++count;
    }
    EXPECT_GE(count, 4);
}

TEST(Replays, DamageIsFoundAndNamed) {
    const std::string text = replay_text(bot_game(shipped("garden"), BotKind::careful));
    Replay replay = must(parse_replay(text));
    replay.checksums[40] ^= 1;
    EXPECT_EQ(first_difference(replay), 40);
    EXPECT_THAT(error_of(parse_replay(text.substr(0, text.size() / 2))), HasSubstr("damaged"));
    EXPECT_THAT(error_of(parse_replay("replay = 3")), HasSubstr("newer"));
    EXPECT_THAT(error_of(parse_replay("[board]")), HasSubstr("not a replay"));
}

TEST(Gifs, ReportProgressAndCanBeCancelled) {
    const Recording recording = bot_game(with(sized(8, 8), {"goal.eaten=3"}), BotKind::careful);
    double last = 0;
    const std::string bytes =
        must(gif_bytes(recording, standard_board_theme, [&](double share) { return (last = share) >= 0; }));
    EXPECT_THAT(bytes, testing::AllOf(testing::StartsWith("GIF89a"), testing::EndsWith(";")));
    EXPECT_GT(last, 0.5);
    EXPECT_FALSE(gif_bytes(recording, standard_board_theme, [](double) { return false; }));
}

TEST(Replays, OneInFormat1KeepsItsCourseUnderTheNewRegionAndSavesAsFormat2) {
    for (const std::string name :
         {"second-room", "antechamber", "item-cut-off-by-edit", "item-on-portal-exit", "random-start"}) {
        std::string text = must(read_file(source_path("tests/samples/replay/format-1-" + name + ".replay")));
        const Replay migrated = must(parse_replay(text));
        EXPECT_EQ(must(parse_replay(replay_text(migrated.recording))).checksums, migrated.checksums) << name;
        text.replace(0, text.find('\n'), "replay = 2");
        EXPECT_NE(first_difference(must(parse_replay(text))), std::nullopt) << name;
    }
}

}  // namespace
}  // namespace snakelab
