#include "engine/analysis/target_layouts.hpp"

#include <gmock/gmock.h>

#include <set>

#include "engine/analysis/checks.hpp"
#include "engine/analysis/layout_changes.hpp"
#include "engine/generate/designs.hpp"
#include "engine/level/validate.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr;

/// Blocks make the ways of `greedy` longer, so that its time runs out.
Level timed_yard(int limit_ms) {
    Level level = with(sized(20, 16),
                       {"goal.eaten=2", "speed.start=20", "goal.time_limit_ms=" + std::to_string(limit_ms)});
    level.start = Cell{3, 1};
    return level;
}

WinTarget layout_target(double rate, int games) { return {rate, {.bot = {BotKind::greedy}, .games = games}}; }

bool has_symmetry(const Map& map, Symmetry symmetry) {
    return symmetry_of(map) == symmetry || symmetry_of(map) == Symmetry::four_way;
}

TEST(TargetLayouts, DifferHoldOnOtherSeedsAndKeepAllButTheFreeBlocks) {
    Level level = with(timed_yard(5200), {"item.food.at=[10, 14]"});
    level.map.edit([](Tiles& tiles) {
        tiles[{1, 8}] = tiles[{6, 6}] = Tile::block;
        tiles[{12, 0}] = Tile::no_spawn;
    });
    const LayoutLimits limits{{Rect{0, 7, 2, 9}}, Symmetry::left_right};
    const WinTarget target = layout_target(0.7, 800);
    const Offers offers = must(generate_to_target(level, {}, target, limits));
    ASSERT_GE(offers.list.size(), 2U) << offers.report;
    std::set<std::string> designs;
    for (const Offer& offer : offers.list) {
        Level found = offer.variant.level;
        SCOPED_TRACE(rows_of(found));
        EXPECT_TRUE(designs.insert(offer.subject).second);
        EXPECT_TRUE(is_on_target(offer.summary, target));
        EXPECT_EQ(check_level(Rules(found)).problem_count(), 0);
        EXPECT_TRUE(has_symmetry(found.map, Symmetry::left_right));
        EXPECT_EQ((found.map[{12, 0}]), Tile::no_spawn);
        for_each_cell(limits.locked[0], [&](Cell cell) { EXPECT_EQ(found.map[cell], level.map[cell]); });
        found.map = level.map;
        EXPECT_EQ(found, level);
    }
    const Batch other =
        must(run_batch(Rules(offers.list[0].variant.level), {target.plan.bot, 2000, 555'000}));
    EXPECT_NEAR(summarise(other.outcomes).win_rate(), 0.7, 0.05);
}

TEST(TargetLayouts, SayWhenBlocksAloneDoNotReachTheTarget) {
    const Offers offers = must(generate_to_target(timed_yard(1500), {}, layout_target(0.9, 100)));
    EXPECT_FALSE(offers.reached);
    EXPECT_THAT(offers.list, testing::IsEmpty());
    EXPECT_THAT(offers.report, HasSubstr("Blocks alone did not reach 90%. With no blocks"));
    EXPECT_THAT(error_of(generate_to_target(sized(8, 8), {}, layout_target(0.5, 100))), HasSubstr("no goal"));
}

TEST(TargetLayouts, CallANearMissOneAndDoNotBlameTheRules) {
    // Of five games, no share is within 5 points of 53%.
    const Offers offers = must(generate_to_target(timed_yard(5200), {}, layout_target(0.53, 5)));
    EXPECT_FALSE(offers.reached);
    EXPECT_THAT(offers.report, HasSubstr("A near miss: on the best layout greedy wins 60%"));
    EXPECT_THAT(offers.report, testing::Not(HasSubstr("rules")));
}

TEST(TargetLayouts, OfferNoBlocksOnlyOnEnoughGames) {
    const Level level = timed_yard(20'000);
    const Offers offers =
        must(generate_to_target(level, {}, layout_target(0.99, 800), {{level.map.bounds()}}));
    ASSERT_EQ(offers.list.size(), 1U) << offers.report;
    EXPECT_EQ(offers.list[0].variant.change, "No blocks");
    EXPECT_EQ(offers.list[0].summary.games, 800);
}

TEST(TargetLayouts, KeepTheWallOfADoor) {
    const Level level = drawn(".....#.... ..@..D..#. .....#....",
                              "[[tile]]\nname = 'door'\nletter = 'D'\nsolid = 'eaten < 1'");
    const CellMask fixed = fixed_cells(level, {});
    EXPECT_EQ(std::ranges::count(fixed.values(), 1), 3);
    EXPECT_EQ((fixed[{8, 1}]), 0);
}

TEST(Designs, KeepTheirSymmetryAndLeaveEveryStartClearAtAnySize) {
    int drawn_designs = 0;
    for (const Cell size : {Cell{4, 4}, {5, 9}, {12, 7}, {21, 15}, {30, 20}}) {
        Level level = sized(size.x, size.y);
        level.start = Cell{2, 1};
        level.rivals = {{.start = {size.x - 1, size.y - 2}, .length = std::min(size.x, 9)}};
        const CellMask keep_free = cells_to_keep_free(level, {});
        for (int symmetry = 1; symmetry <= static_cast<int>(Symmetry::half_turn); ++symmetry) {
            for (std::size_t design = 0; design < design_names.size(); ++design) {
                const Stages stages = grow_design(
                    static_cast<Design>(design), static_cast<Spacing>((design + symmetry) % 3),
                    level.map.bounds(), keep_free, static_cast<Symmetry>(symmetry), design + symmetry);
                if (stages.empty()) continue;
                ++drawn_designs;
                const Level full =
                    with_stages({"", level}, stages, static_cast<int>(stages.size()), Tile::block).level;
                EXPECT_EQ(error_of(validate(full)), "no error") << rows_of(full);
                EXPECT_TRUE(has_symmetry(full.map, static_cast<Symmetry>(symmetry))) << rows_of(full);
                EXPECT_EQ((full.map[{3, 1}]), Tile::empty);
            }
        }
    }
    EXPECT_GT(drawn_designs, 50);
}

}  // namespace
}  // namespace snakelab
