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
    bool hits = false;    ///< It is on target, in enough fresh games to say so.
};

/// What a search has found.
struct Offers {
    Summary before;           ///< Of the unchanged level. All play the same seeds, though not all as many.
    std::vector<Offer> list;  ///< The nearest to the target first.
    bool confirmed =
        false;             ///< The figures are of fresh seeds, which had no part in the rounds of the search.
    bool reached = false;  ///< The level, or one of the offers, is within the tolerance.
    std::string report;    ///< The result in a sentence or two.
};
/// Gets the best so far, and the share of the work that is done.
using SearchProgress = std::function<void(const Offers&, double)>;

/// Such as "60%".
std::string rate_text(const WinTarget& target);
double miss_of(const Summary& summary, const WinTarget& target);

inline bool is_on_target(const Summary& summary, const WinTarget& target) {
    constexpr double rounding = 1e-9;
    return miss_of(summary, target) <= target_tolerance + rounding;
}

/// The fresh games that the first offer has at least, and each that hits: 800, or down to 200 where the games
/// of `origin` are costly, and never more than the plan allows.
int enough_games(const Trial& origin, const WinTarget& target);

/// What a search is to come up with.
struct Wanted {
    int hits = 1;  ///< So many of the nearest offers are played until it is clear whether they hit.
    /// Whether an offer may be listed beside the unchanged level's figures. If unset, all may.
    std::function<bool(const Offer&, const Summary& before)> accepts;
    /// Further series to try, like that of an offer that has missed. It may be unset.
    std::function<std::vector<Series>(const Offer&)> more_like;
};

/// Plays the level until it is clear on which side of the target it lies, or that it is on it. Fails where it
/// has no goal, or the bot cannot play it.
Result<Trial> measure_against(const Variant& unchanged, const WinTarget& target, const std::stop_token& stop);

/// Finds in each series the step that comes nearest to the target, and offers the best of those. `origin` is
/// from `measure_against`. Every offer is valid, and has no problem in the checks that `origin` lacks. It
/// leaves `reached` to the caller, and `report` has only what to add to the verdict about costly games.
Result<Offers> search_for(const WinTarget& target, Trial origin, std::span<const Series> all,
                          const Wanted& wanted, const std::stop_token& stop, const SearchProgress& progress);

/// Whether `level` is valid, and no check finds more problems in it than in `original`.
bool checks_as_well(const Level& level, const Level& original);

}  // namespace snakelab
