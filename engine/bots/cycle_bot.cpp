#include "engine/bots/cycle_bot.hpp"

namespace snakelab {

CycleBot::CycleBot(const Rules& rules, std::shared_ptr<const Cycle> cycle, bool shortcuts)
    : rules_(rules),
      cycle_(std::move(cycle)),
      shortcuts_(shortcuts),
      has_fatal_kind_(std::ranges::any_of(rules.level().items, &ItemKind::fatal)),
      tours_{make_tour(false), make_tour(true)},
      careful_(rules, true) {}

CycleBot::Tour CycleBot::make_tour(bool backwards) const {
    const Route& moves = cycle_->moves;
    const int count = static_cast<int>(moves.size());
    const std::size_t size = rules_.board().indexer().size();
    Tour tour{std::vector<Heading>(size), std::vector<int>(size)};
    for (int i = 0; i < count; ++i) {
        const Index cell = moves[i].cell;
        const Move after = moves[(i + 1) % count];
        tour.ways[cell] = backwards ? opposite(moves[i].heading) : after.heading;
        tour.places[cell] = backwards ? count - 1 - i : i;
        if (cell != cycle_->twin) continue;
        tour.fork = backwards ? after.cell : moves[(i + count - 1) % count].cell;
        tour.ways[cycle_->spare] = backwards ? opposite(after.heading) : moves[i].heading;
        tour.places[cycle_->spare] = tour.places[cell];
    }
    return tour;
}

void CycleBot::begin(const Game& game) {
    tour_ = nullptr;
    joined_at_ = game.tick;
    careful_.begin(game);
}

Route CycleBot::ahead(const Tour& tour, Index from, int moves) const {
    Route route;
    for (; moves > 0; --moves, from = route.back().cell)
        route.push_back({rules_.board().landing(from, tour.ways[from]).cell, tour.ways[from]});
    return route;
}

bool CycleBot::keep_to_cycle(const Game& game) {
    const auto fatal = [&](const Item& item) {
        return rules_.level().items[item.kind].fatal && square::in_region(game.squares[item.cell]);
    };
    const bool broken = !game.dropped_blocks.empty() || game.region != cycle_->zone ||
                        (has_fatal_kind_ && std::ranges::any_of(game.items, fatal));
    if (broken && tour_ != nullptr) begin(game);
    if (broken || (tour_ == nullptr && !square::in_region(game.squares[own(game).head()]))) return false;

    // The two ways through the fork are the same two moves in either order.
    for (Tour& tour : tours_)
        if (tour.fork != 0)
            tour.ways[tour.fork] =
                tour.ways[game.item_at(cycle_->spare) != nullptr ? cycle_->twin : cycle_->spare];
    for (Tour& tour : tours_) {
        if (tour_ != nullptr) break;
        const int cells = static_cast<int>(cycle_->moves.size());
        if (!careful_.survives(
                game, ahead(tour, own(game).head(),
                            std::min(own(game).length() + own(game).growth + 1, cells - own(game).length()))))
            continue;
        tour_ = &tour;
        joined_at_ = game.tick;
    }
    return tour_ != nullptr;
}

bool CycleBot::may_cut(const Game& game) const {
    return shortcuts_ && game.free > std::max<std::ptrdiff_t>(24, std::ssize(cycle_->moves) / 3);
}

/// The body stays in the cycle's order, and half of the free cells stay ahead of the head. So the cells
/// that it skips come free again long before it could need them.
Heading CycleBot::shortcut(const Game& game) {
    const Index head = own(game).head();
    Heading best = tour_->ways[head];
    if (game.tick - joined_at_ < own(game).length()) return best;
    const int count = static_cast<int>(cycle_->moves.size());
    const auto gap_to = [&](Index cell) {
        const int gap = tour_->places[cell] - tour_->places[head];
        return gap > 0 ? gap : gap + count;
    };
    item_values_.assess(rules_, game, own(game));
    int reach = gap_to(own(game).body.tail()) - game.free / 2 - own(game).growth;
    int nearest = count;
    for (const Item& item : game.items) {
        if (!square::in_region(game.squares[item.cell])) continue;
        const ItemValue& value = item_values_.of_kind(item.kind);
        reach -= 3 * std::max(value.grow, 0);
        if (value.wanted)
            nearest =
                std::min(nearest, gap_to(item.cell) -
                                      (tour_->places[item.cell] == tour_->places[cycle_->twin] ? 1 : 0));
    }
    int furthest = 1;
    for (const int quarters : {-1, 0, 1}) {
        const Heading heading = turned(own(game).heading, quarters);
        const auto [cell, meets] = rules_.board().landing(head, heading, game.ground());
        if (!square::in_region(meets) || square::has_body(meets) || tour_->ways[cell] == opposite(heading) ||
            cell == cycle_->spare)
            continue;
        if (const int gap = gap_to(cell); gap > furthest && gap <= std::min(reach, nearest)) {
            furthest = gap;
            best = heading;
        }
    }
    return best;
}

Heading CycleBot::decide(const Game& game) {
    if (!keep_to_cycle(game)) return careful_.decide(game);
    return may_cut(game) ? shortcut(game) : tour_->ways[own(game).head()];
}

void CycleBot::play(const Rules& rules, Game& game, Tick limit) {
    if (!keep_to_cycle(game))
        step(rules, game, careful_.decide(game));
    else if (may_cut(game))
        step(rules, game, shortcut(game));
    else
        steer(rules, game, limit, [ways = tour_->ways.data()](Index head) { return ways[head]; });
}

Route CycleBot::intent(const Game& game) const {
    return tour_ != nullptr ? ahead(*tour_, own(game).head(), 60) : careful_.intent(game);
}

}  // namespace snakelab
