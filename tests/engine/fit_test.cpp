#include <gmock/gmock.h>

#include <cmath>
#include <numbers>

#include "engine/analysis/fit_report.hpp"
#include "engine/analysis/least_squares.hpp"
#include "engine/analysis/player_file.hpp"
#include "engine/base/random.hpp"
#include "engine/formats/key_script.hpp"
#include "engine/formats/replay_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

Recording game_of(const Level& level, const Skill& skill, std::uint64_t seed) {
    const Rules rules(level);
    Recording game = record_game(rules, must(BotMaker::prepare(rules, {.skill = skill})), seed);
    game.player = person;
    return game;
}

Recording scripted_game(const Level& level, std::string_view keys) {
    Recording game{.level = level, .player = std::string(person)};
    for (const std::vector<Press>& presses : must(parse_key_script(keys))) game.add_tick(presses);
    return game;
}

Level small_field(int tick_ms) {
    return with(sized(14, 12), {"goal.eaten=12", "speed.tick_ms=" + std::to_string(tick_ms)});
}

TEST(LeastSquares, FindsAMinimumAlongACurvedValleyAndOnABound) {
    const Residuals valley = [](const Vector& at) { return Vector{10 * (at[1] - at[0] * at[0]), 1 - at[0]}; };
    const auto near = [](double value) { return testing::DoubleNear(value, 0.02); };
    EXPECT_THAT(least_squares(valley, {-1, 1}, std::array{Range{-2, 2}, Range{-2, 2}}),
                testing::ElementsAre(near(1), near(1)));
    EXPECT_THAT(least_squares(valley, {0, 1}, std::array{Range{-2, 0.5}, Range{-2, 2}}),
                testing::ElementsAre(near(0.5), near(0.25)));
    EXPECT_THAT(Cholesky(precision_at(valley, {1, 1})).inverse_diagonal(),
                testing::ElementsAre(near(1), near(4.01)));
    EXPECT_THAT(Cholesky(precision_at(valley, {1, 1})).log_determinant(), near(std::log(100.0)));
}

TEST(PlayCounting, ALateTurnIsAMissAndItsCorrectionIsTimed) {
    const Level level = with(drawn("..@..... ........ ........ ........ ........",
                                   "[[item]]\nname = 'x'\ngrow = 1\nat = [[4, 3], [7, 4]]"),
                             {"speed.tick_ms=300", "goal.eaten=5"});
    ObservedRuns observed;
    // Past the food's column, down beside it, back to it, and on into the wall.
    must(observed.add(scripted_game(level, ",,,D@30,,,L,,,,,")));
    const ObservedRuns::Run& run = observed.runs.at(0);
    const auto is = [](double count, double chances) { return testing::FieldsAre(count, chances); };
    EXPECT_THAT(run.counts[Rate::misses], is(1, 2));
    EXPECT_THAT(run.counts[Rate::near_miss_by_one], is(1, 2));
    EXPECT_THAT(run.counts[Rate::late_misses], is(1, 1));
    EXPECT_THAT(run.counts[Rate::time_to_correct], is(9, 1));
    EXPECT_THAT(run.counts[Rate::gap_under_550_ms], is(0, 1));
    EXPECT_THAT(run.counts[Rate::detour], is(7, 5));
    EXPECT_THAT(run.counts[Rate::crashes], is(1, 12));
    EXPECT_THAT(run.counts[Rate::wins], is(0, 1));
    EXPECT_THAT(run.key_times, testing::ElementsAre(testing::FieldsAre(30, 300)));
}

TEST(PlayCounting, ACrashWithNoMoveLeftIsATrapping) {
    ObservedRuns observed;
    must(observed.add(scripted_game(drawn("...## ..@.# ...##", no_food), ",")));
    EXPECT_EQ(observed.runs.at(0).counts[Rate::trappings].count, 1);
    EXPECT_EQ(observed.runs.at(0).counts[Rate::crashes].count, 0);
}

TEST(Fitting, ThirtyGamesOfAnOddPlayerPredictItsWinRateOnOtherLevels) {
    Skill odd = usual_skill(BotKind::regular);
    odd.reaction_ms = 150;
    odd.timing_error_ms = 75;
    ObservedRuns observed;
    for (int seed = 1; seed <= 30; ++seed)
        must(observed.add(game_of(small_field(seed % 3 == 0 ? 110 : 170), odd, seed)));
    const Fit fit = must(fit_player(observed, {.effort = 0.2}));
    EXPECT_EQ(std::tuple(fit.runs, fit.levels, fit.left_out, fit.checks.size()), std::tuple(30, 2, 7, 5U));
    EXPECT_THAT(fit_warning(fit), testing::AnyOf("", testing::StartsWith("Mostly assumed: Key gap.")));
    EXPECT_NEAR(fit.skill.reaction_ms, 150, 50);
    EXPECT_NEAR(fit.skill.timing_error_ms, 75, 10);
    for (const Level& other : {with(small_field(140), {"board.walls=wrap"}),
                               with(sized(20, 8), {"goal.eaten=6", "speed.tick_ms=200"})}) {
        const auto win_rate = [rules = Rules(other)](const Skill& skill) {
            return summarise(must(run_batch(rules, {.bot = {.skill = skill}, .games = 500})).outcomes)
                .win_rate();
        };
        EXPECT_NEAR(win_rate(fit.skill), win_rate(odd), 0.07);
    }
}

TEST(Fitting, TheRunsThatAreLeftOutShowWhenTheyAreAnotherPlayers) {
    ObservedRuns observed;
    for (int number = 1; number <= 24; ++number)
        must(observed.add(game_of(small_field(90),
                                  usual_skill(number % 4 == 0 ? BotKind::expert : BotKind::novice), number)));
    Fit fit = must(fit_player(observed, {.effort = 0.1}));
    EXPECT_GT(fit.checks.at(1).observed, fit.checks.at(1).interval.max);
    fit.foods = enough_foods;
    EXPECT_THAT(fit_warning(fit), testing::HasSubstr("do not go as predicted"));
}

TEST(Fitting, OnSlowTicksKeyTimesAreOnlyAnUpperBoundOnTheTimingError) {
    const auto fitted_error = [](const std::function<double(double)>& moment_of) {
        ObservedRuns observed;
        Random random(1);
        for (int seed = 1; seed <= 8; ++seed) {
            Recording game = game_of(small_field(600), usual_skill(BotKind::regular), seed);
            for (Press& press : game.presses)
                press.after_ms = static_cast<std::int16_t>(moment_of(random.fraction()));
            must(observed.add(game));
        }
        return must(fit_player(observed, {.effort = 0.05})).skill.timing_error_ms;
    };
    const int untimed = fitted_error([](double) { return Press::at_tick_end; });
    EXPECT_GT(untimed, 25);
    EXPECT_NEAR(fitted_error([](double lot) { return 600 * lot; }), untimed, 3) << "anywhere in the tick";
    EXPECT_LE(fitted_error([](double lot) { return 280 + 40 * lot; }), 23) << "a deviation of 12 ms";
}

TEST(Fitting, UnfinishedRunsDoNotBiasTheCheckOfWholeGames) {
    const Level level = small_field(110);
    const Skill skill = usual_skill(BotKind::regular);
    const Summary truth = simulate(level, BotKind::regular, 500);
    const auto fit_with = [&](int finished_in_three) {
        ObservedRuns observed;
        for (int seed = 0; seed < 100; ++seed) {
            Recording game = game_of(level, skill, seed);
            if (seed % 3 >= finished_in_three) game.cut_after(std::min<Tick>(game.ticks, 90));
            must(observed.add(game));
        }
        return must(fit_player(observed, {.effort = 0.1}));
    };
    const Fit fit = fit_with(1);
    const Fit::Check& wins = fit.checks.at(0);
    EXPECT_NEAR(wins.predicted, truth.win_rate(), 0.08);
    EXPECT_NEAR(wins.observed, truth.win_rate(), 0.15);
    EXPECT_THAT(check_note(fit), testing::HasSubstr("finished runs only"));

    const Fit all_cut = fit_with(0);
    EXPECT_EQ(all_cut.checks.at(0).rate, Rate::moves_a_food);
    EXPECT_THAT(check_note(all_cut), testing::HasSubstr("Too few of these were finished"));
}

TEST(Fitting, ItWarnsOfAnAssumedParameterThatDecidesWinRates) {
    Fit fit{.runs = enough_runs, .foods = enough_foods};
    EXPECT_THAT(fit_warning(fit), testing::StartsWith("Mostly assumed: Reaction, Timing error, Key gap."));
    for (const int parameter : {0, 1, 4}) fit.parameters[parameter].measured = true;
    EXPECT_EQ(fit_warning(fit), "");
}

TEST(Fitting, FewRunsGiveAPlayerAndAWarningWhateverTheThreadsAndAStopGivesNone) {
    ObservedRuns observed;
    EXPECT_FALSE(fit_player(observed));
    must(observed.add(scripted_game(small_field(100), "U,,")));
    must(observed.add(game_of(small_field(100), usual_skill(BotKind::regular), 1)));
    const Fit fit = must(fit_player(observed, {.threads = 1, .effort = 0.02}));
    EXPECT_THAT(fit.checks, testing::IsEmpty());
    const std::string text = fitted_player_text(fit);
    EXPECT_THAT(text, testing::HasSubstr("# Too few runs"));
    EXPECT_EQ(must(parse_player(text)), fit.skill);
    EXPECT_EQ(fitted_player_text(must(fit_player(observed, {.threads = 3, .effort = 0.02}))), text);

    const std::stop_source stop;
    EXPECT_FALSE(
        fit_player(observed, {.threads = 1}, stop.get_token(), [&](double) { stop.request_stop(); }));
}

TEST(Fitting, EachRunThatIsSkippedHasItsReason) {
    const Scratch folder;
    const Level level = small_field(100);
    const auto save = [&](const std::string& name, Recording game, std::string_view player = person) {
        game.player = player;
        return folder.write(name + ".replay", replay_text(game));
    };
    const Path bot = save("bot", scripted_game(level, "U,R"), "regular");
    save("good", scripted_game(level, "U,"));
    save("good2", scripted_game(level, "U,"));
    save("old", scripted_game(level, "D,"), "");
    const Path helped = save("helped", scripted_game(level, "D,R"), assisted_person);
    save("puzzle", scripted_game(with(sized(9, 9), {"input.turn_based=true"}), "U"));
    folder.write("torn.replay", folder.read("good.replay").substr(0, 60));
    std::string forged = folder.read("old.replay");
    folder.write("forged.replay", forged.replace(forged.find("1D"), 2, "1U"));

    const ObservedRuns observed = must(read_runs(std::array{folder.path()}));
    EXPECT_EQ(observed.runs.size(), 2);
    const auto skips = [](const std::string& name, const std::string& reason) {
        return testing::FieldsAre(testing::EndsWith(name + ".replay"), testing::StartsWith(reason));
    };
    EXPECT_THAT(observed.skipped,
                testing::UnorderedElementsAre(skips("bot", "a bot's"), skips("good2", "a copy"),
                                              skips("helped", "assisted"), skips("puzzle", "turn-based"),
                                              skips("torn", "damaged"), skips("forged", "damaged")));
    EXPECT_EQ(must(read_runs(std::array{bot, helped})).runs.size(), 1);
    EXPECT_EQ(must(read_runs(std::array{helped}, true)).runs.size(), 1);
    EXPECT_THAT(error_of(read_runs(std::array{folder.path() / "none"})),
                testing::HasSubstr("none: cannot open it"));
}

}  // namespace
}  // namespace snakelab
