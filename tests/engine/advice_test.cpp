#include "engine/analysis/advice.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <set>

#include "engine/analysis/checks.hpp"
#include "engine/analysis/layout_changes.hpp"
#include "engine/analysis/setting_changes.hpp"
#include "engine/analysis/tuning.hpp"
#include "engine/formats/level_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

using testing::Contains, testing::HasSubstr, testing::Not;

/// `greedy` never slips, so only the clock and the length of its ways decide.
Level against_the_clock(int limit_ms) {
    return with(sized(10, 8),
                {"goal.eaten=3", "speed.start=30", "goal.time_limit_ms=" + std::to_string(limit_ms)});
}

WinTarget greedy_wins(double rate, int games = 400) {
    return {rate, {.bot = {BotKind::greedy}, .games = games}};
}

double rate_on_other_seeds(const Level& level, const WinTarget& target) {
    return summarise(must(run_batch(Rules(level), {target.plan.bot, 2000, 777'000})).outcomes).win_rate();
}

std::vector<std::string> changes_in(std::span<const Series> all) {
    std::vector<std::string> changes;
    for (const Series& series : all)
        for (int step = 1; step <= series.steps; ++step)
            if (const auto variant = series.make(step)) changes.push_back(variant->change);
    return changes;
}

Trial lost_at(const Level& level, Cell head) {
    return {.variant = {"", level},
            .outcomes = {{.status = Status::lost, .cause = Cause::block, .head = head}}};
}

/// Ever less time, down to too little for a win.
Series less_time(const std::string& subject, int offset_ms = 0) {
    return {subject, 30, [offset_ms](int step) {
                const int limit_ms = 3300 + offset_ms - 100 * step;
                return std::optional(Variant{std::to_string(limit_ms), against_the_clock(limit_ms)});
            }};
}

/// Searches from a level that is always won, as if each of its games took `work`.
Offers search_at_cost(double work, const WinTarget& target, std::span<const Series> all,
                      const Wanted& wanted = {}) {
    Trial origin = must(measure_against({"", against_the_clock(6000)}, target, {}));
    origin.work = work * origin.summary.games;
    return must(search_for(target, origin, all, wanted, {}, {}));
}

TEST(TargetSearch, TheFirstOfferAndEachHitHaveEnoughGamesWhateverIsFilteredOut) {
    const std::array all{less_time("a"), less_time("b", 30), less_time("c", 60)};
    for (std::uint64_t seed = 1; seed <= 8; ++seed) {
        WinTarget target = greedy_wins(0.5, 2000);
        target.plan.seed = 10'000 * seed;
        // The first to get more games turns out to be no good.
        std::string dropped;
        const Wanted wanted{.accepts = [&](const Offer& offer, const Summary&) {
            if (dropped.empty() && offer.summary.games >= 200) dropped = offer.subject;
            return offer.subject != dropped;
        }};
        const Offers offers = search_at_cost(1e6, target, all, wanted);
        ASSERT_FALSE(offers.list.empty() || dropped.empty());
        EXPECT_EQ(offers.list[0].summary.games, 200);
        for (const Offer& offer : offers.list) {
            EXPECT_NE(offer.subject, dropped);
            EXPECT_GE(miss_of(offer.summary, target), miss_of(offers.list[0].summary, target));
            EXPECT_EQ(offer.hits, offer.summary.games >= 200 && is_on_target(offer.summary, target));
        }
    }
}

TEST(TargetSearch, TriesFewerSeriesWithFewerGamesWhereTheyAreCostlyAndSaysSo) {
    std::set<int> tried;
    std::vector<Series> all(20);
    for (int i = 0; i < std::ssize(all); ++i)
        all[i] = {std::to_string(i), 30, [&tried, i](int step) {
                      tried.insert(i);
                      return less_time("").make(step);
                  }};
    const WinTarget target = greedy_wins(0.5, 2000);
    EXPECT_THAT(search_at_cost(1e6, target, all).report, HasSubstr("8 of 20"));
    EXPECT_THAT(tried, testing::ElementsAre(0, 1, 2, 3, 7, 11, 15, 19));
    for (const auto& [work, games] :
         {std::pair{100.0, 800}, {2 * costly_game, 400}, {100 * costly_game, 200}})
        EXPECT_EQ(enough_games({.summary = {.games = 1}, .work = work}, target), games);
}

TEST(TargetSearch, MendsAMissWithAnotherStepOnTheSameSeeds) {
    int mended = 0;
    for (std::uint64_t seed = 1; seed <= 12; ++seed) {
        WinTarget target = greedy_wins(0.5, 2000);
        target.plan.seed = 10'000 * seed;
        // So few games a step that the rounds often choose a wrong one.
        std::set<int> limits_tried;
        const Wanted wanted{.accepts = [&](const Offer& offer, const Summary&) {
            limits_tried.insert(std::stoi(offer.variant.change));
            return true;
        }};
        const Offers offers = search_at_cost(1e6, target, std::array{less_time("a")}, wanted);
        ASSERT_EQ(offers.list.size(), 1U);
        const Offer& offer = offers.list[0];
        // One step can jump over the target. It may miss only if the next one that way has been tried.
        const int next_limit =
            std::stoi(offer.variant.change) + (offer.summary.win_rate() < 0.5 ? 100 : -100);
        EXPECT_TRUE(offer.hits || limits_tried.contains(next_limit))
            << seed << ": " << rate_text(offer.summary);
        mended += offer.hits && limits_tried.size() > 1 ? 1 : 0;
        const auto steps_in = [&](const Level& level, int games) {
            const BatchPlan fresh{target.plan.bot, games, target.plan.seed + (std::uint64_t{1} << 32)};
            return summarise(must(run_batch(Rules(level), fresh)).outcomes).steps;
        };
        EXPECT_EQ(offer.summary.steps, steps_in(offer.variant.level, offer.summary.games));
        EXPECT_EQ(offers.before.steps, steps_in(against_the_clock(6000), offers.before.games));
    }
    EXPECT_GT(mended, 2);
}

TEST(TargetSearch, AsksForMoreSeriesAfterANearMiss) {
    const Offer near = search_at_cost(100, greedy_wins(0.6, 800), std::array{less_time("a")}).list.at(0);
    const std::array all{Series{"near", 1, [&](int) { return std::optional(near.variant); }}};
    const WinTarget target = greedy_wins(near.summary.win_rate() - 0.1, 800);
    EXPECT_FALSE(search_at_cost(100, target, all).list.at(0).hits);
    const Wanted wanted{
        .more_like = [](const Offer& offer) { return std::vector{less_time("like " + offer.subject)}; }};
    const Offer first = search_at_cost(100, target, all, wanted).list.at(0);
    EXPECT_TRUE(first.hits);
    EXPECT_EQ(first.subject, "like near");
}

TEST(TargetSearch, TheEdgeOfTheToleranceIsOnTarget) {
    EXPECT_TRUE(is_on_target({.games = 100, .won = 55}, {0.5}));
    EXPECT_FALSE(is_on_target({.games = 1000, .won = 551}, {0.5}));
    EXPECT_EQ(within_tolerance_of("50%"), "within 5 points of 50%");
}

TEST(Advice, KeepsItsPromiseFromNoWinsAndFromAllWins) {
    for (const auto& [limit_ms, rate_now] : {std::pair{300, 0.0}, {6000, 1.0}}) {
        const Level level = against_the_clock(limit_ms);
        const WinTarget target = greedy_wins(0.5, 1000);
        const Offers offers = must(advise(level, {}, target));
        EXPECT_NEAR(offers.before.win_rate(), rate_now, 0.02);
        ASSERT_TRUE(offers.reached) << offers.report;
        const Offer& first = offers.list[0];
        EXPECT_NEAR(rate_on_other_seeds(first.variant.level, target), first.summary.win_rate(), 0.05)
            << first.variant.change;
        EXPECT_TRUE(std::ranges::is_sorted(
            offers.list, {}, [&](const Offer& offer) { return miss_of(offer.summary, target); }));
        for (const Offer& offer : offers.list) {
            EXPECT_LT(miss_of(offer.summary, target), miss_of(offers.before, target)) << offer.variant.change;
            EXPECT_LE(check_level(Rules(offer.variant.level)).problem_count(),
                      check_level(Rules(level)).problem_count())
                << offer.variant.change;
        }
    }
}

TEST(Advice, IsTheSameOnAnyNumberOfThreads) {
    const auto advice_on = [](int threads) {
        WinTarget target = greedy_wins(0.3, 250);
        target.plan.threads = threads;
        std::vector<std::pair<std::string, int>> found;
        for (const Offer& offer : must(advise(against_the_clock(3000), {}, target)).list)
            found.emplace_back(offer.variant.change, offer.summary.won);
        return found;
    };
    const auto alone = advice_on(1);
    EXPECT_GT(alone.size(), 2U);
    EXPECT_EQ(alone, advice_on(3));
}

TEST(Advice, QuotesFreshSeedsAndShowsFirstFiguresBefore) {
    const WinTarget target = greedy_wins(0.4, 200);
    int early = 0;
    const Offers offers =
        must(advise(against_the_clock(3000), {}, target, {}, {}, [&](const Offers& so_far, double) {
            early += !so_far.confirmed && !so_far.list.empty() ? 1 : 0;
        }));
    EXPECT_GT(early, 0);
    ASSERT_TRUE(offers.confirmed && !offers.list.empty());
    const Offer& first = offers.list[0];
    EXPECT_NE(first.summary.steps,
              summarise(must(run_batch(Rules(first.variant.level), target.plan)).outcomes).steps);
}

TEST(Advice, SaysWhenThereIsNothingToAdvise) {
    EXPECT_THAT(error_of(advise(sized(8, 8), {}, greedy_wins(0.5))), HasSubstr("no goal"));
    EXPECT_THAT(
        error_of(advise(with(against_the_clock(9000), {"input.turn_based=true"}), {}, greedy_wins(0.5))),
        HasSubstr("turn-based"));
    const Offers on_target = must(advise(against_the_clock(9000), {}, greedy_wins(0.98)));
    EXPECT_TRUE(on_target.reached && on_target.list.empty());
    EXPECT_THAT(on_target.report, HasSubstr("already"));

    // Nothing is left to chance, so every version is always won or never.
    const Level certain = drawn("........ ..@..... ........",
                                "[[item]]\nname = 'gem'\ngrow = 1\nat = [[6, 1]]\n[goal]\neaten = 1");
    const Offers none = must(advise(certain, {}, greedy_wins(0.5, 100), {{certain.map.bounds()}}));
    EXPECT_FALSE(none.reached);
    EXPECT_THAT(none.list, testing::IsEmpty());
    EXPECT_THAT(none.report, HasSubstr("No single change"));
}

TEST(Advice, ChangesTheNumberInADoorsFormulaAndKeepsTheComments) {
    const LevelFile file = must(parse_level(R"(format = 2
[board]
map = """
......
..@...
.....E
"""
[[tile]]
name = "exit"
letter = "E"
solid = "eaten < 4" # the price
[goal]
when = "on(exit) > 0"
time_limit_ms = 3000
)"));
    const Offers offers = must(advise(file.level, file.comments, greedy_wins(0.99, 100)));
    const auto cheaper = std::ranges::find(offers.list, "tile.exit.solid", &Offer::subject);
    ASSERT_NE(cheaper, offers.list.end()) << offers.report;
    EXPECT_THAT(level_text(cheaper->variant.level, cheaper->variant.comments),
                testing::ContainsRegex("eaten < [123]\" +# the price"));
}

TEST(Advice, TriesParametersFormulasWallsAndRivalsButTurnsNothingOn) {
    const Level level = drawn("........ ..@..... ........ ........", R"(
[params]
base = { value = 200, min = 100, max = 300 }
[speed]
tick_ms = "base - 2 * length"
[[rival]]
start = [5, 3]
[goal]
eaten = 5
)");
    const std::vector<std::string> changes = changes_in(setting_changes(lost_at(level, {}), true));
    for (const char* change :
         {"set params.base to 100 (from 200)", "set params.base to 300 (from 200)",
          "change 2 to 1.5 in speed.tick_ms: base - 1.5 * length", "set goal.eaten to 4 (from 5)",
          "set board.walls to wrap-x (from solid)", "set goal.time_limit_ms to 500 (from none)",
          "set rival.1.player to novice (from regular)", "set rival.1.length to 5 (from 3)",
          "remove Rival 1"})
        EXPECT_THAT(changes, Contains(change));
    for (const char* word : {"speed.start", "drop_blocks", "human", "0000"})
        EXPECT_THAT(changes, Not(Contains(HasSubstr(word))));
}

TEST(Advice, KeepsTheNumberInARemainderWhole) {
    const Level level =
        with(sized(8, 8), {"goal.eaten=5", "item.food.speed=length % 4 == 0 ? speed + 1 : speed"});
    const std::vector<std::string> changes = changes_in(setting_changes(lost_at(level, {}), false));
    EXPECT_THAT(changes, Contains(HasSubstr("length % 3 ==")));
    EXPECT_THAT(changes, Contains(HasSubstr("speed + 0.5 :")));
    EXPECT_THAT(changes, Not(Contains(HasSubstr("length % 3."))));
}

TEST(Advice, OpensTheBlockThatKillsUnlessItIsLockedOrHoldsADoor) {
    const Level level = drawn("........ ..@..... ........ ....#... ........ .#......");
    const Trial origin = lost_at(level, {3, 3});
    EXPECT_THAT(changes_in(layout_changes(origin, {}, {}, false)), Contains("open [4, 3]").Times(1));
    EXPECT_THAT(changes_in(layout_changes(origin, {}, {{Rect{4, 3, 4, 3}}}, false)), testing::IsEmpty());
    const Level door = drawn("........ ..@..... ........ ....#D.. ........",
                             "[[tile]]\nname = 'door'\nletter = 'D'\nsolid = 'eaten < 1'");
    EXPECT_THAT(changes_in(layout_changes(lost_at(door, {3, 3}), {}, {}, false)),
                Not(Contains(HasSubstr("open"))));
}

TEST(Advice, KeepsTheFrameOfABoardThatItResizes) {
    const Level level = drawn("###..### #......# #..@...# #......# #......# #....#.# #......# ########");
    const std::vector<Series> all = layout_changes(lost_at(level, {3, 3}), {}, {}, false);
    EXPECT_EQ(rows_of(std::ranges::find(all, "size", &Series::subject)->make(1)->level),
              "####..#### #........# #........# #...@....# #........# #........# #.....#..# #........# "
              "#........# ##########");
}

TEST(Advice, NeverTouchesALockedCellOrATileOfARandomLevel) {
    int changed_maps = 0;
    for (std::uint64_t seed = 1; seed <= levels_to_try(60); ++seed) {
        Random random(seed);
        const Level level = random_level_of_any_sort(random, 2, 18);
        const Cell middle{level.width() / 2, level.height() / 2};
        const LayoutLimits limits{{Rect::spanning({}, middle).grown(-1)},
                                  static_cast<Symmetry>(random.below(5))};
        const Grid<std::uint32_t> traffic(level.width(), level.height(), 1);
        for (const bool harder : {false, true}) {
            for (const Series& series : layout_changes(lost_at(level, middle), traffic, limits, harder)) {
                const Map map = series.make(series.steps)->level.map;
                changed_maps += map != level.map ? 1 : 0;
                for_each_cell(map.bounds(), [&](Cell cell) {
                    const bool fixed = limits.locked[0].contains(cell) || has_kind(level.map[cell]);
                    EXPECT_TRUE(!fixed || map[cell] == level.map[cell]) << seed << ": " << cell;
                });
            }
        }
    }
    EXPECT_GT(changed_maps, 10);
}

TEST(Trials, GiveUpOnAVariantWhoseGamesAreCutOff) {
    Trial endless{{"", drawn("..@. ....", std::string(no_food) + "[goal]\neaten = 1")}};
    play_trials(std::array{&endless}, {.bot = {BotKind::careful}, .games = 50}, 0, {});
    EXPECT_TRUE(endless.failed);
    EXPECT_LT(endless.summary.games, 5);
}

TEST(Tuning, QuotesOneRateForOneValueWhenItFails) {
    const Tuning tuning = must(tune(against_the_clock(1500), {"goal.time_limit_ms", {1200, 1800}}, 0.99,
                                    {.bot = {BotKind::greedy}, .games = 60}));
    ASSERT_FALSE(tuning.reached);
    const std::string rate = fmt::format("{:.1f}%", 100 * tuning.best.summary.win_rate());
    EXPECT_THAT(tuning.report, HasSubstr(" to " + rate + ". With"));
    EXPECT_THAT(tuning.report, HasSubstr("wins " + rate));
}

}  // namespace
}  // namespace snakelab
