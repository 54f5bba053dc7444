#include "engine/bots/way_out.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace snakelab {

WayOut::WayOut(const Rules& rules, Forecast& forecast, MoveValues& values)
    : board_(rules.board()), forecast_(forecast), values_(values), seen_(board_.indexer()) {}

WayOut::Way WayOut::find(Forecast::Id from, int moves, Random* random) {
    Way longest{from, false};
    for (const Manner manner : {Manner::harmless, Manner::hugging, Manner::any}) {
        const Way way = search(from, moves, manner, random);
        if (way.is_safe) return way;
        if (forecast_[way.end].depth > forecast_[longest.end].depth) longest = way;
    }
    return longest;
}

/// Hugging prefers cells with few ways on, which wastes no room. The others prefer a clear run ahead.
int WayOut::demerit_of(Forecast::Id future, Manner manner) {
    const auto [cell, heading] = forecast_[future].move;
    if (manner == Manner::hugging) {
        int ways = 0;
        for (const int quarters : {-1, 0, 1})
            ways += forecast_.landing(future, turned(heading, quarters)) ? 1 : 0;
        return ways;
    }
    if (!forecast_.landing(future, heading)) return 3;
    int demerit = 3;
    for (Landing to = board_.landing(cell, heading); demerit > 0 && to.on_floor();
         to = board_.landing(to.cell, heading))
        --demerit;
    return demerit;
}

void WayOut::add_branches(const Branch& from, Manner manner, Random* random) {
    const std::ptrdiff_t first = std::ssize(open_);
    for (const int quarters : {-1, 1, 0}) {
        const Heading heading = turned(forecast_[from.future].move.heading, quarters);
        const std::optional<Landing> to = forecast_.landing(from.future, heading);
        const std::optional<Forecast::Id> next =
            to ? forecast_.after(from.future, heading, *to) : std::nullopt;
        if (!next) continue;
        const MoveValue value = values_.of(*next, from.value);
        if (manner != Manner::any && value.commits) continue;
        const int liking =
            random != nullptr && manner == Manner::harmless ? random->below(4) : demerit_of(*next, manner);
        const Branch branch{*next, value, liking + value.cost};
        // The best goes last, and straight on wins a tie.
        open_.insert(std::ranges::upper_bound(open_.begin() + first, open_.end(), branch.demerit,
                                              std::greater{}, &Branch::demerit),
                     branch);
    }
}

// Depth first. A cell is tried once in each stretch of moves as long as the snake, so a pocket is given up
// after a few passes while a loop can still be driven round. The last manner tries it once for each move and
// heading, which can dodge a patrol. The work is bounded, so a way may be missed.
WayOut::Way WayOut::search(Forecast::Id from, int moves, Manner manner, Random* random) {
    const int first = forecast_[from].depth;
    const int stretch = std::max(forecast_[from].length() + forecast_[from].growth, 4);
    const int most_futures = forecast_.size() + 400 + 24 * moves;
    Forecast::Id longest = from;
    seen_.clear();
    open_.clear();
    add_branches({from, values_.start_at(from), 0}, manner, random);
    while (!open_.empty() && forecast_.size() < most_futures) {
        const Branch branch = open_.back();
        open_.pop_back();
        const Forecast::Future& future = forecast_[branch.future];
        const int made = future.depth - first;
        if (made >= moves || future.won) return {branch.future, true};
        const int when =
            manner == Manner::any ? 4 * made + static_cast<int>(future.move.heading) : made / stretch;
        auto&& seen = seen_.at(future.move.cell, when);
        if (seen) continue;
        seen = true;
        if (future.depth > forecast_[longest].depth) longest = branch.future;
        add_branches(branch, manner, random);
    }
    return {longest, false};
}

}  // namespace snakelab
