#include "engine/analysis/target_search.hpp"

#include <fmt/core.h>

#include <cmath>
#include <limits>
#include <map>
#include <set>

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

    /// 0 for none. A step without a win may have made the level impossible, so it is never the best.
    int best_step() const {
        int best = 0;
        for (const int step : played())
            if (step > 0 && (rate(step) > 0 || target_->win_rate <= target_tolerance) &&
                (best == 0 || miss(at(step)) < miss(at(best))))
                best = step;
        return best;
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
    int least_games;
    int usual_games;  ///< Series are dropped sooner than go below this.
    int most_games;
};
constexpr Round first_round{3e6, 0, 6, 0, 24};
constexpr std::array<Round, 2> later_rounds{{{4e6, 12, 24, 60, 120}, {8e6, 8, 80, 250, 800}}};
constexpr Round fresh_round{10e6, 6, 100, 400, std::numeric_limits<int>::max()};
/// That a series plays in a round.
constexpr double usual_steps = 2.5;
constexpr int least_series = 3;
/// For the first offer, whatever they cost. It is then within 5 points of the truth 199 times in 200.
constexpr int least_fresh_games = 800;

/// Successive halving (Karnin, Koren and Somekh, 2013) over noisy root searches. In each round every series
/// that is left looks for its crossing, all on the same seeds, and the less promising ones are dropped. The
/// next round has several times the games a step. What comes out on top has been lucky on those seeds, so the
/// figures that are offered come from fresh ones. It takes some 40,000 games, and down to 2,500 where they
/// are costly.
class Halving {
public:
    Halving(const WinTarget& target, Trial origin, const std::stop_token& stop,
            const SearchProgress& progress)
        : target_(target),
          origin_(std::move(origin)),
          allowed_(problems_of(origin_.variant.level)),
          stop_(stop),
          progress_(progress),
          most_cut_off_(0.03 + 2.0 * origin_.summary.cut_off / origin_.summary.games) {}

    Offers run(std::span<const Series> all) {
        for (const Series& series : all)
            if (!stop_.stop_requested()) searches_.emplace_back(series, origin_, target_, allowed_);
        play_round(first_round, false);
        for (const Round& round : later_rounds) {
            // The first round has too few games to show that a few blocks help.
            keep_best(series_for(round, usual_steps), &round == later_rounds.data());
            play_round(round, true);
        }
        keep_best(series_for(fresh_round, 1), false);
        Offers offers = confirm(1);

        // A step that is on target by a hair, or that luck chose, gets a second, closer search.
        const bool settled =
            offers.list.empty() || miss_of(offers.list[0].summary, target_) <= 0.7 * target_tolerance;
        std::erase_if(searches_, [](const StepSearch& search) { return search.likely_miss() > 0; });
        if (settled || searches_.empty()) return offers;
        searches_.erase(searches_.begin() + 1, searches_.end());
        const int games = 3 * games_;
        play_round({0, 1, games, games, games}, false);
        for (Offer& closer : confirm(2).list) {
            std::erase_if(offers.list, [&](const Offer& offer) { return offer.subject == closer.subject; });
            offers.list.push_back(std::move(closer));
        }
        rank(offers);
        return offers;
    }

private:
    void play(std::span<Trial* const> trials, int games, std::uint64_t seed) const {
        BatchPlan plan = target_.plan;
        plan.games = std::min(games, plan.games);
        plan.seed = seed;
        play_trials(trials, plan, most_cut_off_, stop_);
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
        const auto games =
            static_cast<int>(std::clamp<double>(affordable, round.least_games, round.most_games));
        return std::min(games > 100 ? games / 100 * 100 : games, target_.plan.games);
    }

    void play_round(const Round& round, bool climbs) {
        constexpr int most_turns = 6;
        games_ = games_for(round, usual_steps * static_cast<double>(searches_.size()));
        play(std::array{&origin_}, games_, target_.plan.seed);
        double spent = 0;
        for (int turn = 0; turn < most_turns && (turn < 3 || spent < 1.2 * round.work); ++turn) {
            std::vector<Trial*> trials;
            for (StepSearch& search : searches_)
                if (Trial* trial = search.next(games_, climbs); trial != nullptr) trials.push_back(trial);
            for (const Trial* trial : trials) spent -= trial->work;
            play(trials, games_, target_.plan.seed);
            for (const Trial* trial : trials) spent += trial->work;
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

    void rank(Offers& offers) const {
        std::ranges::stable_sort(offers.list, {},
                                 [&](const Offer& offer) { return rank_of(offer, target_); });
    }

    void tell(double gained) {
        done_ += std::min(gained, (1 - done_) / 4);
        if (!progress_ || stop_.stop_requested()) return;
        Offers offers{.before = origin_.summary};
        for (const StepSearch& search : searches_)
            if (search.helps())
                offers.list.push_back(
                    {search.best()->variant, search.best()->summary, search.series().subject});
        rank(offers);
        progress_(offers, done_);
    }

    /// Each `attempt` has seeds of its own, far from those of the search.
    Offers confirm(std::uint64_t attempt) {
        const std::uint64_t seed = target_.plan.seed + (attempt << 32);
        std::erase_if(searches_, [](const StepSearch& search) { return search.best() == nullptr; });
        if (searches_.empty()) return {.before = origin_.summary, .confirmed = true};
        std::vector<Trial> fresh;
        fresh.reserve(searches_.size() + 1);
        for (const StepSearch& search : searches_) fresh.push_back({search.best()->variant});
        fresh.push_back({origin_.variant});
        std::vector<Trial*> trials;
        trials.reserve(fresh.size());
        for (Trial& trial : fresh) trials.push_back(&trial);

        const int games = games_for(fresh_round, static_cast<double>(fresh.size()));
        for (const int part : {1, 2, 3, 4}) {
            play(trials, games * part / 4, seed);
            tell(0.09);
        }
        trials.pop_back();
        Trial* const nearest = std::ranges::min(trials, {}, [&](const Trial* trial) {
            return trial->failed ? 1 : miss_of(trial->summary, target_);
        });
        play(std::array{nearest}, least_fresh_games, seed);

        Offers offers{.before = fresh.back().failed ? origin_.summary : fresh.back().summary,
                      .confirmed = true};
        for (std::size_t i = 0; i < searches_.size(); ++i)
            if (!fresh[i].failed)
                offers.list.push_back({fresh[i].variant, fresh[i].summary, searches_[i].series().subject});
        rank(offers);
        return offers;
    }

    const WinTarget& target_;
    Trial origin_;
    Problems allowed_;
    const std::stop_token& stop_;
    const SearchProgress& progress_;
    double most_cut_off_;
    std::vector<StepSearch> searches_;
    int games_ = 0;  ///< A step, in the latest round.
    double done_ = 0;
};

}  // namespace

std::string rate_text(const WinTarget& target) { return fmt::format("{:.4g}%", 100 * target.win_rate); }

double miss_of(const Summary& summary, const WinTarget& target) {
    return std::abs(summary.win_rate() - target.win_rate);
}

double rank_of(const Offer& offer, const WinTarget& target) {
    return miss_of(offer.summary, target) + (offer.summary.games < least_fresh_games ? 1 : 0);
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
    for (int games = 100;; games *= 4) {
        plan.games = std::min(games, target.plan.games);
        play_trials(std::array{&trial}, plan, 1, stop);
        if (stop.stop_requested()) return fail("cancelled");
        const bool clear =
            std::abs(miss_of(trial.summary, target) - target_tolerance) > margin_of(trial.summary);
        if (clear || 2 * games > target.plan.games || (games > 100 && trial.work > first_round.work))
            return trial;
    }
}

Result<Offers> search_for(const WinTarget& target, Trial origin, std::span<const Series> all,
                          const std::stop_token& stop, const SearchProgress& progress) {
    Offers offers = Halving(target, std::move(origin), stop, progress).run(all);
    if (stop.stop_requested()) return fail("cancelled");
    return offers;
}

}  // namespace snakelab
