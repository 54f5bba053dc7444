#include "engine/analysis/tuning.hpp"

#include <fmt/core.h>

#include <cmath>
#include <numeric>

#include "engine/base/text.hpp"
#include "engine/level/formula_tree.hpp"
#include "engine/level/relevance.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

constexpr int coarse_points = 7;
constexpr int most_halvings = 9;
/// With this many games, a win rate is known to about a point.
constexpr int ample_games = 6000;
/// In a range with more values than this, two neighbours play all but alike.
constexpr double most_coarse_steps = 500;

/// A formula, and what it gives at the start of a game.
struct Curve {
    std::string text;
    double first = 0;

    std::string scaled_to(double value) const {
        return fmt::format("({}) * {} / {}", text, number_text(value), number_text(first));
    }
};

/// `text` without the factor that `Curve::scaled_to` gave it, so that tuning twice does not nest.
std::string unscaled(const std::string& text) {
    const std::size_t close = text.rfind(") * ");
    if (!text.starts_with('(') || close == std::string::npos) return text;
    const auto factor = split(std::string_view(text).substr(close + 4), '/');
    const std::string inner = text.substr(1, close - 1);
    return factor.size() == 2 && parse_number(trimmed(factor[0])) && parse_number(trimmed(factor[1])) &&
                   parse_formula(inner)
               ? inner
               : text;
}

/// None where the setting holds no formula, or one that is only a number.
Result<std::optional<Curve>> curve_of(const Rules& rules, const Setting& setting) {
    if (setting.field().type != FieldType::formula) return std::nullopt;
    const std::string text = unscaled(std::get<std::string>(setting.get(rules.level())));
    Result<Formula> formula = Formula::compile(text, rules.level());
    // One over parameters alone is constant, but a number in its place would cut it off from them.
    if (!formula || (formula->is_constant() && Formula::compile(text))) return std::nullopt;
    if (setting.field().name == "speed" && formula->uses(Variable::speed))
        return fail_at(setting.name(),
                       "its formula builds on its own last result, so it cannot be scaled; vary speed.start "
                       "or speed.tick_ms");
    const double first = (*formula)(new_game(rules, 1).variables());
    if (first == 0 || !std::isfinite(first))
        return fail_at(setting.name(),
                       "its formula gives 0 or no number at the start, so it cannot be scaled; set it to a "
                       "number first");
    return Curve{text, first};
}

class Prober {
public:
    static Result<Prober> make(const Level& level, const Variation& variation) {
        Result<Setting> setting = Setting::find(level, variation.setting);
        if (!setting) return fail(setting.error());
        const Field& field = setting->field();
        if (!field.is_numeric())
            return fail_at(setting->name(), "only a key that holds one number can be varied");
        const auto [low, high] = variation.range;
        if (!(low < high))
            return fail_at(setting->name(), "the range must run from a smaller value to a larger one");
        if (low < field.limits.min || high > field.limits.max)
            return fail_at(setting->name(),
                           fmt::format("the range must lie within {} and {}", number_text(field.limits.min),
                                       number_text(field.limits.max)));
        if (field.is_whole() && std::ceil(low) > high)
            return fail_at(setting->name(), "the range holds no whole number");
        if (const std::string_view why = why_irrelevant(level, *setting); !why.empty())
            return fail_at(setting->name(), "it has no effect on this level: " + lowered(why));
        if (!can_vary(level, *setting)) return fail_at(setting->name(), "it has no effect on play");
        Rules rules(level);
        const Result<std::optional<Curve>> curve = curve_of(rules, *setting);
        if (!curve) return fail(curve.error());
        return Prober(std::move(rules), std::move(*setting), variation, *curve);
    }

    const Setting& setting() const { return setting_; }
    std::vector<Probe>& probes() { return probes_; }

    bool scales_formula() const { return curve_.has_value(); }
    bool is_coarse() const { return (range_.max - range_.min) * steps_a_unit() <= most_coarse_steps; }

    double rounded(double value) const {
        const double scale = steps_a_unit();
        return std::clamp(std::round(value * scale), std::ceil(range_.min * scale),
                          std::max(std::floor(range_.max * scale), std::ceil(range_.min * scale))) /
               scale;
    }

    Result<Level> level_with(double value) const {
        Level changed = rules_.level();
        const bool formula = setting_.field().type == FieldType::formula;
        const Value given = curve_    ? Value(curve_->scaled_to(value))
                            : formula ? Value(number_text(value))
                                      : Value(value);
        Comments comments;
        OffBoard off_board = off_board_;
        return setting_.set(changed, given, comments, off_board)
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

    /// Plays the value, unless it has had that many games already.
    Result<> add(double value, const BatchPlan& plan, const std::stop_token& stop) {
        const auto place = std::ranges::lower_bound(probes_, value, {}, &Probe::value);
        const bool tried = has_tried(value);
        if (tried && place->summary.games >= plan.games) return {};
        return measure(value, plan, stop).transform([&](const Probe& probe) {
            if (tried)
                *place = probe;
            else
                probes_.insert(place, probe);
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
    Prober(Rules rules, Setting setting, const Variation& variation, std::optional<Curve> curve)
        : rules_(std::move(rules)),
          setting_(std::move(setting)),
          range_(variation.range),
          off_board_(variation.off_board),
          curve_(std::move(curve)) {}

    /// Values are whole numbers, or go in about a thousandth of the range.
    double steps_a_unit() const {
        return setting_.field().is_whole()
                   ? 1
                   : std::pow(10, std::max(0.0, 3 - std::floor(std::log10(range_.max - range_.min))));
    }

    Rules rules_;
    Setting setting_;
    Range range_;
    OffBoard off_board_;
    std::optional<Curve> curve_;
    std::vector<Probe> probes_;
};

std::string percent(double share) { return fmt::format("{:.1f}%", 100 * share); }
double rate_of(const Probe& probe) { return probe.summary.win_rate(); }

bool play_alike(const Probe& a, const Probe& b) {
    return std::tie(a.summary.causes, a.summary.steps, a.summary.mean_score, a.summary.mean_length,
                    a.summary.mean_seconds) == std::tie(b.summary.causes, b.summary.steps,
                                                        b.summary.mean_score, b.summary.mean_length,
                                                        b.summary.mean_seconds);
}

/// Bisection on noisy figures. A round halves the step in which the win rate crosses the target. If chance
/// could have decided the outcome, the next round plays the two ends again with four times the games, and
/// goes on from wherever the crossing is then.
class Search {
public:
    Search(Prober& prober, double target, const BatchPlan& plan, const std::stop_token& stop,
           const TuneProgress& progress)
        : prober_(prober), target_(target), plan_(plan), stop_(stop), progress_(progress) {}

    double miss(const Probe& probe) const { return std::abs(rate_of(probe) - target_); }

    /// The two neighbouring probes between which the target lies; empty if there are none.
    std::span<const Probe> crossing() const {
        const std::vector<Probe>& probes = prober_.probes();
        const auto first = std::ranges::adjacent_find(
            probes, [&](auto& a, auto& b) { return (rate_of(a) < target_) != (rate_of(b) < target_); });
        return {first, first == probes.end() ? 0U : 2U};
    }

    /// The nearest value, with its figures on fresh seeds.
    Result<Probe> run() {
        for (;; plan_.games *= 4) {
            const bool ample = plan_.games >= ample_games;
            if (auto narrowed = narrow(); !narrowed) return fail(narrowed.error());
            if (!ample && is_toss_up()) continue;
            BatchPlan fresh = plan_;
            fresh.seed += plan_.games;
            fresh.games = std::min(2 * plan_.games, max_batch_games);
            Result<Probe> best = prober_.measure(nearest().value, fresh, stop_);
            if (!best || ample || miss(*best) <= target_tolerance) return best;
            if (crossing().empty() && miss(*best) > target_tolerance + margin_of(best->summary)) return best;
        }
    }

private:
    const Probe& nearest() const {
        const std::span<const Probe> among = crossing().empty() ? prober_.probes() : crossing();
        return *std::ranges::min_element(among, {}, [&](const Probe& probe) { return miss(probe); });
    }

    /// Whether a difference that matters hangs on too few games: the midpoint of the two rates tells which is
    /// nearer.
    bool is_toss_up() const {
        const std::span<const Probe> ends = crossing();
        return prober_.is_coarse() && !ends.empty() &&
               std::abs(std::midpoint(rate_of(ends[0]), rate_of(ends[1])) - target_) <
                   std::hypot(margin_of(ends[0].summary), margin_of(ends[1].summary)) / 2;
    }

    Result<> narrow() {
        for (int halvings = 0;;) {
            const std::span<const Probe> ends = crossing();
            const auto underplayed =
                std::ranges::find_if(ends, [&](const Probe& end) { return end.summary.games < plan_.games; });
            if (ends.empty()) return {};
            const double middle = prober_.rounded(std::midpoint(ends[0].value, ends[1].value));
            const bool near_enough = !prober_.is_coarse() && miss(nearest()) <= 0.005;
            if (underplayed == ends.end() &&
                (near_enough || prober_.has_tried(middle) || halvings == most_halvings))
                return {};
            halvings += underplayed == ends.end() ? 1 : 0;
            // A value that makes no valid level ends the search here.
            if (!prober_.add(underplayed == ends.end() ? middle : underplayed->value, plan_, stop_))
                return stop_.stop_requested() ? Result<>(fail("cancelled")) : Result<>();
            done_ += (0.95 - done_) / 6;
            if (progress_) progress_(prober_.probes(), done_);
        }
    }

    Prober& prober_;
    double target_;
    BatchPlan plan_;
    const std::stop_token& stop_;
    const TuneProgress& progress_;
    double done_ = 0.45;
};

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

    std::vector<Probe>& probes = prober->probes();
    const std::string& setting = prober->setting().name();
    if (probes.size() > 1 &&
        std::ranges::all_of(probes, [&](const Probe& probe) { return play_alike(probe, probes[0]); }))
        return fail_at(setting, "no value in this range made any difference to any game");

    Search search(*prober, target, plan, stop, progress);
    const Result<Probe> best = search.run();
    if (!best) return fail(best.error());
    // A value has one figure, in the report and the plot alike: that of the fresh games.
    *std::ranges::find(probes, best->value, &Probe::value) = *best;
    Tuning tuning{.reached = search.miss(*best) <= target_tolerance,
                  .best = *best,
                  .level = *prober->level_with(best->value),
                  .probes = probes};
    const Range interval = best->summary.win_interval();
    const std::string formula = prober->scales_formula()
                                    ? fmt::format(" at the start (its formula scaled: {})",
                                                  std::get<std::string>(prober->setting().get(tuning.level)))
                                    : "";
    tuning.report = fmt::format("With {} = {}{}, {} wins {} of {} fresh games ({} to {}).", setting,
                                number_text(best->value), formula, name_of(plan.bot), percent(rate_of(*best)),
                                best->summary.games, percent(interval.min), percent(interval.max));
    if (tuning.reached) return tuning;

    const auto [lowest, highest] = std::ranges::minmax(probes, {}, rate_of);
    const std::span<const Probe> jump = search.crossing();
    const std::string reason =
        jump.empty()
            ? fmt::format("This range cannot reach {}: the values tried win from {} to {}", percent(target),
                          percent(rate_of(lowest)), percent(rate_of(highest)))
            : fmt::format("No value was confirmed {}: the win rate goes from {} at {} to {} at {}",
                          within_tolerance_of(percent(target)), percent(rate_of(jump[0])),
                          number_text(jump[0].value), percent(rate_of(jump[1])), number_text(jump[1].value));
    tuning.report = fmt::format("{}. {}", reason, tuning.report);
    return tuning;
}

}  // namespace snakelab
