#include "engine/analysis/summary.hpp"

#include <cmath>

namespace snakelab {
namespace {

double seconds_of(const Outcome& outcome) { return static_cast<double>(outcome.time_ms) / 1000; }

template <class Measure>
Histogram histogram(std::span<const Outcome> outcomes, int most_bars, double least_width, Measure measure) {
    if (outcomes.empty()) return {};
    const auto [low, high] = std::ranges::minmax(outcomes, {}, measure);
    Histogram bars{.width =
                       round_step(std::max((measure(high) - measure(low)) / (most_bars - 1), least_width))};
    bars.first = std::floor(measure(low) / bars.width) * bars.width;
    const auto bar_of = [&](const Outcome& outcome) {
        return static_cast<int>((measure(outcome) - bars.first) / bars.width);
    };
    bars.counts.resize(bar_of(high) + 1);
    for (const Outcome& outcome : outcomes) ++bars.counts[bar_of(outcome)];
    return bars;
}

}  // namespace

Range Summary::win_interval() const {
    if (games == 0) return {0, 1};
    constexpr double z = 1.959964;
    const double rate = win_rate();
    const double spread = z * z / games;
    const double middle = (rate + spread / 2) / (1 + spread);
    const double half = std::sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread);
    return {won == 0 ? 0 : middle - half, won == games ? 1 : middle + half};
}

Summary summarise(std::span<const Outcome> outcomes) {
    Summary summary{.games = static_cast<int>(outcomes.size())};
    for (const Outcome& outcome : outcomes) {
        ++(outcome.status == Status::won    ? summary.won
           : outcome.status == Status::lost ? summary.lost
                                            : summary.cut_off);
        ++summary.causes[static_cast<int>(outcome.cause)];
        summary.steps += outcome.ticks;
        summary.mean_score += static_cast<double>(outcome.score);
        summary.mean_length += outcome.length;
        summary.mean_seconds += seconds_of(outcome);
    }
    for (double* mean : {&summary.mean_score, &summary.mean_length, &summary.mean_seconds})
        *mean /= std::max(summary.games, 1);
    return summary;
}

Histogram score_histogram(std::span<const Outcome> outcomes, int most_bars) {
    return histogram(outcomes, most_bars, 1,
                     [](const Outcome& outcome) { return static_cast<double>(outcome.score); });
}

Histogram duration_histogram(std::span<const Outcome> outcomes, int most_bars) {
    return histogram(outcomes, most_bars, 0.1, seconds_of);
}

std::vector<Point> survival_curve(std::span<const Outcome> outcomes, int points) {
    if (outcomes.empty()) return {};
    const double gap = std::max(seconds_of(std::ranges::max(outcomes, {}, seconds_of)), 0.001) / (points - 1);
    std::vector<int> deaths(points);
    for (const Outcome& outcome : outcomes)
        if (outcome.status == Status::lost)
            ++deaths[std::min(static_cast<int>(std::ceil(seconds_of(outcome) / gap)), points - 1)];
    std::vector<Point> curve;
    auto alive = static_cast<double>(outcomes.size());
    for (int i = 0; i < points; ++i) {
        alive -= deaths[i];
        curve.push_back({i * gap, alive / static_cast<double>(outcomes.size())});
    }
    return curve;
}

}  // namespace snakelab
