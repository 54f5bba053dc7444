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
constexpr int fitted_rates = static_cast<int>(Rate::wins);

/// How games go decides a win rate, so those rates always count. The others give way where no skill explains
/// them.
bool may_give_way(int rate) { return rate >= static_cast<int>(Rate::turns); }

/// Before any run is seen, a player is taken for about `regular`, and more or less skilled in all things at
/// once.
Matrix usual_skill_scatter() {
    const SkillPoint novice = point_of(usual_skill(BotKind::novice));
    Vector step = point_of(usual_skill(BotKind::expert));
    for (int j = 0; j < skill_size; ++j) step[j] = (step[j] - novice[j]) / 2;
    Matrix scatter(skill_size);
    scatter.add_square(step);
    scatter.add_diagonal(usual_deviation * usual_deviation);
    return scatter;
}

/// A rate is its level's own base, times the exponential of a linear function of the skill.
struct RateCurve {
    Vector slopes = Vector(skill_size);
    Vector bases;  ///< By level.

    double factor(const Vector& offset) const {
        constexpr double steepest = 20;
        return portable::exp(std::clamp(std::inner_product(slopes.begin(), slopes.end(), offset.begin(), 0.0),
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
        PlayCounts observed;
    };

    Vector offset_of(SkillPoint point) const;
    RateCurve regress(int rate) const;
    void measure_scatter();
    void damp_noise(const Cholesky& scatter);
    Vector gaps(const SkillPoint& point) const;
    Matrix scatter_at(const SkillPoint& point, bool robust) const;
    double key_time_residual(const SkillPoint& point) const;

    std::span<const TrialGame> trials_;
    std::vector<Group> levels_;
    PlayCounts observed_;
    SkillPoint centre_ = SkillPoint(skill_size);
    std::vector<Vector> offsets_;  ///< Of the trials from the centre.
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
    for (const TrialGame& trial : trials) offsets_.push_back(offset_of(trial.skill));
    for (int rate = 0; rate < fitted_rates; ++rate) {
        const RateCurve& curve = curves_.emplace_back(regress(rate));
        for (std::size_t level = 0; level < levels_.size(); ++level)
            at_centre_[rate] += curve.bases[level] * levels_[level].observed.tallies[rate].chances;
    }
    measure_scatter();
}

Vector MomentFit::offset_of(SkillPoint point) const {
    for (int j = 0; j < skill_size; ++j) point[j] -= centre_[j];
    return point;
}

// Newton's method on the slopes alone: for given slopes, each level's best base is its count over its
// exposure.
RateCurve MomentFit::regress(int rate) const {
    constexpr int newton_steps = 5;
    constexpr double ridge = 0.02;
    constexpr double longest_step = 6;
    RateCurve curve{.bases = Vector(levels_.size())};
    Vector exposures(trials_.size());
    for (int steps = 0;; ++steps) {
        std::vector<Tally> totals(levels_.size());
        for (std::size_t i = 0; i < trials_.size(); ++i) {
            const Tally& tally = trials_[i].counts.tallies[rate];
            exposures[i] = tally.chances > 0 ? tally.chances * curve.factor(offsets_[i]) : 0;
            totals[trials_[i].level].count += tally.count;
            totals[trials_[i].level].chances += exposures[i];
        }
        for (std::size_t level = 0; level < levels_.size(); ++level)
            curve.bases[level] = totals[level].chances > 0 ? totals[level].count / totals[level].chances : 0;
        if (steps == newton_steps) return curve;

        Vector gradient(skill_size);
        Matrix curvature(skill_size);
        std::vector<Vector> sums(levels_.size(), Vector(skill_size));
        for (std::size_t i = 0; i < trials_.size(); ++i) {
            const double expected = curve.bases[trials_[i].level] * exposures[i];
            if (expected == 0) continue;
            curvature.add_square(offsets_[i], expected);
            for (int j = 0; j < skill_size; ++j) {
                gradient[j] += (trials_[i].counts.tallies[rate].count - expected) * offsets_[i][j];
                sums[trials_[i].level][j] += expected * offsets_[i][j];
            }
        }
        for (std::size_t level = 0; level < levels_.size(); ++level)
            if (totals[level].count > 0) curvature.add_square(sums[level], -1 / totals[level].count);
        curvature.add_diagonal(ridge);
        for (int j = 0; j < skill_size; ++j) gradient[j] -= ridge * curve.slopes[j];
        const Vector step = Cholesky(curvature).solve(gradient);
        for (int j = 0; j < skill_size; ++j)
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
                                                curves_[rate].factor(offsets_[i]);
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
Vector MomentFit::gaps(const SkillPoint& point) const {
    const Vector offset = offset_of(point);
    Vector gaps(fitted_rates);
    for (int rate = 0; rate < fitted_rates; ++rate)
        gaps[rate] = 2 * (std::sqrt(observed_.tallies[rate].count + 1) -
                          std::sqrt(at_centre_[rate] * curves_[rate].factor(offset) + 1));
    return gaps;
}

/// The covariance of the `gaps`.
Matrix MomentFit::scatter_at(const SkillPoint& point, bool robust) const {
    constexpr double model_error = 0.02;
    constexpr double least_variance = 0.05;
    constexpr double most_deviations = 2.5;
    const Vector offset = offset_of(point);
    const Vector gap = gaps(point);
    Vector counts(fitted_rates);
    for (int rate = 0; rate < fitted_rates; ++rate)
        counts[rate] = at_centre_[rate] * curves_[rate].factor(offset);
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
        precision_at([&](const SkillPoint& point) { return scatter.whitened(gaps(point)); }, centre_);
    double runs = 0;
    for (const Group& level : levels_) runs += level.runs;
    const auto live_rates =
        static_cast<double>(std::ranges::count_if(at_centre_, [](double count) { return count > 1; }));
    for (int j = 0; j < skill_size; ++j) {
        double spread = 0;
        for (const Vector& offset : offsets_) spread += offset[j] * offset[j];
        const double chance = live_rates * runs / std::max(spread, 1e-9);
        for (RateCurve& curve : curves_)
            curve.slopes[j] *= strength.at(j, j) > chance ? 1 - chance / strength.at(j, j) : 0;
    }
}

// A player aims at one moment of the tick, so the smaller the timing error, the more the keys' times bunch.
// As points on a circle, their mean is as long as the error's characteristic function at the tick's
// frequency. Not every key is aimed so, and this has the long tails of Student's t, by which it gives way to
// the counts.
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
    const double gap = (std::abs(key_phases_) / keys_ - std::sqrt(length * length + 1.0 / keys_)) /
                       std::sqrt(0.5 / keys_ + model_error * model_error);
    return std::copysign(std::sqrt((freedom + 1) * std::log1p(gap * gap / freedom)), gap);
}

SkillEstimate MomentFit::solve(std::span<const Range> bounds) {
    constexpr int reweightings = 4;
    SkillPoint point = centre_;
    for (int j = 0; j < skill_size; ++j) point[j] = std::clamp(point[j], bounds[j].min, bounds[j].max);
    Cholesky scatter(scatter_at(point, false));
    damp_noise(scatter);
    const SkillPoint usual = point_of(usual_skill(BotKind::regular));
    const Cholesky usual_scatter(usual_skill_scatter());
    const Residuals residuals = [&](const SkillPoint& at) {
        Vector all = scatter.whitened(gaps(at));
        Vector unusual = at;
        for (int j = 0; j < skill_size; ++j) unusual[j] -= usual[j];
        for (const double part : usual_scatter.whitened(unusual)) all.push_back(part);
        all.push_back(key_time_residual(at));
        return all;
    };
    for (int pass = 0; pass < reweightings; ++pass) {
        point = least_squares(residuals, point, bounds);
        scatter = Cholesky(scatter_at(point, true));
    }
    return {point, precision_at(residuals, point)};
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
