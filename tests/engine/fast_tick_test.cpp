#include <gmock/gmock.h>

#include "engine/formats/level_file.hpp"
#include "engine/game/edit.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

/// A key that is random, but seldom fatal.
Heading lively_key(const Rules& rules, const Game& game, Random& random) {
    const Snake& snake = game.player();
    Heading key = snake.heading;
    for (int tries = 0; tries < 12; ++tries) {
        const bool safe = collision(rules, game, snake, landing_after(rules, game, key)) == Cause::none;
        if (safe && random.below(5) > 0) break;
        key = turned(snake.heading, random.below(3) - 1);
    }
    return key;
}

bool same_but_for_waking(Game a, Game b) {
    a.wake_ms = b.wake_ms = 0;
    return a == b;
}

TEST(FastTicks, PlayJustAsFullOnesDo) {
    Tick asleep = 0;
    for (std::uint64_t seed = 0; seed < levels_to_try(5000); ++seed) {
        Random random(seed);
        Rules rules(random_level_of_any_sort(random, 4, 12));
        SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + level_text(rules.level()));
        Game full = new_game(rules, seed);
        Game fast = full;
        Game bulk = full;
        for (int round = 0; full.playing() && round < 8; ++round) {
            if (const Level edited = randomly_edited(rules.level(), random);
                random.below(4) == 0 && fits(full, edited)) {
                const Rules next(edited, &rules);
                for (Game* game : {&full, &fast, &bulk}) apply_edit(rules.level(), next, *game);
                rules = next;
            }
            std::vector<Heading> keys;
            while (full.playing() && keys.size() < 25) {
                keys.push_back(lively_key(rules, full, random));
                full.wake_ms = 0;
                step(rules, full, keys.back());
                asleep += fast.wake_ms > fast.time_ms + fast.tick_ms ? 1 : 0;
                step(rules, fast, keys.back());
                ASSERT_TRUE(same_but_for_waking(fast, full)) << "tick " << full.tick;
            }
            for (auto key = keys.begin(); key != keys.end() && bulk.playing();)
                steer(rules, bulk, keys.end() - key, [&](Index) { return *key++; });
            ASSERT_TRUE(bulk == fast) << "tick " << full.tick;
        }
    }
    EXPECT_GT(asleep, 30'000);
}

}  // namespace
}  // namespace snakelab
