#pragma once

#include "engine/analysis/solution.hpp"

namespace snakelab {

/// A placed thing that the solution never touches, and without which the same keys still win.
struct Unneeded {
    std::string_view type;  ///< "item", "path", "portal" or "tile".
    std::string name;       ///< Of its kind; a portal's number.
    std::vector<Cell> cells;
    /// A second search has shown that the level has no shorter win without it.
    bool keeps_fewest_moves = false;
};

/// Each thing is taken away alone. One that stands in the way of a shorter win is needed, and not listed if
/// that is found out: the second search is made only after a small first one, and only until `stop` is set.
std::vector<Unneeded> find_unneeded(const Rules& rules, const Solution& solution,
                                    const std::stop_token& stop = {});

/// Such as "key at [3, 1]".
std::string describe(const Unneeded& thing);
/// What has been shown, of things with this `keeps_fewest_moves`.
std::string_view unneeded_claim(bool keeps_fewest_moves);

}  // namespace snakelab
