#include <gmock/gmock.h>

#include <deque>
#include <numeric>

#include "engine/formats/level_file.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/game/edit.hpp"
#include "engine/game/step.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"
#include "tests/support/random_rivals.hpp"

namespace snakelab {
namespace {

Level crowded_level(Random& random) {
    return with_random_rivals(random_level_of_any_sort(random, 5, 12), random);
}

/// The rules for snakes on an empty board with solid walls, as plainly as they can be written. A dead snake
/// has no cells.
using PlainSnakes = std::vector<std::deque<Cell>>;

PlainSnakes moved_plainly(PlainSnakes snakes, std::span<const Heading> headings, Rect board) {
    const PlainSnakes before = snakes;
    for (std::size_t i = 0; i < snakes.size(); ++i) {
        if (snakes[i].empty()) continue;
        snakes[i].push_front(snakes[i][0] + offset(headings[i]));
        snakes[i].pop_back();
        if (!board.contains(snakes[i][0])) snakes[i].clear();
    }
    PlainSnakes after = snakes;
    for (std::size_t i = 0; i < snakes.size(); ++i)
        for (std::size_t j = 0; j < snakes.size(); ++j) {
            if (snakes[i].empty() || snakes[j].empty()) continue;
            const bool in_body = std::count(snakes[j].begin() + 1, snakes[j].end(), snakes[i][0]) > 0;
            const bool loses = i != j && snakes[i][0] == snakes[j][0] && snakes[i].size() <= snakes[j].size();
            const bool swapped = snakes[i][0] == before[j][0] && snakes[j][0] == before[i][0];
            if (in_body || loses || swapped) after[i].clear();
        }
    return after;
}

PlainSnakes living_bodies(const Game& game) {
    PlainSnakes bodies(game.snakes.size());
    for (const Snake& snake : game.snakes)
        for (int i = 0; i < snake.length() && snake.alive(); ++i)
            bodies[game.number_of(snake)].push_back(game.indexer.cell(snake.body[i]));
    return bodies;
}

TEST(RivalProperties, CollisionsAreThoseOfThePlainRules) {
    int deaths_by_snakes = 0;
    for (std::uint64_t seed = 0; seed < levels_to_try(150); ++seed) {
        Random random(seed);
        Level level = with_random_rivals(sized(6, 6, no_food), random);
        level.head_on = HeadOn::longer;
        level.goal_when.clear();
        for (Rival& rival : level.rivals) rival = {rival.start, rival.heading, rival.length, "human"};
        const Rules rules(level);
        for (int round = 0; round < 10; ++round) {
            Game game = new_game(rules, round);
            for (Snake& snake : game.snakes) snake.growth = 0;
            while (game.playing() && game.tick < 60) {
                std::vector<Heading> headings;
                for (const Press press : random_keys(rules, game, random))
                    headings.push_back(random.below(5) == 0 ? game.snakes[press.snake].heading : press.key);
                const PlainSnakes expected = moved_plainly(living_bodies(game), headings, level.map.bounds());
                step_snakes(rules, game, headings);
                ASSERT_EQ(living_bodies(game), expected) << "seed " << seed << ", tick " << game.tick;
            }
            deaths_by_snakes += static_cast<int>(std::ranges::count(game.snakes, Cause::snake, &Snake::fate));
        }
    }
    EXPECT_GT(deaths_by_snakes, 500);
}

/// The game as it would be had the rival now at `order[i]` been the i-th.
Game in_order(Game game, std::span<const int> order) {
    const auto renumbered = [&](SnakeSet set) {
        SnakeSet result = 0;
        for (int i = 0; i < std::ssize(order); ++i) result |= has(set, order[i]) ? only(i) : 0;
        return result;
    };
    const std::vector<Snake> snakes = game.snakes;
    for (std::size_t i = 0; i < order.size(); ++i) {
        game.snakes[i] = snakes[order[i]];
        game.snakes[i].hit = renumbered(game.snakes[i].hit);
    }
    game.winners = renumbered(game.winners);
    game.lead = static_cast<int>(std::ranges::find(order, game.lead) - order.begin());
    return game;
}

TEST(RivalProperties, TheOrderInTheFileChangesNoGame) {
    for (std::uint64_t seed = 0; seed < levels_to_try(150); ++seed) {
        Random random(seed);
        const Level level = crowded_level(random);
        std::vector<int> order(1 + level.rivals.size());
        std::iota(order.begin(), order.end(), 0);
        for (int i = static_cast<int>(level.rivals.size()); i > 1; --i)
            std::swap(order[i], order[1 + random.below(i)]);
        Level shuffled = level;
        for (std::size_t i = 1; i < order.size(); ++i) shuffled.rivals[order[i] - 1] = level.rivals[i - 1];

        Match one(level, seed);
        Match other(shuffled, seed);
        for (int turn = 0; turn < 150 && one.game.playing(); ++turn) {
            std::vector<Press> keys = random_keys(one.rules, one.game, random);
            step(one.rules, one.game, keys);
            for (Press& press : keys) press.snake = static_cast<std::uint8_t>(order[press.snake]);
            step(other.rules, other.game, keys);
            ASSERT_TRUE(one.game == in_order(other.game, order))
                << "seed " << seed << ", tick " << one.game.tick;
        }
    }
}

TEST(RivalProperties, TheFastTickPlaysAsTheFullOne) {
    for (std::uint64_t seed = 0; seed < levels_to_try(100); ++seed) {
        Random random(seed);
        const Rules rules(with_random_rivals(random_level_of_any_sort(random, 8, 24), random));
        Game fast = new_game(rules, seed);
        Game full = fast;
        for (int turn = 0; turn < 150 && fast.playing(); ++turn) {
            const std::vector<Press> keys = random_keys(rules, fast, random);
            std::vector<Heading> headings(keys.size());
            std::ranges::transform(keys, headings.begin(), &Press::key);
            step_snakes(rules, fast, headings);
            full.wake_ms = 0;
            step(rules, full, keys);
            full.wake_ms = fast.wake_ms;
            ASSERT_TRUE(fast == full) << "seed " << seed << ", tick " << fast.tick;
        }
    }
}

testing::AssertionResult squares_agree_with_snakes(const Game& game) {
    std::vector<Square> segments(game.squares.size());
    for (const Snake& snake : game.snakes)
        for (int i = 0; i < snake.length() && snake.on_board(); ++i) ++segments[snake.body[i]];
    for (Index at = 0; at < std::ssize(segments); ++at) {
        const Item* item = game.item_at(at);
        if (item != nullptr ? item->cell != at || segments[at] != 0
                            : (game.squares[at] & square::count) != segments[at])
            return testing::AssertionFailure() << "at " << game.indexer.cell(at);
    }
    return testing::AssertionResult(std::ranges::count_if(game.squares, square::is_free) == game.free);
}

TEST(RivalProperties, EditedGamesStaySoundAndRewindAndReplayWhole) {
    for (std::uint64_t seed = 0; seed < levels_to_try(80); ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Timeline timeline(Rules(crowded_level(random)), {seed});
        const Game& game = timeline.game();
        ASSERT_EQ(must(parse_level(level_text(timeline.rules().level()))).level, timeline.rules().level());
        std::vector<Game> played{game};
        for (int turn = 0; turn < 80 && game.playing(); ++turn) {
            Level level = timeline.rules().level();
            if (random.below(6) == 0)
                level = random.below(2) == 0 ? with_a_rival_edited(level, random)
                                             : randomly_edited(level, random);
            if (!fits(game, level)) continue;
            timeline.play(level, random_keys(timeline.rules(), game, random));
            ASSERT_TRUE(squares_agree_with_snakes(game));
            if (game.tick == std::ssize(played)) played.push_back(game);
        }
        const Replay replay = must(parse_replay(replay_text(timeline.recording())));
        ASSERT_TRUE(replay.recording == timeline.recording());
        ASSERT_EQ(first_difference(replay), std::nullopt);
        for (int seeks = 0; seeks < 6; ++seeks) {
            timeline.seek(random.below(static_cast<int>(played.size())));
            ASSERT_TRUE(game == played[game.tick]) << "tick " << game.tick;
        }
    }
}

}  // namespace
}  // namespace snakelab
