#include "engine/analysis/target_search.hpp"

#include <fmt/core.h>

#include <cmath>
#include <deque>
#include <limits>
#include <map>
#include <set>
#include <utility>

#include "engine/analysis/checks.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

using Problems = std::map<std::string_view, int>;

Problems problems_of(const Level& level) {
    Problems problems;
    for (const Finding& finding : check_level(Rules(level)).findings)
        if (finding.is_problem) ++problems[finding.check];
    return problems;
}

bool has_no_more(const Level& level, const Problems& allowed) {
    return validate(level) && std::ranges::all_of(problems_of(level), [&](const auto& found) {
               return allowed.contains(found.first) && found.second <= allowed.at(found.first);
           });
}

/// The search within one series, for the step at which the win rate crosses the target. Step 0 is the
/// unchanged level.
class StepSearch {
public:
    StepSearch(const Series& series, const Trial& origin, const WinTarget& target, const Problems& allowed)
        : series_(&series), origin_(&origin), target_(&target), allowed_(&allowed) {
        // Past some step a change tends to break the level. Bisection finds that one without a game.
        for (int beyond = series.steps + 1, step = series.steps; step > last_; step = (last_ + beyond) / 2)
            (made(step) != nullptr ? last_ : beyond) = step;
    }

    const Series& series() const { return *series_; }

    /// The trial to play next, if the best step is not yet as clear as `games` games a step can make it.
    Trial* next(int games, bool climbs) {
        const std::optional<Ends> ends = crossing();
        if (Trial* wanted = ends ? narrowing(*ends, games) : scouting(); wanted != nullptr) return wanted;
        const int step = best_step();
        if (step == 0) return nullptr;
        if (at(step).summary.games < games) return made(step);
        return ends || !climbs ? nullptr : beside(step);
    }

    /// 0 for none. A step without a win may have made the level impossible, so it is never the best.
    int best_step() const {
        int best = 0;
        for (const int step : played())
            if (step > 0 && (rate(step) > 0 || target_->win_rate <= target_tolerance) &&
                (best == 0 || miss(at(step)) < miss(at(best))))
                best = step;
        return best;
    }

    const Variant& variant(int step) const { return at(step).variant; }

    /// Null if no step has been played with success.
    const Trial* best() const { return best_step() > 0 ? &at(best_step()) : nullptr; }

    /// How near it may yet come. A crossing with steps left in it can come all the way.
    double likely_miss() const {
        const std::optional<Ends> ends = crossing();
        if (ends && ends->second - ends->first > 1) return 0;
        return best() != nullptr ? std::max(miss(*best()) - margin_of(best()->summary) / 2, 0.0) : 1;
    }

    /// Lower is better. With few games, many a series crosses by luck alone, so one comes first only if some
    /// step has plainly moved the win rate, or none needs to.
    std::pair<bool, double> rank() const {
        const bool has_effect = std::ranges::any_of(played(), [&](int step) {
            const Range interval = at(step).summary.win_interval();
            return rate(0) < target_->win_rate ? interval.min > rate(0) : interval.max < rate(0);
        });
        return {!has_effect && !is_on_target(origin_->summary, *target_), likely_miss()};
    }

    /// Whether its best step is near the target, or nearer than the unchanged level on the same seeds.
    bool helps() const {
        if (best() == nullptr) return false;
        const std::size_t shared = std::min(best()->outcomes.size(), origin_->outcomes.size());
        return likely_miss() <= target_tolerance ||
               miss(*best()) < miss_of(summarise({origin_->outcomes.data(), shared}), *target_);
    }

    /// The step to try after `step` has missed on fresh seeds: where a straight line crosses the target,
    /// between it and the nearest step on the other side. `fresh` has the win rates on those seeds by step,
    /// and none of those steps comes again. 0 if there is none left on that side.
    int step_after_miss(int step, const std::map<int, double>& fresh) {
        std::map<int, double> rates = fresh;
        for (const int other : played()) rates.try_emplace(other, rate(other));
        const auto gap = [&](int other) { return rates.at(other) - target_->win_rate; };
        const auto is_across = [&](int other) {
            return rates.contains(other) && gap(other) * gap(step) <= 0;
        };
        const int way = is_across(0) ? -1 : 1;
        int end = step + way;
        while (end < last_ && !is_across(end)) end += way;
        if (end > last_) return 0;
        const double along = is_across(end) ? gap(step) / (gap(step) - gap(end)) : 0.5;
        for (int by = std::max(1, static_cast<int>(std::lround(along * std::abs(end - step)))); by > 0;
             --by) {
            const int other = step + way * by;
            if (other > 0 && !fresh.contains(other) && made(other) != nullptr) return other;
        }
        return 0;
    }

private:
    using Ends = std::pair<int, int>;

    double miss(const Trial& trial) const { return miss_of(trial.summary, *target_); }
    double rate(int step) const { return at(step).summary.win_rate(); }
    const Trial& at(int step) const { return step == 0 ? *origin_ : trials_.at(step); }

    /// Null where the step makes no good level.
    Trial* made(int step) {
        const auto [place, is_new] = trials_.try_emplace(step);
        Trial& trial = place->second;
        if (is_new) {
            std::optional<Variant> variant = series_->make(step);
            trial.failed = !variant || variant->level == origin_->variant.level ||
                           !has_no_more(variant->level, *allowed_);
            if (!trial.failed) trial.variant = std::move(*variant);
        }
        return trial.failed ? nullptr : &trial;
    }

    /// A good step that has had no game, near `wanted` and strictly between the ends.
    Trial* unplayed_near(int wanted, Ends ends) {
        for (const int step : {wanted, wanted - 1, wanted + 1, wanted - 2, wanted + 2}) {
            Trial* trial = step > ends.first && step < ends.second ? made(step) : nullptr;
            if (trial != nullptr && trial->outcomes.empty()) return trial;
        }
        return nullptr;
    }

    std::vector<int> played() const {
        std::vector<int> steps{0};
        for (const auto& [step, trial] : trials_)
            if (!trial.failed && !trial.outcomes.empty()) steps.push_back(step);
        return steps;
    }

    /// The first two played steps in a row between which the target lies.
    std::optional<Ends> crossing() const {
        const std::vector<int> steps = played();
        const auto first = std::ranges::adjacent_find(steps, [&](int a, int b) {
            return (rate(a) - target_->win_rate) * (rate(b) - target_->win_rate) <= 0;
        });
        return first != steps.end() ? std::optional(Ends(first[0], first[1])) : std::nullopt;
    }

    /// The largest step, and then two smaller ones, since more is not always more: slow enough, and the time
    /// runs out.
    Trial* scouting() {
        const auto ends_alike = [](const Outcome& a, const Outcome& b) {
            return a.status == b.status && a.ticks == b.ticks;
        };
        for (const int step : {last_, (last_ + 2) / 3, (last_ + 8) / 9}) {
            Trial* trial = step > 0 ? made(step) : nullptr;
            if (trial == nullptr) continue;
            if (trial->outcomes.empty()) return trial;
            if (std::ranges::mismatch(trial->outcomes, origin_->outcomes, ends_alike).in1 ==
                trial->outcomes.end())
                break;
        }
        return nullptr;
    }

    /// More games for an end that may be on the wrong side; else the step at which a straight line crosses.
    Trial* narrowing(Ends ends, int games) {
        const auto [low, high] = ends;
        const auto by_miss = [&](int step) { return miss(at(step)); };
        for (const int step :
             {std::ranges::min(low, high, {}, by_miss), std::ranges::max(high, low, {}, by_miss)}) {
            const Summary& summary = at(step).summary;
            if (step == 0 || by_miss(step) > margin_of(summary)) continue;
            if (summary.games < games) return made(step);
            if (by_miss(step) <= margin_of(summary) / 3) return nullptr;
        }
        const double rise = rate(high) - rate(low);
        const double along = rise != 0 ? std::clamp((target_->win_rate - rate(low)) / rise, 0.15, 0.85) : 0.5;
        return unplayed_near(static_cast<int>(std::lround(std::lerp(low, high, along))), ends);
    }

    /// With no crossing and the best step not the last, a better one may lie in the wider gap beside it.
    Trial* beside(int step) {
        const std::vector<int> steps = played();
        const auto place = std::ranges::find(steps, step);
        if (step == steps.back()) return nullptr;
        const Ends gap = step - place[-1] > place[1] - step ? Ends(place[-1], step) : Ends(step, place[1]);
        return gap.second - gap.first > std::max(1, last_ / 8)
                   ? unplayed_near((gap.first + gap.second) / 2, gap)
                   : nullptr;
    }

    const Series* series_;
    const Trial* origin_;
    const WinTarget* target_;
    const Problems* allowed_;
    int last_ = 0;
    std::map<int, Trial> trials_;
};

/// The costlier the games, the fewer series go into a round, and the fewer games each step gets.
struct Round {
    double work;  ///< As `Trial` counts it.
    int most_series;
    int least_games;  ///< Down to half of it, where games are costly.
    int usual_games;  ///< Series are dropped sooner than go below this.
    int most_games;
};
constexpr Round first_round{3e6, std::numeric_limits<int>::max(), 6, 6, 24};
constexpr std::array<Round, 2> later_rounds{{{4e6, 12, 24, 60, 120}, {8e6, 8, 80, 250, 800}}};
constexpr Round fresh_round{10e6, 6, 100, 400, std::numeric_limits<int>::max()};
/// That a series plays in a round.
constexpr double usual_steps = 2.5;
constexpr int least_series = 3;
constexpr int least_first_series = 8;
/// Of new series, after all of the first have missed.
constexpr Round further_round{6e6, 0, 40, 0, 200};
constexpr int most_retries = 4;
/// No retry begins after this much work.
constexpr double most_work = 50e6;
/// With these, a win rate is within 5 points of the truth 199 times in 200.
constexpr int usually_enough_games = 800;

/// What is left of a least number of games: less as they cost more, down to the share `lowest`.
int reduced(int games, double work_a_game, double lowest) {
    return static_cast<int>(games * std::clamp(costly_game / std::max(work_a_game, 1.0), lowest, 1.0));
}

/// `count` of them: the first half from the front, where the likeliest are, and the others evenly from the
/// rest.
std::vector<const Series*> sample_of(const std::vector<const Series*>& all, int count) {
    if (std::ssize(all) <= count) return all;
    const int front = count / 2;
    std::vector<const Series*> sample(all.begin(), all.begin() + front);
    for (int i = 1; i <= count - front; ++i)
        sample.push_back(all[front - 1 + i * (std::ssize(all) - front) / (count - front)]);
    return sample;
}

/// Successive halving (Karnin, Koren and Somekh, 2013) over noisy root searches. In each round every series
/// that is left looks for its crossing, all on the same seeds, and the less promising ones are dropped. The
/// next round has several times the games a step. What comes out on top has been lucky on those seeds, so the
/// figures that are offered come from fresh ones. Where those show that it misses, a step beside it is
/// tried, or new series like it. It takes some 40,000 games, and down to about 1,000 where they are costly.
class Halving {
public:
    Halving(const WinTarget& target, Trial origin, const Wanted& wanted, const std::stop_token& stop,
            const SearchProgress& progress)
        : target_(target),
          wanted_(wanted),
          origin_(std::move(origin)),
          allowed_(problems_of(origin_.variant.level)),
          stop_(stop),
          progress_(progress),
          most_cut_off_(0.03 + 2.0 * origin_.summary.cut_off / origin_.summary.games),
          enough_(enough_games(origin_, target)),
          before_{origin_.variant} {}

    Offers run(std::span<const Series> all) {
        std::vector<const Series*> possible;
        for (const Series& series : all)
            if (series.steps > 0) possible.push_back(&series);
        const auto tried =
            sample_of(possible, std::max(series_for(first_round, usual_steps), least_first_series));
        for (const Series* series : tried) begin_search(*series);
        play_round(first_round, false);
        for (const Round& round : later_rounds) {
            // The first round has too few games to show that a few blocks help.
            keep_best(series_for(round, usual_steps), &round == later_rounds.data());
            play_round(round, true);
        }
        keep_best(series_for(fresh_round, 1), false);
        fresh_games_ = games_for(fresh_round, static_cast<double>(searches_.size() + 1));
        confirm_searches();
        for (int retry = 0; retry < most_retries && spent_ < most_work; ++retry)
            if (!try_again()) break;
        top_up(true);

        Offers offers{.before = before(), .confirmed = true};
        for (const Candidate* candidate : ranked()) offers.list.push_back(offer_of(*candidate));
        if (tried.size() < possible.size())
            offers.report = fmt::format(" Games are costly here, so {} of {} sorts of change were tried.",
                                        tried.size(), possible.size());
        return offers;
    }

private:
    /// A step that is played on the fresh seeds.
    struct Candidate {
        StepSearch* search;
        int step;
        Trial trial;
    };

    void begin_search(const Series& series) {
        if (!stop_.stop_requested()) searches_.emplace_back(series, origin_, target_, allowed_);
    }

    void play(std::span<Trial* const> trials, int games, std::uint64_t seed) {
        BatchPlan plan = target_.plan;
        plan.games = std::min(games, plan.games);
        plan.seed = seed;
        for (const Trial* trial : trials) spent_ -= trial->work;
        play_trials(trials, plan, most_cut_off_, stop_);
        for (const Trial* trial : trials) spent_ += trial->work;
    }

    /// On seeds far from those of the rounds.
    void play_fresh(std::span<Trial* const> trials, int games) {
        play(trials, games, target_.plan.seed + (std::uint64_t{1} << 32));
    }

    /// Of the steps that are likely to be played on.
    double work_a_game() const {
        double work = origin_.work_a_game();
        int count = 1;
        for (const StepSearch& search : searches_) {
            if (!search.helps()) continue;
            work += search.best()->work_a_game();
            ++count;
        }
        return work / count;
    }

    int series_for(const Round& round, double steps) const {
        return static_cast<int>(std::clamp<double>(round.work / (work_a_game() * steps * round.usual_games),
                                                   least_series, round.most_series));
    }

    int games_for(const Round& round, double steps) const {
        const double affordable = round.work / (work_a_game() * std::max(steps, 1.0));
        const auto games = static_cast<int>(
            std::clamp<double>(affordable, reduced(round.least_games, work_a_game(), 0.5), round.most_games));
        return std::min(games > 100 ? games / 100 * 100 : games, target_.plan.games);
    }

    void play_round(const Round& round, bool climbs) {
        constexpr int most_turns = 6;
        games_ = games_for(round, usual_steps * static_cast<double>(searches_.size()));
        play(std::array{&origin_}, games_, target_.plan.seed);
        const double limit = spent_ + 1.2 * round.work;
        for (int turn = 0; turn < most_turns && (turn < 3 || spent_ < limit); ++turn) {
            std::vector<Trial*> trials;
            for (StepSearch& search : searches_)
                if (Trial* trial = search.next(games_, climbs); trial != nullptr) trials.push_back(trial);
            play(trials, games_, target_.plan.seed);
            tell(0.035);
        }
    }

    void keep_best(int count, bool spares_followed) {
        std::erase_if(searches_, [&](const StepSearch& search) {
            return search.likely_miss() > 0 && !search.helps() &&
                   !(spares_followed && search.series().followed);
        });
        std::ranges::stable_sort(searches_, {}, &StepSearch::rank);
        std::vector<StepSearch> kept;
        std::set<std::string> subjects;
        int followed = count / least_series;
        for (StepSearch& search : searches_) {
            const bool is_followed = search.series().followed && followed > 0;
            if (subjects.contains(search.series().subject) || (count <= 0 && !is_followed)) continue;
            subjects.insert(search.series().subject);
            --count;
            followed -= is_followed ? 1 : 0;
            kept.push_back(std::move(search));
        }
        searches_ = std::move(kept);
    }

    void tell(double gained) {
        done_ += std::min(gained, (1 - done_) / 4);
        if (!progress_ || stop_.stop_requested()) return;
        Offers offers{.before = origin_.summary};
        for (const StepSearch& search : searches_)
            if (search.helps())
                offers.list.push_back(
                    {search.best()->variant, search.best()->summary, search.series().subject});
        for (const Candidate* candidate : ranked())
            offers.list.push_back(
                {candidate->trial.variant, candidate->trial.summary, candidate->search->series().subject});
        std::ranges::stable_sort(offers.list, {},
                                 [&](const Offer& offer) { return miss_of(offer.summary, target_); });
        progress_(offers, done_);
    }

    /// Ends the searches, and plays the best step of each on the fresh seeds.
    void confirm_searches() {
        for (StepSearch& search : std::exchange(searches_, {})) {
            if (search.best() == nullptr) continue;
            StepSearch& ended = ended_.emplace_back(std::move(search));
            add_candidate(ended, ended.best_step());
        }
        play_candidates();
    }

    void add_candidate(StepSearch& search, int step) {
        candidates_.push_back({&search, step, {search.variant(step)}});
    }

    void play_candidates() {
        std::vector<Trial*> trials{&before_};
        for (Candidate& candidate : candidates_) trials.push_back(&candidate.trial);
        for (const int part : {1, 2, 3, 4}) {
            play_fresh(trials, fresh_games_ * part / 4);
            tell(0.09);
        }
    }

    const Summary& before() const { return before_.failed ? origin_.summary : before_.summary; }
    double miss(const Candidate& candidate) const { return miss_of(candidate.trial.summary, target_); }

    Offer offer_of(const Candidate& candidate) const {
        const Summary& summary = candidate.trial.summary;
        return {candidate.trial.variant, summary, candidate.search->series().subject,
                summary.games >= enough_ && is_on_target(summary, target_)};
    }

    /// The nearest of each subject that may be listed, and the nearest of those first.
    std::vector<Candidate*> ranked() {
        std::vector<Candidate*> all;
        for (Candidate& candidate : candidates_)
            if (!candidate.trial.failed &&
                (!wanted_.accepts || wanted_.accepts(offer_of(candidate), before())))
                all.push_back(&candidate);
        std::ranges::stable_sort(all, {}, [&](const Candidate* candidate) { return miss(*candidate); });
        std::vector<Candidate*> best;
        std::set<std::string> subjects;
        for (Candidate* candidate : all) {
            const bool is_first = subjects.insert(candidate->search->series().subject).second;
            if (is_first) best.push_back(candidate);
        }
        return best;
    }

    /// A trial that the result would rest on, and that has too few games for it. A leader that is off target
    /// counts only if the result is `final`.
    Trial* short_of_games(bool final) {
        const auto is_short = [&](const Trial& trial) {
            return !trial.failed && trial.summary.games < enough_;
        };
        if (is_short(before_) && is_on_target(before_.summary, target_)) return &before_;
        const std::vector<Candidate*> order = ranked();
        for (int i = 0; i < std::min<int>(wanted_.hits, static_cast<int>(order.size())); ++i) {
            Trial& trial = order[i]->trial;
            if (is_short(trial) && ((final && i == 0) || is_on_target(trial.summary, target_))) return &trial;
        }
        return nullptr;
    }

    /// More games may put the leader out of the list or behind another, so it is chosen anew each time. Each
    /// turn doubles the games of a trial that has too few, so this ends.
    void top_up(bool final) {
        while (!stop_.stop_requested()) {
            Trial* const trial = short_of_games(final);
            if (trial == nullptr) return;
            play_fresh(std::array{trial}, std::min(2 * std::max(trial->summary.games, 1), enough_));
            tell(0.09);
        }
    }

    /// Adds candidates if the leader misses, or hits by a hair. Returns whether it has looked for any.
    bool try_again() {
        top_up(false);
        const std::vector<Candidate*> order = ranked();
        if (order.empty() || stop_.stop_requested()) return false;
        const Candidate& leader = *order[0];
        const Offer offer = offer_of(leader);
        // Where games are costly, a hair is less than they can show.
        if (offer.hits && (miss(leader) <= 0.7 * target_tolerance || origin_.work_a_game() > costly_game))
            return false;

        std::map<int, double> fresh{{0, before().win_rate()}};
        for (const Candidate& other : candidates_)
            if (other.search == leader.search) fresh[other.step] = other.trial.summary.win_rate();
        if (const int step = leader.search->step_after_miss(leader.step, fresh); step > 0) {
            add_candidate(*leader.search, step);
            play_candidates();
            return true;
        }

        const bool overshoots =
            (offer.summary.win_rate() < target_.win_rate) != (before().win_rate() < target_.win_rate);
        if (!wanted_.more_like || is_on_target(before(), target_) ||
            (!overshoots && miss(leader) > 3 * target_tolerance))
            return false;
        for (Series& series : wanted_.more_like(offer))
            begin_search(further_.emplace_back(std::move(series)));
        play_round(further_round, true);
        keep_best(wanted_.hits, false);
        confirm_searches();
        return true;
    }

    const WinTarget& target_;
    const Wanted& wanted_;
    Trial origin_;
    Problems allowed_;
    const std::stop_token& stop_;
    const SearchProgress& progress_;
    double most_cut_off_;
    int enough_;
    Trial before_;  ///< The unchanged level on the fresh seeds.
    std::deque<Series> further_;
    std::vector<StepSearch> searches_;
    std::deque<StepSearch> ended_;
    std::deque<Candidate> candidates_;
    int fresh_games_ = 0;  ///< That every candidate gets.
    double spent_ = 0;
    int games_ = 0;  ///< A step, in the latest round.
    double done_ = 0;
};

}  // namespace

std::string rate_text(const WinTarget& target) { return fmt::format("{:.4g}%", 100 * target.win_rate); }

double miss_of(const Summary& summary, const WinTarget& target) {
    return std::abs(summary.win_rate() - target.win_rate);
}

int enough_games(const Trial& origin, const WinTarget& target) {
    return std::min(reduced(usually_enough_games, origin.work_a_game(), 0.25) / 100 * 100, target.plan.games);
}

bool checks_as_well(const Level& level, const Level& original) {
    return has_no_more(level, problems_of(original));
}

Result<Trial> measure_against(const Variant& unchanged, const WinTarget& target,
                              const std::stop_token& stop) {
    if (!unchanged.level.has_goal()) return fail("the level has no goal, so there is no win rate to aim for");
    if (auto maker = BotMaker::prepare(Rules(unchanged.level), target.plan.bot, stop); !maker)
        return fail(maker.error());
    Trial trial{unchanged};
    BatchPlan plan = target.plan;
    for (int games = 25;; games *= 2) {
        plan.games = std::min(games, target.plan.games);
        play_trials(std::array{&trial}, plan, 1, stop);
        if (stop.stop_requested()) return fail("cancelled");
        const bool on_target = is_on_target(trial.summary, target);
        const bool clear =
            std::abs(miss_of(trial.summary, target) - target_tolerance) > margin_of(trial.summary);
        const int least = on_target ? enough_games(trial, target) : reduced(100, trial.work_a_game(), 0.25);
        if (games >= target.plan.games || (games >= least && (clear || trial.work > first_round.work)))
            return trial;
    }
}

Result<Offers> search_for(const WinTarget& target, Trial origin, std::span<const Series> all,
                          const Wanted& wanted, const std::stop_token& stop, const SearchProgress& progress) {
    Offers offers = Halving(target, std::move(origin), wanted, stop, progress).run(all);
    if (stop.stop_requested()) return fail("cancelled");
    return offers;
}

}  // namespace snakelab
