#include <gmock/gmock.h>

#include <rapidcheck.h>

#include "engine/formats/level_file.hpp"
#include "engine/formats/replay_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

/// Runs `property` on 100 seeds, and reports the one that fails. RC_PARAMS can ask for others, or for more.
void for_all_seeds(const std::function<void(Random&)>& property) {
    setenv("RC_PARAMS", "seed=1", 0);
    EXPECT_TRUE(rc::check([&] {
        Random random(
            *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>())));
        property(random);
    }));
}

void check_bookkeeping(const Game& game) {
    std::vector<Square> segments(game.squares.size());
    for (int i = 0; i < game.player().length(); ++i) ++segments[game.player().body[i]];
    for (Index at = 0; at < std::ssize(segments); ++at) {
        const Item* item = game.item_at(at);
        if (item != nullptr)
            RC_ASSERT(item->cell == at && segments[at] == 0U &&
                      (item->placed ? square::is_floor : square::in_region)(game.squares[at]));
        else
            RC_ASSERT((game.squares[at] & square::count) == segments[at]);
    }
    RC_ASSERT(std::ranges::count_if(game.squares, square::is_free) == game.free);
    RC_ASSERT(std::ranges::count_if(game.squares, [](Square s) { return (s & square::item) != 0; }) ==
              std::ssize(game.items));
}

Level any_level(Random& random) {
    Level level = random_level(random);
    return random.below(2) == 0 ? level : with_random_mechanics(std::move(level), random);
}

TEST(Properties, TheBodyStaysConnectedAndOffBlocksUnderRandomKeysAndEdits) {
    for_all_seeds([](Random& random) {
        Timeline timeline(Rules(any_level(random)), {random.bits()});
        const Game& game = timeline.game();
        for (int turn = 0; game.playing() && turn < 300; ++turn) {
            const Tick tick = game.tick;
            std::vector<Cell> before(game.player().length());
            for (int i = 0; i < game.player().length(); ++i)
                before[i] = game.indexer.cell(game.player().body[i]);
            play_randomly(timeline, random);
            if (game.tick == tick) continue;
            // A rule or a walking item ends the game after the move.
            const int moved = game.status == Status::lost && game.cause != Cause::rule &&
                                      game.player().head() == game.indexer.index(before[0])
                                  ? 0
                                  : 1;
            for (int i = moved; i < game.player().length(); ++i)
                RC_ASSERT(game.indexer.cell(game.player().body[i]) == before[i - moved]);
            if (moved == 1) {
                RC_ASSERT(game.player().head() ==
                          timeline.rules()
                              .board()
                              .landing(game.indexer.index(before[0]), game.player().heading)
                              .cell);
                RC_ASSERT(square::is_floor(game.squares[game.player().head()]));
            }
            check_bookkeeping(game);
        }
    });
}

TEST(Properties, ASavedLevelLoadsAsItself) {
    for_all_seeds([](Random& random) {
        const Level level = any_level(random);
        RC_ASSERT(must(parse_level(level_text(level))).level == level);
    });
}

TEST(Properties, SeekingToAnyTickEqualsPlayingForwardToIt) {
    for_all_seeds([](Random& random) {
        Timeline timeline(Rules(any_level(random)), {random.bits()});
        std::vector<std::pair<Game, Level>> played{{timeline.game(), timeline.rules().level()}};
        for (int turn = 0; turn < 250; ++turn) {
            if (!timeline.game().playing() || random.below(10) == 0) {
                timeline.seek(random.below(static_cast<int>(played.size())));
                RC_ASSERT(timeline.game() == played[timeline.tick()].first);
                RC_ASSERT(timeline.rules().level() == played[timeline.tick()].second);
                if (random.below(4) != 0) timeline.seek(timeline.last_tick());
                if (!timeline.game().playing()) continue;
            }
            play_randomly(timeline, random);
            if (timeline.tick() < timeline.last_tick()) continue;
            played.resize(timeline.tick());
            played.emplace_back(timeline.game(), timeline.rules().level());
        }
    });
}

TEST(Properties, AReplayFileHoldsTheWholeGame) {
    for_all_seeds([](Random& random) {
        Timeline timeline(Rules(any_level(random)), {random.bits()});
        for (int turn = 0; timeline.game().playing() && turn < 120; ++turn) play_randomly(timeline, random);
        const Replay replay = must(parse_replay(replay_text(timeline.recording())));
        RC_ASSERT(replay.recording == timeline.recording());
        RC_ASSERT(!first_difference(replay));
    });
}

TEST(Properties, EveryBotPlaysInBulkJustAsItDoesTickByTick) {
    for_all_seeds([](Random& random) {
        const Rules rules(limited_to(any_level(random), 600));
        const auto kind = static_cast<BotKind>(random.below(bot_names.size()));
        const Result<BotMaker> maker = BotMaker::prepare(rules, {kind});
        if (!maker) return;
        const Batch batch = run_batch(rules, *maker, {.games = 3, .threads = 1});
        RC_ASSERT(outcome_of(Timeline(record_game(rules, *maker, 3)).game()) == batch.outcomes[2]);
    });
}

}  // namespace
}  // namespace snakelab
