#include <gmock/gmock.h>

#include <deque>
#include <unordered_set>

#include "engine/analysis/winnable.hpp"
#include "engine/formats/level_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

/// What some course of keys achieves.
struct Feats {
    std::set<std::string> goals;
    std::set<Cell> entered;
    bool fills = false;
    bool exhaustive = true;
};

/// All that the future depends on. `timeless` leaves out the clock.
std::uint64_t state_hash(const Game& game, bool timeless) {
    Game copy = game;
    copy.tick = 0;
    if (timeless) copy.time_ms = 0;
    std::uint64_t hash = combine(checksum(copy), game.region);
    for (int i = 0; i < game.player().length(); ++i) hash = combine(hash, game.player().body[i]);
    for (const Supply& supply : game.supplies)
        for (const int count : {supply.spawned, supply.owed, supply.ordered, supply.placed_left,
                                static_cast<int>(supply.draws)})
            hash = combine(hash, count);
    for (const Tile tile : game.tiles) hash = combine(hash, static_cast<int>(tile));
    for (const TileCounts counts : game.tile_counts) hash = combine(hash, counts.entered);
    for (const Supply& supply : game.supplies) hash = combine(hash, supply.got);
    return hash;
}

/// Tries every key on every tick, breadth first, until no new state turns up or there are too many.
void search_all(const Rules& rules, std::uint64_t seed, Feats& feats) {
    constexpr std::size_t most_states = 3000;
    const Level& level = rules.level();
    std::deque<Game> open{new_game(rules, seed)};
    std::unordered_set<std::uint64_t> seen;
    for (; !open.empty() && seen.size() < most_states; open.pop_front()) {
        feats.entered.insert(open.front().player_head());
        for (const int quarters : {-1, 0, 1}) {
            Game game = open.front();
            step(rules, game, turned(game.player().heading, quarters));
            if (game.status == Status::lost && game.cause != Cause::time) continue;
            for (const auto& [key, goal, value] : {std::tuple<const char*, std::optional<int>, std::int64_t>{
                                                       "eaten", level.goal_eaten, game.player().eaten},
                                                   {"score", level.goal_score, game.player().score},
                                                   {"length", level.goal_length, game.player().length()},
                                                   {"survive_ms", level.survive_ms, game.time_ms}})
                if (goal && value >= *goal) feats.goals.insert(key);
            feats.fills = feats.fills || game.cause == Cause::full;
            const bool timeless = game.wake_ms == never;
            if (game.playing() && seen.insert(state_hash(game, timeless)).second)
                open.push_back(std::move(game));
        }
    }
    feats.exhaustive = feats.exhaustive && open.empty();
}

TEST(Proofs, NoCourseOfKeysDoesWhatIsSaidToBeImpossible) {
    std::map<std::string, int> confirmed;
    const std::uint64_t plain = levels_to_try(5000);
    for (std::uint64_t seed = 0; seed < plain + plain / 3 && !HasFailure(); ++seed) {
        Random random(seed);
        Level level = random_level_of_size(random, 2, seed % 3 == 0 ? 5 : 4);
        if (seed >= plain) level = with_random_mechanics(std::move(level), random);
        const Rules rules(level);
        const Checks checks = check_level(rules);
        if (checks.proofs.goals.empty() && checks.proofs.filling.empty() && checks.survey.unreachable == 0)
            continue;
        Feats feats;
        for (std::uint64_t game = 1; game <= 3; ++game) search_all(rules, game, feats);

        SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + level_text(level));
        for (const std::string& proof : checks.proofs.goals)
            for (const std::string& goal : feats.goals)
                EXPECT_FALSE(proof.starts_with("goal." + goal)) << proof;
        EXPECT_FALSE(feats.fills && !checks.proofs.filling.empty()) << checks.proofs.filling;
        for (const Cell cell : feats.entered)
            EXPECT_NE(checks.survey.terrain[cell], Terrain::unreachable) << cell;
        if (!feats.exhaustive) continue;
        for (const char* kind : {"too few items", "too few cells", "allows only", "comes first", "parity",
                                 "dead ends", "nothing grows"})
            confirmed[kind] +=
                checks.proofs.filling.contains(kind) ||
                        std::ranges::any_of(checks.proofs.goals,
                                            [&](const std::string& proof) { return proof.contains(kind); })
                    ? 1
                    : 0;
    }
    for (const auto& [kind, count] : confirmed) EXPECT_GE(count, 5) << kind;
    EXPECT_EQ(confirmed.size(), 7U);
}

TEST(Proofs, GrowthFromTheCoilCountsAndSoDoRoomsBeyondAPortal) {
    for (const auto& [level, keys] :
         {std::pair{
              drawn(
                  "@.. ...",
                  "[snake]\nlength = 6\ncoiled = true\n[[item]]\nname = 'mine'\nat = [[0, 1]]\nfatal = true"),
              "R,R,D,L"},
          {drawn(".@.#...... ...#......",
                 "[snake]\nlength = 10\ncoiled = true\n[[portal]]\nfrom = [2, 0]\nto = [4, "
                 "0]\n[goal]\nlength = 8"),
           "R,R,R,R,R,R,D,L"}}) {
        ASSERT_EQ(Match(level).keys(keys).game.status, Status::won);
        const Rules rules(level);
        const Checks checks = check_level(rules);
        EXPECT_THAT(checks.proofs.goals, testing::IsEmpty());
        EXPECT_EQ(can_be_won(rules, checks).answer, Answer::yes);
    }
}

}  // namespace
}  // namespace snakelab
