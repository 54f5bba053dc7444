#include <gmock/gmock.h>

#include "engine/analysis/winnable.hpp"
#include "engine/bots/lineup.hpp"
#include "engine/formats/level_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"
#include "tests/support/random_rivals.hpp"

namespace snakelab {
namespace {

constexpr Tick ticks_a_game = 150;

Game played_on(Game game, Lineup& bots, Tick until) {
    bots.begin(game);
    while (game.playing() && game.tick < until) bots.play(game, until - game.tick);
    return game;
}

void expect_true_counts(const Rules& rules, const Game& game) {
    ASSERT_EQ(std::ranges::count_if(game.squares, square::is_free), game.free);
    const Zone zone = rules.board().zones().of(game.leader().head());
    ASSERT_TRUE(game.region == zone || zone == no_zone || rules.is_pit(zone));
    for (int kind = 0; kind < rules.tile_count(); ++kind) {
        int loaded = 0;
        for (Index at = 0; at < std::ssize(game.tiles); ++at)
            loaded += game.tiles[at] == tile_of_kind(kind) && square::is_loaded(game.squares[at]) ? 1 : 0;
        ASSERT_EQ(game.tile_counts[kind].on, loaded);
    }
    for (int kind = 0; kind < rules.kind_count(); ++kind)
        ASSERT_EQ(std::ranges::count_if(
                      game.items, [&](const Item& item) { return item.kind == kind && !item.stranded; }),
                  game.supplies[kind].on_board);
}

/// A bot that has played other games, and the future of this one, plays just as a new one does.
void sweep_bot(const Rules& rules, BotKind kind, Random& random) {
    const Result<BotMaker> maker = BotMaker::prepare(rules, {kind});
    if (!maker) return;
    Lineup used(rules, *maker);
    for (int round = 0; round < (has_mechanics(rules) ? 1 : 3); ++round) {
        const Game opening = new_game(rules, random.bits());
        const Game middle = played_on(opening, used, random.below(30));
        expect_true_counts(rules, played_on(opening, used, ticks_a_game));
        const Game& from = round == 0 ? middle : opening;
        Lineup fresh(rules, *maker);
        ASSERT_TRUE(played_on(from, used, ticks_a_game) == played_on(from, fresh, ticks_a_game))
            << name_of(kind);
    }
}

TEST(Sweep, RandomLevelsGoThroughTheChecksAndEveryBot) {
    for (std::uint64_t seed = 0; seed < levels_to_try(1500) && !HasFailure(); ++seed) {
        Random random(seed);
        Level level = random_level_of_size(random, 2, seed % 4 == 0 ? 14 : 7);
        if (seed % 5 == 0) level = with_random_mechanics(std::move(level), random);
        SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + level_text(level));
        const Rules rules(level);
        const Checks checks = check_level(rules);
        for (std::size_t kind = 0; kind < bot_names.size(); ++kind)
            sweep_bot(rules, static_cast<BotKind>(kind), random);
        // The time limit keeps the search short.
        if (!level.time_limit_ms || level.step_on_key || seed % 4 != 0) continue;
        if (const Winnable winnable = can_be_won(rules, checks, {}, 2 << 20);
            winnable.answer == Answer::yes) {
            EXPECT_EQ(Timeline(winnable.win).game().status, Status::won);
        }
    }
}

TEST(Sweep, RandomLevelsWithRivalsGoThroughTheChecksAndTheBots) {
    for (std::uint64_t seed = 0; seed < levels_to_try(160) && !HasFailure(); ++seed) {
        Random random(seed);
        Level level = random_level_of_size(random, 3, 9);
        if (seed % 5 == 0) level = with_random_mechanics(std::move(level), random);
        level = with_random_rivals(std::move(level), random);
        SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + level_text(level));
        const Rules rules(level);
        check_level(rules);
        sweep_bot(rules, static_cast<BotKind>(random.below(bot_names.size())), random);
    }
}

TEST(Sweep, CarefulForgetsAWayOutFromAnEarlierGame) {
    const Level level = drawn("...... ...... ..#... ..#### .....#");
    const std::vector<Outcome> alone =
        must(run_batch(Rules(level), {{BotKind::careful}, 300, 1, 1})).outcomes;
    for (const Outcome& outcome : alone)
        ASSERT_TRUE(must(run_batch(Rules(level), {{BotKind::careful}, 1, outcome.seed})).outcomes[0] ==
                    outcome)
            << outcome.seed;
}

}  // namespace
}  // namespace snakelab
