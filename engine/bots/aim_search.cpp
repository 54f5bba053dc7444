#include "engine/bots/aim_search.hpp"

#include <algorithm>
#include <functional>

#include "engine/base/random.hpp"

namespace snakelab {

// Dijkstra's algorithm over futures, pruned as in width-based planning (Lipovetzky and Geffner): a future is
// dropped if `width` others have come to its cell with the same distance to each aim and the same tiles open.
// So a key, a switch or a plate makes the board new again, and the search goes on through the door that it
// opens, whatever the formula. A future that set a timer or left a plate more recently is kept as well. Every
// way found can be played, but one may be missed. The cost is about cells x standings x width.

namespace {

/// In turns, so that of two ways of one length the straighter wins.
constexpr int cost_of_move = 16;

/// Where nothing that runs out has begun, all futures are equally old.
int age_of(const Forecast::Future& future, int depth) {
    return future.began > 0 ? depth - future.began : max_cells;
}

}  // namespace

AimSearch::AimSearch(const Rules& rules, Forecast& forecast, MoveValues& values)
    : board_(rules.board()), forecast_(forecast), values_(values), arrivals_(board_.indexer()) {}

void AimSearch::start(Forecast::Id from, int width) {
    from_ = from;
    width_ = width;
    arrivals_.clear();
    open_.clear();
    const MoveValue value = values_.start_at(from);
    nodes_.assign(1, {from, value, key_of(from, value)});
    expand(0, 0);
}

std::uint64_t AimSearch::key_of(Forecast::Id future, const MoveValue& value) const {
    return combine(value.standing, forecast_.passing_state(future));
}

bool AimSearch::admits(const Arrivals& arrivals, int depth, Heading heading, int age) const {
    if (arrivals.count == 0 || age < arrivals.least_age) return true;
    return arrivals.count < width_ && (depth != arrivals.depth || (arrivals.headings & bit(heading)) == 0);
}

bool AimSearch::arrive(const Node& node) {
    const Forecast::Future& future = forecast_[node.future];
    const auto [cell, heading] = future.move;
    // The way on from a tile may depend on the way in, and a walker is on a cell only now and then.
    const bool on_tile = (board_[cell] & square::tile) != 0;
    Arrivals& arrivals = arrivals_.at(cell, node.key + (on_tile ? 1 + static_cast<int>(heading) : 0) +
                                                (node.value.worth != Worth::none ? 8 : 0));
    const int age = age_of(future, future.depth);
    if (!admits(arrivals, future.depth, heading, age)) return false;
    arrivals = {arrivals.count + 1, future.depth,
                static_cast<Sides>(bit(heading) | (future.depth == arrivals.depth ? arrivals.headings : 0)),
                arrivals.count == 0 ? age : std::min(age, arrivals.least_age)};
    return true;
}

void AimSearch::expand(int node, std::int64_t cost) {
    const Node from = nodes_[node];
    const Heading ahead = forecast_[from.future].move.heading;
    const int depth = forecast_[from.future].depth + 1;
    const int age = age_of(forecast_[from.future], depth);
    for (const int quarters : {0, -1, 1}) {
        const Heading heading = turned(ahead, quarters);
        const std::optional<Landing> to = forecast_.landing(from.future, heading);
        if (!to) continue;
        const bool plain = (to->meets & ~square::outside) == 0;
        if (plain && !admits(arrivals_.at(to->cell, from.key), depth, heading, age)) continue;
        const std::optional<Forecast::Id> next = forecast_.after(from.future, heading, *to);
        if (!next) continue;
        const MoveValue value = values_.of(*next, from.value);
        const bool pressed = quarters != 0 && !forecast_[*next].effects.forced;
        open_.emplace_back(cost + std::int64_t{cost_of_move} * (1 + value.cost) + (pressed ? 1 : 0),
                           nodes_.size());
        std::ranges::push_heap(open_, std::greater{});
        nodes_.push_back({*next, value, key_of(*next, value)});
    }
}

std::optional<AimSearch::Find> AimSearch::next(int most_futures) {
    // Another search may have used the values since.
    values_.start_at(from_);
    while (!open_.empty() && forecast_.size() < most_futures) {
        std::ranges::pop_heap(open_, std::greater{});
        const auto [cost, position] = open_.back();
        open_.pop_back();
        const Node node = nodes_[position];
        if (!arrive(node)) continue;
        if (node.value.worth != Worth::goal) expand(position, cost);
        if (node.value.worth != Worth::none) return Find{node.future, node.value};
    }
    return std::nullopt;
}

}  // namespace snakelab
