#include "engine/analysis/skill_estimate.hpp"

#include <cmath>
#include <complex>
#include <map>
#include <numbers>
#include <numeric>

#include "engine/base/portable_math.hpp"

namespace snakelab {

// One step of the method of simulated moments. A Poisson regression over the trial games says how each rate
// depends on the skill, and what is left over says how the counts of a game scatter together. The estimate is
// the skill at which the predicted counts are nearest to the observed ones, measured against that scatter.
// Ratios of sums are right for games of any length, finished or not. The cost is linear in the trial games.
namespace {

constexpr int skill_size = skill_parameters.size();
/// For each parameter, its offset from the middle of the trials, and a bend there: many act only above or
/// below some value.
constexpr int term_count = 2 * skill_size;
constexpr int fitted_rates = static_cast<int>(Rate::wins);

/// How games go decides a win rate, so those rates always count. The others give way where no skill explains
/// them.
bool may_give_way(int rate) { return rate >= static_cast<int>(Rate::turns); }

/// Before any run is seen, a player is taken for about `regular`, and more or less skilled in all things at
/// once. Each parameter then strays from that by an amount with the long tails of Student's t. So a parameter
/// that the runs do not show follows the others, and one that they do show is free to be odd.
class UsualSkill {
public:
    /// The way from `regular` leads to `end`, and each parameter strays from it by about `deviation`.
    UsualSkill(BotKind end, double deviation)
        : step_(from_regular(point_of(usual_skill(end)))), variances_(skill_size, deviation * deviation) {}
    /// It leads to `novice` or to `expert`, whichever is on the side of `near`.
    explicit UsualSkill(const SkillPoint& near) : UsualSkill(BotKind::novice, usual_deviation) {
        const Vector offset = from_regular(near);
        if (std::inner_product(step_.begin(), step_.end(), offset.begin(), 0.0) < 0)
            step_ = from_regular(point_of(usual_skill(BotKind::expert)));
    }

    double log_determinant() const { return scatter().log_determinant(); }

    Vector residuals(SkillPoint point) const { return scatter().whitened(from_regular(std::move(point))); }
    /// One step of expectation-maximisation, from a normal distribution towards Student's.
    void follow(SkillPoint point) {
        constexpr double freedom = 3;
        constexpr double scale = 0.06;
        const Vector pulls = scatter().solve(from_regular(std::move(point)));
        for (int j = 0; j < skill_size; ++j) {
            const double stray = variances_[j] * pulls[j];
            variances_[j] = (freedom * scale * scale + stray * stray) / freedom;
        }
    }

private:
    Vector from_regular(SkillPoint point) const {
        for (int j = 0; j < skill_size; ++j) point[j] -= regular_[j];
        return point;
    }
    Cholesky scatter() const {
        Matrix scatter(skill_size);
        scatter.add_square(step_);
        for (int j = 0; j < skill_size; ++j) scatter.at(j, j) += variances_[j];
        return Cholesky(scatter);
    }

    SkillPoint regular_ = point_of(usual_skill(BotKind::regular));
    Vector step_;
    Vector variances_;
};

/// A rate is its level's own base, times the exponential of a linear function of the skill's terms.
struct RateCurve {
    Vector slopes = Vector(term_count);
    Vector bases;  ///< By level.

    double factor(const Vector& terms) const {
        constexpr double steepest = 20;
        return portable::exp(std::clamp(std::inner_product(slopes.begin(), slopes.end(), terms.begin(), 0.0),
                                        -steepest, steepest));
    }
};

class MomentFit {
public:
    MomentFit(std::span<const ObservedRuns::Run> runs, std::span<const TrialGame> trials);
    SkillEstimate solve(std::span<const Range> bounds);

private:
    struct Group {
        int runs = 0;
        int trials = 0;
        RateCounts observed;
    };

    Vector terms_of(const SkillPoint& point) const;
    RateCurve regress(int rate) const;
    void measure_scatter();
    void damp_noise(const Cholesky& scatter);
    Vector gaps(const Vector& terms) const;
    Matrix scatter_at(const SkillPoint& point, bool robust) const;
    double key_time_residual(const SkillPoint& point) const;
    Vector residuals(const SkillPoint& point, const Cholesky& scatter, const UsualSkill& usual) const;
    SkillPoint most_likely(const SkillPoint& start, std::span<const Range> bounds, const Cholesky& scatter,
                           const UsualSkill& usual) const;
    SkillPoint averaged(const SkillPoint& odd, std::span<const Range> bounds, const Cholesky& scatter) const;

    std::span<const TrialGame> trials_;
    std::vector<Group> levels_;
    RateCounts observed_;
    SkillPoint centre_ = SkillPoint(skill_size);
    Vector spreads_ = Vector(skill_size);  ///< Standard deviations of the trials.
    std::vector<Vector> terms_;            ///< Of the trials.
    std::vector<RateCurve> curves_;
    Vector at_centre_ = Vector(fitted_rates);  ///< The counts that the runs would have there.
    Matrix scatter_{
        fitted_rates};  ///< For as many games as there are runs, and for each count of `at_centre_`.
    std::map<int, int> keys_by_tick_ms_;
    int keys_ = 0;
    std::complex<double> key_phases_;
};

MomentFit::MomentFit(std::span<const ObservedRuns::Run> runs, std::span<const TrialGame> trials)
    : trials_(trials) {
    levels_.resize(1 + std::ranges::max(trials, {}, &TrialGame::level).level);
    for (const ObservedRuns::Run& run : runs) {
        ++levels_[run.level].runs;
        levels_[run.level].observed += run.counts;
        observed_ += run.counts;
        for (const auto [after_ms, tick_ms] : run.key_times) {
            ++keys_;
            ++keys_by_tick_ms_[tick_ms];
            key_phases_ += std::polar(1.0, 2 * std::numbers::pi * after_ms / tick_ms);
        }
    }
    for (const TrialGame& trial : trials) {
        ++levels_[trial.level].trials;
        for (int j = 0; j < skill_size; ++j)
            centre_[j] += trial.skill[j] / static_cast<double>(trials.size());
    }
    for (int j = 0; j < skill_size; ++j) {
        for (const TrialGame& trial : trials)
            spreads_[j] += (trial.skill[j] - centre_[j]) * (trial.skill[j] - centre_[j]);
        spreads_[j] = std::sqrt(spreads_[j] / static_cast<double>(trials.size()));
    }
    for (const TrialGame& trial : trials) terms_.push_back(terms_of(trial.skill));
    for (int rate = 0; rate < fitted_rates; ++rate) {
        const RateCurve& curve = curves_.emplace_back(regress(rate));
        for (std::size_t level = 0; level < levels_.size(); ++level)
            at_centre_[rate] += curve.bases[level] * levels_[level].observed.tallies[rate].chances;
    }
    measure_scatter();
}

Vector MomentFit::terms_of(const SkillPoint& point) const {
    Vector terms(term_count);
    for (int j = 0; j < skill_size; ++j) {
        terms[j] = point[j] - centre_[j];
        // Rounded off, and about 0 on average over an even spread of trials.
        terms[skill_size + j] =
            std::sqrt(terms[j] * terms[j] + spreads_[j] * spreads_[j] / 9) - 0.96 * spreads_[j];
    }
    return terms;
}

// Newton's method on the slopes alone: for given slopes, each level's best base is its count over its
// exposure.
RateCurve MomentFit::regress(int rate) const {
    constexpr int newton_steps = 4;
    constexpr double ridge = 0.02;
    constexpr double longest_step = 6;
    RateCurve curve{.bases = Vector(levels_.size())};
    Vector exposures(trials_.size());
    for (int steps = 0;; ++steps) {
        std::vector<Tally> totals(levels_.size());
        for (std::size_t i = 0; i < trials_.size(); ++i) {
            const Tally& tally = trials_[i].counts.tallies[rate];
            exposures[i] = tally.chances > 0 ? tally.chances * curve.factor(terms_[i]) : 0;
            totals[trials_[i].level].count += tally.count;
            totals[trials_[i].level].chances += exposures[i];
        }
        for (std::size_t level = 0; level < levels_.size(); ++level)
            curve.bases[level] = totals[level].chances > 0 ? totals[level].count / totals[level].chances : 0;
        if (steps == newton_steps) return curve;

        Vector gradient(term_count);
        Matrix curvature(term_count);
        std::vector<Vector> sums(levels_.size(), Vector(term_count));
        for (std::size_t i = 0; i < trials_.size(); ++i) {
            const double expected = curve.bases[trials_[i].level] * exposures[i];
            if (expected == 0) continue;
            curvature.add_square(terms_[i], expected);
            for (int j = 0; j < term_count; ++j) {
                gradient[j] += (trials_[i].counts.tallies[rate].count - expected) * terms_[i][j];
                sums[trials_[i].level][j] += expected * terms_[i][j];
            }
        }
        for (std::size_t level = 0; level < levels_.size(); ++level)
            if (totals[level].count > 0) curvature.add_square(sums[level], -1 / totals[level].count);
        curvature.add_diagonal(ridge);
        for (int j = 0; j < term_count; ++j) gradient[j] -= ridge * curve.slopes[j];
        const Vector step = Cholesky(curvature).solve(gradient);
        for (int j = 0; j < term_count; ++j)
            curve.slopes[j] += std::clamp(step[j], -longest_step, longest_step);
    }
}

void MomentFit::measure_scatter() {
    Vector simulated(fitted_rates);
    Vector left_over(fitted_rates);
    for (std::size_t i = 0; i < trials_.size(); ++i) {
        const Group& level = levels_[trials_[i].level];
        for (int rate = 0; rate < fitted_rates; ++rate) {
            const Tally& tally = trials_[i].counts.tallies[rate];
            left_over[rate] = tally.count - curves_[rate].bases[trials_[i].level] * tally.chances *
                                                curves_[rate].factor(terms_[i]);
            simulated[rate] += tally.count * level.runs / level.trials;
        }
        scatter_.add_square(left_over, static_cast<double>(level.runs) / std::max(level.trials - 1, 1));
    }
    // Few games show correlations that are not there.
    const double trust = 1 / (1 + 2.0 * fitted_rates / static_cast<double>(trials_.size()));
    for (int row = 0; row < fitted_rates; ++row)
        for (int column = 0; column < fitted_rates; ++column)
            scatter_.at(row, column) *=
                (row == column ? 1 : trust) / std::sqrt(std::max(simulated[row] * simulated[column], 1e-9));
}

/// Observed less predicted counts. A square root evens out too many and too few.
Vector MomentFit::gaps(const Vector& terms) const {
    Vector gaps(fitted_rates);
    for (int rate = 0; rate < fitted_rates; ++rate)
        gaps[rate] = 2 * (std::sqrt(observed_.tallies[rate].count + 1) -
                          std::sqrt(at_centre_[rate] * curves_[rate].factor(terms) + 1));
    return gaps;
}

/// The covariance of the `gaps`.
Matrix MomentFit::scatter_at(const SkillPoint& point, bool robust) const {
    constexpr double model_error = 0.02;
    constexpr double least_variance = 0.05;
    constexpr double most_deviations = 3.5;
    const Vector terms = terms_of(point);
    const Vector gap = gaps(terms);
    Vector counts(fitted_rates);
    for (int rate = 0; rate < fitted_rates; ++rate)
        counts[rate] = at_centre_[rate] * curves_[rate].factor(terms);
    Matrix scatter = scatter_;
    for (int row = 0; row < fitted_rates; ++row) {
        for (int column = 0; column < fitted_rates; ++column)
            scatter.at(row, column) *=
                std::sqrt(counts[row] / (counts[row] + 1) * counts[column] / (counts[column] + 1));
        double& variance = scatter.at(row, row);
        variance += model_error * model_error * counts[row] + least_variance + 0.5 / (counts[row] + 1);
        if (robust && may_give_way(row))
            variance = std::max(variance, gap[row] * gap[row] / (most_deviations * most_deviations));
    }
    return scatter;
}

// Chance gives slopes even to a parameter that does nothing, and those would pass for knowledge. So each
// parameter's slopes shrink by the share of their strength that chance explains (as in James and Stein's
// estimator).
void MomentFit::damp_noise(const Cholesky& scatter) {
    const Matrix strength =
        precision_at([&](const Vector& terms) { return scatter.whitened(gaps(terms)); }, Vector(term_count));
    double runs = 0;
    for (const Group& level : levels_) runs += level.runs;
    const auto live_rates =
        static_cast<double>(std::ranges::count_if(at_centre_, [](double count) { return count > 1; }));
    for (int j = 0; j < term_count; ++j) {
        double spread = 0;
        for (const Vector& terms : terms_) spread += terms[j] * terms[j];
        const double chance = live_rates * runs / std::max(spread, 1e-9);
        for (RateCurve& curve : curves_)
            curve.slopes[j] *= strength.at(j, j) > chance ? 1 - chance / strength.at(j, j) : 0;
    }
}

// A player aims at one moment of the tick, so the smaller the timing error, the more the keys' times bunch.
// As points on a circle, their mean is as long as the error's characteristic function at the tick's
// frequency. On a slow tick people need not aim at all, so keys that do not bunch say nothing, and this is
// only an upper bound on the error. It has the long tails of Student's t, by which it gives way to the
// counts.
double MomentFit::key_time_residual(const SkillPoint& point) const {
    if (keys_ == 0) return 0;
    const auto* parameter =
        std::ranges::find(skill_parameters, &Skill::timing_error_ms, &SkillParameter::member);
    const double share = point[parameter - skill_parameters.begin()];
    const double error_ms = share * share * parameter->plausible;
    double length = 0;
    for (const auto& [tick_ms, keys] : keys_by_tick_ms_) {
        const double x =
            std::clamp(2 * std::numbers::pi * std::numbers::sqrt3 * error_ms / tick_ms, 1e-6, 50.0);
        length += x / std::sinh(x) * keys / keys_;
    }
    constexpr double model_error = 0.04;
    constexpr double freedom = 4;
    constexpr double least_deviation = 0.008;
    const double observed = std::abs(key_phases_) / keys_;
    const double deviation =
        (1 - observed * observed) * std::sqrt(0.5 / keys_ + model_error * model_error) + least_deviation;
    const double gap = (observed - std::sqrt(length * length + (1 - length * length) / keys_)) / deviation;
    return gap > 0 ? std::sqrt((freedom + 1) * std::log1p(gap * gap / freedom)) : 0;
}

Vector MomentFit::residuals(const SkillPoint& point, const Cholesky& scatter, const UsualSkill& usual) const {
    Vector all = scatter.whitened(gaps(terms_of(point)));
    for (const double part : usual.residuals(point)) all.push_back(part);
    return all;
}

SkillPoint MomentFit::most_likely(const SkillPoint& start, std::span<const Range> bounds,
                                  const Cholesky& scatter, const UsualSkill& usual) const {
    const Residuals with_key_times = [&](const SkillPoint& at) {
        Vector all = residuals(at, scatter, usual);
        all.push_back(key_time_residual(at));
        return all;
    };
    return least_squares(with_key_times, start, bounds);
}

// A win rate turns on the timing error more finely than 30 games show it, since misses by eye look the same.
// For a player like the usual models, the other parameters tell it better. So this weighs three accounts,
// each by how likely it makes the runs (Bayesian model averaging, by Laplace's approximation): the player is
// on the way to `novice`, on the way to `expert`, or `odd`. Before any run is seen, odd is as likely as the
// other two together.
SkillPoint MomentFit::averaged(const SkillPoint& odd, std::span<const Range> bounds,
                               const Cholesky& scatter) const {
    constexpr double on_the_way = 0.015;
    constexpr double off_the_way = 0.1;
    Vector log_weights;
    std::vector<SkillPoint> points;
    for (const BotKind end : {BotKind::novice, BotKind::expert})
        for (const bool is_odd : {false, true}) {
            const UsualSkill usual(end, is_odd ? off_the_way : on_the_way);
            const SkillPoint point = most_likely(odd, bounds, scatter, usual);
            const Residuals at = [&](const SkillPoint& near) { return residuals(near, scatter, usual); };
            Vector left = at(point);
            left.push_back(key_time_residual(point));
            log_weights.push_back(-(std::inner_product(left.begin(), left.end(), left.begin(), 0.0) +
                                    usual.log_determinant() +
                                    Cholesky(precision_at(at, point)).log_determinant()) /
                                  2);
            points.push_back(is_odd ? odd : point);
        }
    constexpr double negligible = -50;
    const double highest = std::ranges::max(log_weights);
    SkillPoint mean(skill_size);
    double total = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const double weight = portable::exp(std::max(log_weights[i] - highest, negligible));
        total += weight;
        for (int j = 0; j < skill_size; ++j) mean[j] += weight * points[i][j];
    }
    for (double& part : mean) part /= total;
    return mean;
}

SkillEstimate MomentFit::solve(std::span<const Range> bounds) {
    constexpr int reweightings = 6;
    SkillPoint point = centre_;
    for (int j = 0; j < skill_size; ++j) point[j] = std::clamp(point[j], bounds[j].min, bounds[j].max);
    Cholesky scatter(scatter_at(point, false));
    damp_noise(scatter);
    UsualSkill usual(point);
    for (int pass = 0; pass < reweightings; ++pass) {
        point = most_likely(point, bounds, scatter, usual);
        scatter = Cholesky(scatter_at(point, true));
        usual.follow(point);
    }
    // The uncertainty must allow for those tails, and a bound on one side does not narrow it.
    usual = UsualSkill(point);
    return {point, precision_at([&](const SkillPoint& at) { return residuals(at, scatter, usual); }, point),
            averaged(point, bounds, scatter)};
}

}  // namespace

SkillPoint point_of(const Skill& skill) {
    SkillPoint point;
    for (const SkillParameter& parameter : skill_parameters)
        point.push_back(std::sqrt(static_cast<double>(skill.*parameter.member - parameter.least) /
                                  (parameter.plausible - parameter.least)));
    return point;
}

Skill skill_at(const SkillPoint& point) {
    Skill skill;
    for (std::size_t j = 0; const SkillParameter& parameter : skill_parameters) {
        const double share = std::max(point[j++], 0.0);
        const double value = parameter.least + share * share * (parameter.plausible - parameter.least);
        skill.*parameter.member = static_cast<int>(std::lround(std::min<double>(value, parameter.most)));
    }
    return skill;
}

Vector SkillEstimate::deviations() const {
    Vector deviations = Cholesky(precision).inverse_diagonal();
    for (double& each : deviations) each = std::sqrt(each);
    return deviations;
}

SkillEstimate estimate_skill(std::span<const ObservedRuns::Run> runs, std::span<const TrialGame> trials,
                             std::span<const Range> bounds) {
    return MomentFit(runs, trials).solve(bounds);
}

}  // namespace snakelab
