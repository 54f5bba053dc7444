#pragma once

#include "engine/analysis/trials.hpp"

namespace snakelab {

/// A win rate, and who is to have it.
struct WinTarget {
    double win_rate = 0.6;
    BatchPlan plan;  ///< Its `games` are the most fresh ones that confirm a result.
};
/// With this many fresh games, a win rate is known to about two points.
inline constexpr int usual_fresh_games = 2000;

/// Ever larger changes of one sort, such as ever lower speeds or ever longer walls.
struct Series {
    std::string subject;  ///< Of the series that share one, only the best is offered.
    int steps = 0;
    /// From 1 to `steps`. None where the change cannot be made.
    std::function<std::optional<Variant>(int)> make;
    /// The best of the series with this mark is followed to the end, even if others do better.
    bool followed = false;
};

struct Offer {
    Variant variant;
    Summary summary;
    std::string subject;  ///< Of its series.
};

/// What a search has found.
struct Offers {
    Summary before;           ///< Of the unchanged level, on the same seeds.
    std::vector<Offer> list;  ///< The nearest to the target first.
    bool confirmed = false;   ///< The figures are of fresh seeds, which had no part in the choice.
    bool reached = false;     ///< The level, or one of the offers, is within the tolerance.
    std::string report;       ///< The result in a sentence or two.
};
/// Gets the best so far, and the share of the work that is done.
using SearchProgress = std::function<void(const Offers&, double)>;

/// Such as "60%".
std::string rate_text(const WinTarget& target);
double miss_of(const Summary& summary, const WinTarget& target);
/// Lower is better. One with too few games for a promise never comes before one with enough.
double rank_of(const Offer& offer, const WinTarget& target);
inline bool is_on_target(const Summary& summary, const WinTarget& target) {
    return miss_of(summary, target) <= target_tolerance;
}

/// Plays the level until it is clear on which side of the target it lies, or that it is on it. Fails where it
/// has no goal, or the bot cannot play it.
Result<Trial> measure_against(const Variant& unchanged, const WinTarget& target, const std::stop_token& stop);

/// Finds in each series the step that comes nearest to the target, and offers the best of those. `origin` is
/// from `measure_against`. Every offer is valid, and has no problem in the checks that `origin` lacks. It
/// leaves `reached` and `report` to the caller.
Result<Offers> search_for(const WinTarget& target, Trial origin, std::span<const Series> all,
                          const std::stop_token& stop, const SearchProgress& progress);

/// Whether `level` is valid, and no check finds more problems in it than in `original`.
bool checks_as_well(const Level& level, const Level& original);

}  // namespace snakelab
