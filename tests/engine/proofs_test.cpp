#include <gmock/gmock.h>

#include <cmath>
#include <deque>
#include <unordered_set>

#include "engine/analysis/solution.hpp"
#include "engine/analysis/winnable.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/game/step.hpp"
#include "engine/level/resolved_formula.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"
#include "tests/support/random_rivals.hpp"

namespace snakelab {
namespace {

/// What some course of keys achieves.
struct Feats {
    std::set<std::string> goals;
    std::set<Cell> entered;
    Kinds opened = 0;
    std::string beyond_bounds;  ///< An input of formulas that left the bounds of `Reach`.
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

void note_formulas(const Rules& rules, const Reach& reach, const Game& game, const Snake& snake,
                   Feats& feats) {
    const Variables now = game.variables(snake);
    const double met = rules.goal_when()(now);
    if (game.tick > 0 && std::isfinite(met) && met != 0) feats.goals.insert("when");
    feats.opened |= ~game.solid;
    if (!reach.has_cell(snake.head())) feats.beyond_bounds = "the head";
    for (int variable = 0; variable < variable_count; ++variable)
        if (!reach.inputs().variables[variable].contains(now.values[variable]))
            feats.beyond_bounds = formula_variables()[variable].name;
    using enum Counter;
    for (const Counter counter : {got, left, since, on, entered})
        for (int kind = 0; kind < (counts_tiles(counter) ? rules.tile_count() : rules.kind_count()); ++kind)
            if (!reach.inputs()[{counter, kind}].contains(now[{counter, kind}]))
                feats.beyond_bounds = formula_counters()[static_cast<int>(counter)].name;
}

void note_feats(const Rules& rules, const Reach& reach, const Game& game, const Snake& snake, Feats& feats) {
    const Level& level = rules.level();
    note_formulas(rules, reach, game, snake, feats);
    for (const auto& [key, goal, value] :
         {std::tuple<const char*, std::optional<int>, std::int64_t>{"eaten", level.goal_eaten, snake.eaten},
          {"score", level.goal_score, snake.score},
          {"length", level.goal_length, snake.length()},
          {"survive_ms", level.survive_ms, game.time_ms}})
        if (goal && value >= *goal) feats.goals.insert(key);
    feats.fills = feats.fills || game.cause == Cause::full;
}

void expect_no_false_claim(const Checks& checks, const Feats& feats) {
    for (const std::string& proof : checks.proofs.goals)
        for (const std::string& goal : feats.goals) EXPECT_FALSE(proof.starts_with("goal." + goal)) << proof;
    EXPECT_FALSE(feats.fills && !checks.proofs.filling.empty()) << checks.proofs.filling;
    for (const Cell cell : feats.entered)
        EXPECT_NE(checks.survey.terrain[cell], Terrain::unreachable) << cell;
    EXPECT_EQ(feats.beyond_bounds, "");
    for (const ShutTile& tile : checks.proofs.shut_tiles)
        EXPECT_FALSE(has(feats.opened, tile.kind)) << tile.proof;
}

/// Tries every key on every tick, breadth first, until no new state turns up or there are too many.
void search_all(const Rules& rules, std::uint64_t seed, Feats& feats) {
    constexpr std::size_t most_states = 3000;
    std::deque<Game> open{new_game(rules, seed)};
    std::unordered_set<std::uint64_t> seen;
    const Reach reach(rules);
    note_formulas(rules, reach, open.front(), open.front().player(), feats);
    for (; !open.empty() && seen.size() < most_states; open.pop_front()) {
        feats.entered.insert(open.front().player_head());
        for (const int quarters : {-1, 0, 1}) {
            Game game = open.front();
            step(rules, game, turned(game.player().heading, quarters));
            if (game.status == Status::lost && game.cause != Cause::time && game.cause != Cause::rule)
                continue;
            note_feats(rules, reach, game, game.player(), feats);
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
        // Chance alone seldom puts a time limit before a time to survive.
        if (seed % 100 == 0) level = with(level, {"goal.survive_ms=1500", "goal.time_limit_ms=600"});
        const Rules rules(level);
        const Checks checks = check_level(rules);
        if (checks.proofs.goals.empty() && checks.proofs.filling.empty() && checks.survey.unreachable == 0 &&
            checks.proofs.shut_tiles.empty())
            continue;
        Feats feats;
        for (std::uint64_t game = 1; game <= 3; ++game) search_all(rules, game, feats);

        SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + level_text(level));
        expect_no_false_claim(checks, feats);
        std::vector<std::string> claims = checks.proofs.goals;
        for (const ShutTile& tile : checks.proofs.shut_tiles) claims.push_back(tile.proof);
        if (!feats.exhaustive) continue;
        for (const char* kind :
             {"too few items", "too few cells", "allows only", "comes first", "parity", "dead ends",
              "nothing grows", "never opens", "lies behind it", "goal.when cannot", "is out of reach",
              "can never be picked up", "within reach takes"})
            confirmed[kind] +=
                checks.proofs.filling.contains(kind) ||
                        std::ranges::any_of(claims,
                                            [&](const std::string& proof) { return proof.contains(kind); })
                    ? 1
                    : 0;
    }
    for (const auto& [kind, count] : confirmed) EXPECT_GE(count, 5) << kind;
    EXPECT_EQ(confirmed.size(), 13U);
}

// All keys of all snakes are too many, so these are random ones.
TEST(Proofs, NoGameWithRivalsDoesWhatIsSaidToBeImpossible) {
    int claims = 0;
    for (std::uint64_t seed = 0; seed < levels_to_try(400) && !HasFailure(); ++seed) {
        Random random(seed);
        Level level = random_level_of_size(random, 3, 6);
        if (seed % 2 == 0) level = with_random_mechanics(std::move(level), random);
        level = with_random_rivals(std::move(level), random);
        const Rules rules(level);
        const Checks checks = check_level(rules);
        const Reach reach(rules);
        Feats feats;
        bool won = false;
        for (int round = 0; round < 12; ++round) {
            Game game = new_game(rules, round);
            for (int tick = 0; tick < 40 && game.playing(); ++tick) {
                step(rules, game, random_keys(rules, game, random));
                for (const Snake& snake : game.snakes) {
                    if (snake.alive()) feats.entered.insert(game.head_of(snake));
                    if (snake.alive() && rules.is_human(game.number_of(snake)))
                        note_feats(rules, reach, game, snake, feats);
                }
            }
            won = won || game.status == Status::won;
        }
        SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + level_text(level));
        expect_no_false_claim(checks, feats);
        EXPECT_FALSE(won && !why_unwinnable(checks.proofs).empty());
        claims += static_cast<int>(checks.proofs.goals.size() + checks.proofs.shut_tiles.size());
    }
    EXPECT_GT(claims, 40);
}

/// Over `length` and `since(food)`.
std::string random_bounded_formula(Random& random, int depth) {
    const auto one_of = [&](std::initializer_list<const char*> list) {
        return std::string(list.begin()[random.below(static_cast<int>(list.size()))]);
    };
    if (depth == 0) return one_of({"length", "since(food)", "0", "1", "2.5", "(-3)"});
    const std::string a = random_bounded_formula(random, random.below(depth));
    const std::string b = random_bounded_formula(random, depth - 1);
    switch (random.below(8)) {
        case 0:
            return one_of({"floor(", "ceil(", "round(", "abs(", "sqrt(", "log(", "exp(", "(-", "(!"}) + b +
                   ")";
        case 1: return one_of({"min(", "max("}) + a + ", " + b + ")";
        case 2: return "(" + a + " ? " + b + " : " + random_bounded_formula(random, 0) + ")";
        default:
            return "(" + a +
                   one_of({"+", "-", "*", "/", "%", "^", "<", "<=", "==", "!=", ">=", ">", "&&", "||"}) + b +
                   ")";
    }
}

TEST(Proofs, AFormulaStaysWithinItsBounds) {
    const Level level;
    int narrow = 0;
    for (std::uint64_t seed = 0; seed < 20'000 && !HasFailure(); ++seed) {
        Random random(seed);
        const std::string text = random_bounded_formula(random, 3);
        const FormulaTree tree = must(resolved_tree(text, level));
        InputBounds inputs;
        const double least = random.below(5) - 2;
        const Bounds length = inputs[Variable::length] = {least, least + random.below(4)};
        inputs[{Counter::since, 0}] = {random.below(2) == 0 ? 0 : Bounds::infinity, Bounds::infinity};
        const Bounds bounds = bounds_of(tree, inputs);
        narrow += bounds.is_finite() ? 1 : 0;
        for (int halves = 0; length.contains(least + halves / 2.0); ++halves)
            for (const double since : {0.0, 0.3, 7.0, Bounds::infinity}) {
                if (!inputs[{Counter::since, 0}].contains(since)) continue;
                const double value =
                    value_at(tree, static_cast<int>(tree.size()) - 1,
                             {{least + halves / 2.0}, &since, [](const void* held, CounterUse) {
                                  return *static_cast<const double*>(held);
                              }});
                EXPECT_TRUE(std::isnan(value) ? bounds.may_be_nan : bounds.contains(value))
                    << text << " gave " << value;
            }
    }
    EXPECT_GT(narrow, 10'000);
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
