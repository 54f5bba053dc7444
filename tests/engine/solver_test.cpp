#include <gmock/gmock.h>

#include <unordered_map>

#include "engine/analysis/unneeded.hpp"
#include "engine/analysis/winnable.hpp"
#include "engine/bots/solver_states.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/game/step.hpp"
#include "engine/level/validate.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/random_levels.hpp"

namespace snakelab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// What a search over whole games has found out.
struct PlainSearch {
    bool won = false;
    bool exhausted = false;
    Tick least_moves = 1;
};

/// Told from the level's text, so that it shares nothing with the solver's own reading.
bool may_read_a_clock(const Level& level) {
    const std::string text = level_text(level);
    return std::ranges::any_of(
        std::array{"moves %", "moves >", "moves /", "moves -", "seconds", "since", "per_minute", "quota",
                   "lifetime", "every", "survive", "time_limit"},
        [&](const char* word) { return text.contains(word); });
}

/// Breadth first over copies of the game, with every key and with none. Two games are one only if they are
/// equal, but for their clocks in a level that names none.
PlainSearch search_plainly(const Rules& rules, std::uint64_t seed, std::size_t most_games) {
    const bool timeless = !may_read_a_clock(rules.level());
    std::unordered_multimap<std::uint64_t, Game> seen;
    std::vector<const Game*> layer{&seen.emplace(0, new_game(rules, seed))->second};
    PlainSearch found;
    for (Game game; !layer.empty() && seen.size() < most_games; ++found.least_moves) {
        for (const Game* parent : std::exchange(layer, {})) {
            for (int key = 0; key <= 4; ++key) {
                game = *parent;
                const std::array press{Press{all_headings[key % 4]}};
                step(rules, game, std::span(press).first(key < 4 ? 1 : 0));
                found.won = game.status == Status::won;
                if (found.won) return found;
                if (!game.playing() || game.tick == parent->tick) continue;
                if (timeless) {
                    game.tick = game.time_ms = game.wake_ms = 0;
                    for (Supply& supply : game.supplies) supply.got_at_ms = 0;
                }
                const std::uint64_t hash = checksum(game);
                const auto [first, last] = seen.equal_range(hash);
                if (std::none_of(first, last, [&](const auto& other) { return other.second == game; }))
                    layer.push_back(&seen.emplace(hash, game)->second);
            }
        }
    }
    found.exhausted = layer.empty();
    return found;
}

/// Random levels are mostly won at once or never, so half of these get an exit, and some a rule about the
/// clock.
Level random_puzzle(Random& random, int largest) {
    const Level plain = with_random_mechanics(random_level_of_size(random, 3, largest), random);
    Level level = plain;
    level.turn_based = random.below(2) == 0;
    if (random.below(2) == 0) {
        level.map.edit([&](Tiles& tiles) {
            tiles[{random.below(level.width()), random.below(level.height())}] =
                tile_of_kind(static_cast<int>(level.tile_kinds.size()));
        });
        level.tile_kinds.push_back({.name = "exit", .letter = "X"});
        level.goal_when = level.goal_when.empty() ? "on(exit)" : "on(exit) && " + level.goal_when;
        level.goal_eaten = level.goal_score = level.goal_length = level.survive_ms = std::nullopt;
    }
    constexpr std::array clocks{
        "floor(moves / 3) % 2",       "(moves - 2) % 5 > 1", "seconds % 1.5 < 0.75",
        "seconds % 2 > 0.3",          "2 < seconds / 2 - 1", "round(seconds / 0.5) % 3",
        "floor(moves / 2) % 2.5 > 1", "min(eaten, 2) != 1",  "since(food) % 2 < 1",
        "ceil(since(food)) > 2",      "!got(food)",          "speed > 3"};
    if (!level.tile_kinds.empty() && random.below(3) == 0)
        level.tile_kinds[0].solid = clocks[random.below(clocks.size())];
    return validate(level) ? level : plain;
}

void expect_to_win(const Rules& rules, const Solution& solution) {
    const Recording recording = recording_of(rules.level(), solution);
    Playback playback(recording);
    while (playback.advance()) {
    }
    EXPECT_EQ(playback.game().status, Status::won);
    EXPECT_EQ(playback.game().tick, solution.moves());
}

TEST(Solver, AgreesWithAPlainSearchOverWholeGames) {
    int long_wins = 0;
    int proofs = 0;
    const std::uint64_t levels = levels_to_try(3000);
    for (std::uint64_t seed = 0; seed < levels && !HasFailure(); ++seed) {
        Random random(seed);
        const Rules rules(random_puzzle(random, 5));
        SCOPED_TRACE("seed " + std::to_string(seed) + ":\n" + level_text(rules.level()));
        const PlainSearch plain = search_plainly(rules, seed, 500);
        const Tick depth = plain.won || plain.exhausted ? never : plain.least_moves + 1;
        const WinSearch search = search_for_win(rules, seed, {.moves = depth});
        if (plain.exhausted) {
            EXPECT_EQ(search.end, SearchEnd::exhausted);
            proofs += search.states >= 10 ? 1 : 0;
        } else if (plain.won) {
            EXPECT_EQ(search.end, SearchEnd::won);
            EXPECT_EQ(std::ssize(search.keys), plain.least_moves);
            long_wins += plain.least_moves >= 4 ? 1 : 0;
        }
        if (search.end != SearchEnd::won) continue;
        EXPECT_GE(std::ssize(search.keys), plain.least_moves);
        EXPECT_EQ(why_unwinnable(find_proofs(rules, survey(rules.board(), rules.level()))), "");
        expect_to_win(rules, {.seed = seed, .search = search});
    }
    EXPECT_GE(long_wins, levels / 20);
    EXPECT_GE(proofs, levels / 50);
    RecordProperty("long_wins", long_wins);
    RecordProperty("proofs", proofs);
}

/// All that can be seen of a game.
auto sight_of(const Game& game) {
    std::vector<Square> squares = game.squares;
    for (const Item& item : game.items)
        squares[item.cell] = (squares[item.cell] & ~square::count) | item.kind;
    std::vector<int> counts{game.free, game.player().growth, game.self_collision ? 1 : 0};
    for (const TileCounts tile : game.tile_counts) counts.push_back(tile.on);
    for (const Supply& supply : game.supplies) counts.push_back(supply.on_board);
    return std::tuple(game.cause, game.player().body, game.player().heading, squares, game.tiles, game.solid,
                      counts);
}

// A search sees only the first few moves of a level. This goes on for long enough that counts are folded.
TEST(Solver, AGameThatIsPackedOnEveryTickPlaysLikeOneThatIsNot) {
    for (std::uint64_t seed = 0; seed < levels_to_try(1000) && !HasFailure(); ++seed) {
        Random random(seed);
        const Rules rules(random_puzzle(random, 9));
        Allowance allowance{usual_search_bytes};
        StateCodec codec(rules, seed, allowance);
        std::vector<std::tuple<Game, std::vector<std::uint64_t>, bool>> past;
        const auto keep = [&](const Game& game) {
            const Code code = codec.pack().value();
            past.emplace_back(game, std::vector(code.begin(), code.end()), codec.is_calm());
        };
        keep(codec.game());
        for (int tick = 0; tick < 150 && !HasFailure(); ++tick) {
            const int back =
                random.below(8) == 0 ? random.below(std::min(static_cast<int>(past.size()), 12)) : 0;
            auto [game, code, calm] = past.rbegin()[back];
            codec.unpack(code, calm);
            if (random.below(2) == 0) {
                const Tick before = codec.game().tick;
                step(rules, codec.game(), all_headings[random.below(4)]);
                if (codec.game().playing()) std::ignore = codec.pack();
                if (codec.game().tick != before) codec.undo(code);
            }
            const Heading key = turned(game.player().heading, random.below(3) - 1);
            step(rules, game, key);
            step(rules, codec.game(), key);
            EXPECT_TRUE(sight_of(codec.game()) == sight_of(game))
                << "seed " << seed << ", tick " << game.tick << ":\n"
                << level_text(rules.level());
            if (game.playing()) keep(game);
        }
    }
}

TEST(Solver, CodesWithOneHashStayApart) {
    Allowance allowance{usual_search_bytes};
    CodeTable table(allowance);
    for (int round = 0; round < 2; ++round)
        for (std::uint64_t i = 0; i < 100; ++i) {
            std::vector<std::uint64_t> code(1 + i / 40, 1);
            code.back() = (i + 1) << i % 50;
            EXPECT_EQ(table.add(code, 7), i);
        }
}

constexpr std::string_view puzzle_keys = R"(
[input]
turn_based = true
[goal]
when = "on(exit) > 0"
[[tile]]
name = "exit"
letter = "E"
[[tile]]
name = "door"
letter = "D"
solid = "got(key) == 0"
[[item]]
name = "key"
)";

Level door_puzzle(std::string_view rows, std::string_view more) {
    return with(drawn(rows, std::string(puzzle_keys) + std::string(more)), {"snake.length=1"});
}

TEST(Solver, FetchesTheKeyOrProvesThatItIsBehindItsDoor) {
    const Solution solved = solve(Rules(door_puzzle("@.D.E ..#..", "at = [[0, 1]]")), 1);
    EXPECT_EQ(describe(solved), "Solved in 6 moves, the fewest possible");
    const Rules locked(door_puzzle("@.D.E ..#..", "at = [[3, 1]]"));
    EXPECT_EQ(search_for_win(locked, 1).end, SearchEnd::exhausted);
    EXPECT_EQ(can_be_won(locked, check_level(locked)).answer, Answer::no);
}

TEST(Solver, LeavesOutWhatNoRuleReads) {
    const auto states = [](std::initializer_list<std::string> settings, std::string_view more = "") {
        const WinSearch search =
            search_for_win(Rules(with(door_puzzle("@..#E ...#D ...#.", more), settings)), 1);
        EXPECT_EQ(search.end, SearchEnd::exhausted);
        return search.states;
    };
    // The 24 moves between the room's cells, and the start.
    EXPECT_EQ(states({"speed.tick_ms=100 + moves + seconds"}), 25);
    EXPECT_EQ(states({"tile.door.solid=moves % 3 == 0"}), 3 * 24 + 1);
    EXPECT_LE(states({"tile.door.solid=seconds % 3 < 1.5"}), 10 * 24 + 1);
    EXPECT_LE(states({"tile.door.solid=since(key) > 2"}, "at = [[1, 1]]"), 10 * 24);
    const std::string boxes = "[[item]]\nname = 'a'\npush = true\nat = [[1, 0], [1, 1]]\n";
    const std::string two_kinds =
        "[[item]]\nname = 'a'\npush = true\nat = [[1, 0]]\n[[item]]\nname = 'b'\npush = true\nat = [[1, 1]]";
    EXPECT_LT(states({"board.walls=wrap-y"}, boxes), states({"board.walls=wrap-y"}, two_kinds));
}

TEST(Solver, GivesUpAtALimitAndSaysWhatItHasShown) {
    const Rules rules(with(sized(30, 30), {"goal.eaten=50", "goal.par=3"}));
    const Solution full = solve(rules, 1, 100'000);
    EXPECT_EQ(full.result, Solvable::gave_up);
    EXPECT_LE(full.search.bytes, 100'000U);
    EXPECT_THAT(describe(full),
                testing::MatchesRegex("Gave up with seed 1: out of memory.*no win has fewer than.*"));
    EXPECT_EQ(judge_par(rules.level(), full).value().text, "Par 3 cannot be reached with seed 1");
    const std::stop_source stop;
    stop.request_stop();
    EXPECT_EQ(solve(rules, 1, usual_search_bytes, stop.get_token()).search.end, SearchEnd::stopped);
}

TEST(Solver, ClaimsNoProofWhereAnEarlyKeyOrAnotherSeedMayWin) {
    const Level hurried =
        with(door_puzzle("@...E .....", ""),
             {"input.turn_based=false", "input.step_on_key=true", "goal.time_limit_ms=500"});
    ASSERT_EQ(Match(hurried).keys("R@9,R@9,R@9,R@9").game.status, Status::won);
    EXPECT_EQ(solve(Rules(hurried), 1).result, Solvable::gave_up);
    EXPECT_EQ(solve(Rules(with(hurried, {"input.step_on_key=false"})), 1).result, Solvable::impossible);

    const Rules lucky(with(door_puzzle("@...D ....E ..... .....", "keep = 1\ntotal = 1"),
                           {"goal.when=got(key) && moves == 1", "goal.lose_when=true"}));
    std::set<Solvable> results;
    for (std::uint64_t seed = 1; seed < 60; ++seed) results.insert(solve(lucky, seed).result);
    EXPECT_THAT(results, ElementsAre(Solvable::solved, Solvable::impossible));
    EXPECT_NE(can_be_won(lucky, check_level(lucky)).answer, Answer::no);
}

TEST(Solver, ListsWhatIsNeitherTouchedNorInTheWay) {
    const Rules rules(door_puzzle("@...E ..... ##### DD...", R"(at = [[4, 3]]
[[item]]
name = "mine"
fatal = true
at = [[2, 0], [2, 3]]
[[item]]
name = "coin"
at = [[2, 1]]
[[item]]
name = "patrol"
paths = [[[0, 3], [1, 3]]]
[[portal]]
from = [3, 3]
to = [0, 3]
)"));
    std::vector<std::string> listed;
    for (const Unneeded& thing : find_unneeded(rules, solve(rules, 1))) {
        EXPECT_TRUE(thing.keeps_fewest_moves);
        listed.push_back(describe(thing));
    }
    EXPECT_THAT(listed, ElementsAre("key at [4, 3]", "mine at [2, 3]", "patrol walking from [0, 3]",
                                    "portal 1 at [3, 3]", "door, 2 cells from [0, 3]"));

    // The solution never touches this key, but the goal counts it.
    const Rules counting(
        with(door_puzzle("@...E .....", "at = [[0, 1]]"), {"goal.when=on(exit) && left(key) == 1"}));
    EXPECT_THAT(find_unneeded(counting, solve(counting, 1)), testing::IsEmpty());
}

TEST(Solver, AWalkerPassesOnlyOneOtherInATick) {
    // Were it otherwise, the order of the items would be part of a state.
    std::set<std::string> pictures;
    for (std::array<std::string, 3> kinds{"'a'\npaths = [[[1, 0], [4, 0]]]",
                                          "'b'\npaths = [[[2, 0], [4, 0]]]",
                                          "'c'\npaths = [[[3, 0], [0, 0]]]"};
         ;) {
        std::string toml = "[snake]\nlength = 1";
        for (const std::string& kind : kinds) toml += "\n[[item]]\nname = " + kind;
        pictures.insert(Match(drawn("..... @....", toml)).ticks(1).picture());
        if (!std::ranges::next_permutation(kinds).found) break;
    }
    EXPECT_THAT(pictures, ElementsAre(HasSubstr(".acb.")));
}

}  // namespace

}  // namespace snakelab
