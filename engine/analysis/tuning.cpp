#include "engine/analysis/tuning.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "engine/level/text.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

constexpr int coarse_points = 7;
constexpr int most_halvings = 9;

class Prober {
public:
    static Result<Prober> make(const Level& level, const Variation& variation) {
        Result<Key> key = Key::find(level, variation.key);
        if (!key) return fail(key.error());
        const Field& field = key->field();
        if (!field.is_numeric())
            return fail_at(key->name(), "only a key that holds one number can be varied");
        const auto [low, high] = variation.range;
        if (!(low < high))
            return fail_at(key->name(), "the range must run from a smaller value to a larger one");
        if (low < field.limits.min || high > field.limits.max)
            return fail_at(key->name(),
                           fmt::format("the range must lie within {} and {}", number_text(field.limits.min),
                                       number_text(field.limits.max)));
        return Prober(level, std::move(*key), variation.range);
    }

    const Key& key() const { return key_; }
    std::vector<Probe>& probes() { return probes_; }

    /// To a whole number, or to about a thousandth of the range.
    double rounded(double value) const {
        const double scale =
            key_.field().is_whole()
                ? 1
                : std::pow(10, std::max(0.0, 3 - std::floor(std::log10(range_.max - range_.min))));
        return std::clamp(std::round(value * scale), std::ceil(range_.min * scale),
                          std::max(std::floor(range_.max * scale), std::ceil(range_.min * scale))) /
               scale;
    }

    Result<Level> level_with(double value) const {
        Level changed = rules_.level();
        const bool formula = key_.field().type == FieldType::formula;
        return key_.set(changed, formula ? Value(number_text(value)) : Value(value))
            .and_then([&] { return validate(changed); })
            .transform([&] { return changed; });
    }

    Result<Probe> measure(double value, const BatchPlan& plan, const std::stop_token& stop) const {
        return level_with(value)
            .and_then([&](const Level& level) { return run_batch(Rules(level, &rules_), plan, stop); })
            .and_then([&](const Batch& batch) -> Result<Probe> {
                if (stop.stop_requested()) return fail("cancelled");
                return Probe{value, summarise(batch.outcomes)};
            });
    }

    bool has_tried(double value) const {
        return std::ranges::binary_search(probes_, value, {}, &Probe::value);
    }

    Result<> add(double value, const BatchPlan& plan, const std::stop_token& stop) {
        if (has_tried(value)) return {};
        return measure(value, plan, stop).transform([&](const Probe& probe) {
            probes_.insert(std::ranges::upper_bound(probes_, value, {}, &Probe::value), probe);
        });
    }

    /// Fails only if no value could be played.
    Result<> sweep(int points, const BatchPlan& plan, const std::stop_token& stop,
                   const TuneProgress& progress, double share) {
        Result<> last;
        for (int i = 0; i < points && !stop.stop_requested(); ++i) {
            last = add(rounded(std::lerp(range_.min, range_.max, static_cast<double>(i) / (points - 1))),
                       plan, stop);
            if (progress) progress(probes_, share * (i + 1) / points);
        }
        if (stop.stop_requested()) return fail("cancelled");
        return probes_.empty() ? last : Result<>();
    }

private:
    Prober(const Level& level, Key key, Range range) : rules_(level), key_(std::move(key)), range_(range) {}

    Rules rules_;
    Key key_;
    Range range_;
    std::vector<Probe> probes_;
};

std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }
double rate_of(const Probe& probe) { return probe.summary.win_rate(); }

}  // namespace

Result<Variation> parse_variation(std::string_view text) {
    const auto equals = text.rfind('=');
    const auto dots = text.find("..", equals);
    if (dots != std::string_view::npos) {
        const auto low = parse_number(trimmed(text.substr(equals + 1, dots - equals - 1)));
        const auto high = parse_number(trimmed(text.substr(dots + 2)));
        if (low && high) return Variation{std::string(trimmed(text.substr(0, equals))), {*low, *high}};
    }
    return fail("expected KEY=MIN..MAX, such as speed.start=5..40, not " + in_quotes(text));
}

Result<std::vector<Probe>> sweep(const Level& level, const Variation& variation, int points,
                                 const BatchPlan& plan, const std::stop_token& stop,
                                 const TuneProgress& progress) {
    Result<Prober> prober = Prober::make(level, variation);
    if (!prober) return fail(prober.error());
    return prober->sweep(points, plan, stop, progress, 1).transform([&] { return prober->probes(); });
}

Result<Tuning> tune(const Level& level, const Variation& variation, double target, const BatchPlan& plan,
                    const std::stop_token& stop, const TuneProgress& progress) {
    Result<Prober> prober = Prober::make(level, variation);
    if (!prober) return fail(prober.error());
    if (auto swept = prober->sweep(coarse_points, plan, stop, progress, 0.45); !swept)
        return fail(swept.error());

    const std::vector<Probe>& probes = prober->probes();
    const auto miss = [&](const Probe& probe) { return std::abs(rate_of(probe) - target); };
    const auto crossing = [&] {
        return std::ranges::adjacent_find(
            probes, [&](auto& a, auto& b) { return (rate_of(a) < target) != (rate_of(b) < target); });
    };
    for (int i = 0;
         i < most_halvings && crossing() != probes.end() && miss(std::ranges::min(probes, {}, miss)) > 0.005;
         ++i) {
        const double middle = prober->rounded(std::midpoint(crossing()[0].value, crossing()[1].value));
        if (prober->has_tried(middle) || !prober->add(middle, plan, stop)) break;
        if (progress) progress(probes, 0.45 + 0.45 * (i + 1) / most_halvings);
    }

    BatchPlan fresh = plan;
    fresh.seed += plan.games;
    fresh.games = std::min(2 * plan.games, max_batch_games);
    const Result<Probe> best = prober->measure(std::ranges::min(probes, {}, miss).value, fresh, stop);
    if (!best) return fail(best.error());

    Tuning tuning{.reached = miss(*best) <= tune_tolerance,
                  .best = *best,
                  .level = *prober->level_with(best->value),
                  .probes = probes};
    const Range interval = best->summary.win_interval();
    tuning.report =
        fmt::format("With {} = {}, {} wins {} of {} fresh games ({} to {}).", prober->key().name(),
                    number_text(best->value), name_of(plan.bot.kind), percent(rate_of(*best)),
                    best->summary.games, percent(interval.min), percent(interval.max));
    if (tuning.reached) return tuning;
    const auto [lowest, highest] = std::ranges::minmax(probes, {}, rate_of);
    const auto jump = crossing();
    const std::string reason =
        jump == probes.end()
            ? fmt::format("the values tried win from {} to {}", percent(rate_of(lowest)),
                          percent(rate_of(highest)))
            : fmt::format("the win rate goes from {} at {} to {} at {}", percent(rate_of(jump[0])),
                          number_text(jump[0].value), percent(rate_of(jump[1])), number_text(jump[1].value));
    tuning.report = fmt::format("This range cannot reach {}: {}. {}", percent(target), reason, tuning.report);
    return tuning;
}

}  // namespace snakelab
