#include "engine/analysis/fit.hpp"

#include <atomic>
#include <cmath>
#include <map>
#include <numbers>
#include <thread>

#include "engine/analysis/batch.hpp"
#include "engine/analysis/skill_estimate.hpp"
#include "engine/base/random.hpp"
#include "engine/bots/aims.hpp"
#include "engine/bots/lineup.hpp"
#include "engine/game/start.hpp"

namespace snakelab {

// Indirect inference, by a local response surface. Each round plays trial games on the runs' own levels, each
// game with another skill from a box, and moves the box to the skill that `estimate_skill` finds from them.
// The box shrinks as far as the runs pin a parameter down. The model is only ever played, so the fit follows
// any change to it. The trial games' seeds have nothing to do with the runs', and their number comes from a
// count of ticks and never from a clock.
namespace {

using Runs = std::span<const ObservedRuns::Run>;

// Shares of the work. The rounds fit the runs that are not left out; then come the check, and a round for all
// runs.
constexpr std::array round_shares{0.04, 0.04, 0.05, 0.07, 0.1, 0.14, 0.2};
constexpr double check_share = 0.08;
constexpr double last_share = 0.28;
/// In ticks of a level without mechanics.
constexpr double fit_work = 8e6;
constexpr double most_trials = 14'000;

class Fitter {
public:
    Fitter(const ObservedRuns& observed, const FitPlan& plan, std::stop_token stop,
           const FitProgress& progress);

    void play_round(Runs runs, double share);
    std::vector<Fit::Check> check(Runs left_out);
    const SkillEstimate& estimate() const { return estimate_; }

private:
    /// A trial game in place of an observed run.
    struct Trial {
        const ObservedRuns::Run* run;
        Skill skill;
    };

    double cost_of(int level, double ticks) const;
    int games_for(double share) const;
    double draw_evenly() { return 2 * random_.fraction() - 1; }
    RateCounts play_one(const Trial& trial, std::uint64_t seed, Game& game) const;
    std::vector<TrialGame> play(std::span<const Trial> trials, double share);

    const ObservedRuns& observed_;
    const FitPlan& plan_;
    std::stop_token stop_;
    const FitProgress& progress_;
    Random random_;
    std::vector<Tick> most_ticks_;  ///< By level.
    Vector tick_costs_;
    double game_cost_ = 0;  ///< The mean of the latest games.
    double done_ = 0;
    SkillEstimate estimate_{point_of(usual_skill(BotKind::regular))};
    Vector reach_ = Vector(skill_parameters.size(), 0.28);  ///< From the middle of the box to its sides.
    std::vector<TrialGame> round_before_;
};

Fitter::Fitter(const ObservedRuns& observed, const FitPlan& plan, std::stop_token stop,
               const FitProgress& progress)
    : observed_(observed),
      plan_(plan),
      stop_(std::move(stop)),
      progress_(progress),
      random_(plan.seed ^ hash_text("fit")),
      most_ticks_(observed.levels.size()) {
    for (const ObservedRuns::PlayedLevel& level : observed.levels) {
        const double side = std::sqrt(level.rules.board().indexer().size());
        tick_costs_.push_back((has_mechanics(level.rules) ? 60 : 1) * (0.7 + side / 70) *
                              static_cast<double>(1 + 4 * level.rules.level().rivals.size()));
    }
    // A trial game in place of a finished run may last well beyond the longest run.
    for (const ObservedRuns::Run& run : observed.runs) {
        game_cost_ +=
            cost_of(run.level, static_cast<double>(run.ticks)) / static_cast<double>(observed.runs.size());
        most_ticks_[run.level] =
            std::max(most_ticks_[run.level], std::min(3 * run.ticks + 500, most_observed_ticks));
    }
}

double Fitter::cost_of(int level, double ticks) const {
    return ticks * tick_costs_[level] + observed_.levels[level].rules.board().indexer().size() / 30.0;
}

int Fitter::games_for(double share) const {
    constexpr int least_games = 30;
    return std::max(static_cast<int>(plan_.effort * share * std::min(fit_work / game_cost_, most_trials)),
                    least_games);
}

RateCounts Fitter::play_one(const Trial& trial, std::uint64_t seed, Game& game) const {
    const auto& [rules, maker] = observed_.levels[trial.run->level];
    const Tick most_ticks = trial.run->ended ? most_ticks_[trial.run->level] : trial.run->ticks;
    start(rules, game, {seed});
    Lineup bots(rules, maker.with_skill(trial.skill));
    bots.begin(game);
    PlayCounter counter(rules, game);
    while (player_is_in(game) && game.tick < most_ticks && !stop_.stop_requested()) {
        bots.play(game, 1);
        counter.note(game);
    }
    return counter.finish(game);
}

std::vector<TrialGame> Fitter::play(std::span<const Trial> trials, double share) {
    const std::uint64_t first_seed = random_.bits();
    std::vector<TrialGame> games(trials.size());
    std::atomic<std::size_t> taken = 0;
    const std::thread::id caller = std::this_thread::get_id();
    on_threads({.threads = plan_.threads}, static_cast<int>(trials.size()), [&] {
        const bool reports = std::this_thread::get_id() == caller;
        Game game;
        for (std::size_t i = taken++; i < trials.size() && !stop_.stop_requested(); i = taken++) {
            games[i] = {trials[i].run->level, point_of(trials[i].skill),
                        play_one(trials[i], first_seed + i, game)};
            if (reports && progress_ && i % 16 == 0)
                progress_(done_ + share * static_cast<double>(i) / static_cast<double>(trials.size()));
        }
    });
    done_ += share;
    game_cost_ = 0;
    for (const TrialGame& game : games)
        game_cost_ +=
            cost_of(game.level, game.counts[Rate::foods].chances) / static_cast<double>(games.size());
    return games;
}

void Fitter::play_round(Runs runs, double share) {
    std::vector<Trial> trials;
    std::vector<int> games_of_level(observed_.levels.size());
    const auto add_trial = [&](const ObservedRuns::Run& run) {
        SkillPoint point = estimate_.mean;
        for (std::size_t j = 0; j < point.size(); ++j) point[j] += reach_[j] * draw_evenly();
        trials.push_back({&run, skill_at(point)});
        ++games_of_level[run.level];
    };
    const std::size_t games = games_for(share);
    for (std::size_t i = 0; i < games; ++i) add_trial(runs[i * runs.size() / games]);
    for (const ObservedRuns::Run& run : runs)
        while (games_of_level[run.level] < 2) add_trial(run);

    std::vector<TrialGame> played = play(trials, share);
    if (stop_.stop_requested()) return;
    round_before_.insert(round_before_.end(), played.begin(), played.end());
    constexpr double highest = 1.3;
    std::vector<Range> bounds;
    bounds.reserve(reach_.size());
    for (std::size_t j = 0; j < reach_.size(); ++j)
        bounds.push_back(
            {std::max(estimate_.mean[j] - reach_[j], 0.0), std::min(estimate_.mean[j] + reach_[j], highest)});
    const SkillPoint before = estimate_.mean;
    estimate_ = estimate_skill(runs, round_before_, bounds);
    round_before_ = std::move(played);

    // A box that is a few deviations wide shows the slopes above the noise, and one that is still travelling
    // stays wide.
    const Vector deviations = estimate_.deviations();
    for (std::size_t j = 0; j < reach_.size(); ++j) {
        const double wanted =
            std::max({3 * deviations[j], 1.2 * std::abs(estimate_.mean[j] - before[j]), 0.06});
        reach_[j] = std::clamp(wanted, 0.65 * reach_[j], std::max(0.9 * reach_[j], 0.16));
    }
}

/// How much each run counts in a figure of whole games. People break off long games, so those that they
/// finish are too often early losses. So an unfinished run hands its weight to the longer runs of its level
/// (Kaplan and Meier's estimator). A level counts for nothing if much of its weight finds no such run.
Vector whole_game_weights(Runs runs) {
    constexpr double most_lost = 0.25;
    std::map<int, std::vector<std::size_t>> by_level;
    for (std::size_t i = 0; i < runs.size(); ++i) by_level[runs[i].level].push_back(i);
    Vector weights(runs.size());
    for (auto& [level, order] : by_level) {
        std::ranges::sort(order, {}, [&](std::size_t i) { return std::pair(runs[i].ticks, !runs[i].ended); });
        auto left = static_cast<double>(order.size());
        const double allowed_loss = most_lost * left;
        double weight_left = left;
        for (const std::size_t i : order) {
            if (runs[i].ended) weights[i] = weight_left / left;
            weight_left -= weights[i];
            --left;
        }
        if (weight_left > allowed_loss)
            for (const std::size_t i : order) weights[i] = 0;
    }
    return weights;
}

RateCounts weighted(RateCounts counts, double whole_game_weight) {
    for (const Rate rate : {Rate::wins, Rate::foods_a_game}) {
        counts[rate].count *= whole_game_weight;
        counts[rate].chances *= whole_game_weight;
    }
    return counts;
}

std::vector<Fit::Check> Fitter::check(Runs left_out) {
    constexpr std::size_t least_repeats = 39;
    const std::size_t repeats = std::max(games_for(check_share) / left_out.size(), least_repeats);
    const Cholesky precision(estimate_.precision);
    std::vector<Trial> trials;
    for (std::size_t repeat = 0; repeat < repeats; ++repeat) {
        // The sum of three even draws is nearly normal, with a variance of 1.
        Vector point(estimate_.mean.size());
        for (double& part : point)
            for (int draws = 0; draws < 3; ++draws) part += draw_evenly();
        point = precision.coloured(point);
        for (std::size_t j = 0; j < point.size(); ++j) point[j] += estimate_.best[j];
        for (const ObservedRuns::Run& run : left_out) trials.push_back({&run, skill_at(point)});
    }
    const std::vector<TrialGame> games = play(trials, check_share);
    const Vector weights = whole_game_weights(left_out);
    RateCounts observed;
    for (std::size_t i = 0; i < left_out.size(); ++i) observed += weighted(left_out[i].counts, weights[i]);
    RateCounts predicted;
    std::vector<RateCounts> repeated(repeats);
    for (std::size_t i = 0; i < games.size(); ++i) {
        const RateCounts counts = weighted(games[i].counts, weights[i % left_out.size()]);
        predicted += counts;
        repeated[i / left_out.size()] += counts;
    }

    const bool has_goal = std::ranges::any_of(left_out, [&](const ObservedRuns::Run& run) {
        return observed_.levels[run.level].rules.level().has_goal();
    });
    std::vector<Fit::Check> checks;
    for (const Rate rate :
         {Rate::wins, Rate::foods_a_game, Rate::moves_a_food, Rate::turns_a_food, Rate::misses}) {
        const auto value = [rate](const RateCounts& counts) {
            return counts[rate].count / counts[rate].chances;
        };
        Vector values;
        for (const RateCounts& counts : repeated)
            if (counts[rate].chances > 0) values.push_back(value(counts));
        if (values.empty() || observed[rate].chances == 0 || (rate == Rate::wins && !has_goal)) continue;
        std::ranges::sort(values);
        const std::size_t tail = std::max<std::size_t>((values.size() + 1) / 40, 1) - 1;
        checks.push_back(
            {rate, value(observed), value(predicted), {values[tail], values[values.size() - 1 - tail]}});
    }
    return checks;
}

void take_estimate(const SkillEstimate& estimate, Fit& fit) {
    fit.skill = skill_at(estimate.best);
    const Vector deviations = estimate.deviations();
    const auto moved = [&](double by) {
        SkillPoint point = estimate.mean;
        for (std::size_t j = 0; j < point.size(); ++j) point[j] += by * deviations[j];
        return skill_at(point);
    };
    const Skill low = moved(-2);
    const Skill high = moved(2);
    for (std::size_t j = 0; j < skill_parameters.size(); ++j) {
        const auto member = skill_parameters[j].member;
        fit.parameters[j] = {{static_cast<double>(std::min(low.*member, fit.skill.*member)),
                              static_cast<double>(std::max(high.*member, fit.skill.*member))},
                             deviations[j] < 0.6 * usual_deviation};
    }
}

}  // namespace

Result<Fit> fit_player(const ObservedRuns& observed, const FitPlan& plan, const std::stop_token& stop,
                       const FitProgress& progress) {
    if (observed.runs.empty()) return fail("there is no run to fit a player to");
    Fit fit{.runs = static_cast<int>(observed.runs.size()),
            .levels = static_cast<int>(observed.levels.size())};
    constexpr int most_left_out = 25;
    const int every = std::max(4, fit.runs / most_left_out);
    std::vector<ObservedRuns::Run> kept;
    std::vector<ObservedRuns::Run> left_out;
    for (int number = 1; const ObservedRuns::Run& run : observed.runs) {
        (number++ % every == 0 ? left_out : kept).push_back(run);
        fit.foods += static_cast<int>(run.counts[Rate::foods].count);
        fit.timed_keys += static_cast<int>(run.key_times.size());
    }
    fit.left_out = static_cast<int>(left_out.size());
    fit.finished_left_out = static_cast<int>(
        std::ranges::count_if(whole_game_weights(left_out), [](double weight) { return weight > 0; }));

    Fitter fitter(observed, plan, stop, progress);
    for (const double share : round_shares) fitter.play_round(kept, share);
    if (!left_out.empty() && !stop.stop_requested()) fit.checks = fitter.check(left_out);
    fitter.play_round(observed.runs, last_share);
    if (stop.stop_requested()) return fail("the fit was stopped");
    take_estimate(fitter.estimate(), fit);
    return fit;
}

}  // namespace snakelab
