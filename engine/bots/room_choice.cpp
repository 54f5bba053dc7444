#include "engine/bots/room_choice.hpp"

#include <cmath>

#include "engine/bots/spawn_zones.hpp"

namespace snakelab {
namespace {

/// How many more random items of the kind the game will give, if its formulas stay as they are now.
double random_items_left(const Rules& rules, const Game& game, int kind) {
    const Supply& supply = game.supplies[kind];
    const std::optional<int>& total = rules.level().items[kind].total;
    double coming = total ? std::max(*total - supply.spawned - supply.placed_left, 0) : Gain::endless;
    if (supply.keep == 0 && supply.per_minute == 0 && rules.kind(kind).quota.is_constant())
        coming =
            std::min(coming, static_cast<double>(std::max(supply.quota - supply.ordered, 0) + supply.owed +
                                                 std::ranges::count(game.orders, kind, &Order::kind)));
    return coming + supply.on_board - supply.placed_on_board;
}

}  // namespace

void RoomChoice::add_placed(const Game& game, const ItemValues& values, std::map<Zone, Offer>& offers) const {
    const auto add = [&](int kind, Index cell) {
        const ItemValue& value = values.of_kind(kind);
        if (!value.wanted) return;
        if (const auto room = offers.find(rules_.board().zones().of(cell)); room != offers.end())
            room->second.placed += Gain::of(value.grow, value.score);
    };
    for (const Item& item : game.items)
        if (item.placed) add(item.kind, item.cell);
    for (int kind = 0; kind < rules_.kind_count(); ++kind) {
        const ItemKind& item = rules_.level().items[kind];
        const Supply& supply = game.supplies[kind];
        int left =
            std::min(supply.placed_left, item.total.value_or(max_cells) - (item.total ? supply.spawned : 0));
        for (std::size_t i = 0; left > 0 && i < item.at.size(); ++i) {
            if (supply.placed_used[i] != 0) continue;
            add(kind, game.indexer.index(item.at[i]));
            --left;
        }
    }
}

void RoomChoice::add_random(const Game& game, const Snake& snake, const ItemValues& values,
                            std::map<Zone, Offer>& offers) {
    for (int kind = 0; kind < rules_.kind_count(); ++kind) {
        if (kind == std::ssize(spawn_zones_)) spawn_zones_.push_back(spawn_zones(rules_, kind));
        const ItemValue& value = values.of_kind(kind);
        if (!value.wanted) continue;
        const double left = random_items_left(rules_, game, kind);
        for (auto& [zone, offer] : offers) {
            const double space = offer.cells - snake.length() - snake.growth - offer.random.growth;
            if (!spawn_zones_[kind][zone] || space <= 0) continue;
            offer.random += Gain::of(value.grow, value.score,
                                     value.grow > 0 ? std::min(left, std::ceil(space / value.grow)) : left);
        }
    }
}

RoomChoice::Merit RoomChoice::merit_of(const Offer& offer, const Snake& snake) const {
    const Level& level = rules_.level();
    const Gain all = offer.placed + offer.random;
    if (!level.goal_eaten && !level.goal_score && !level.goal_length) {
        // With nothing to count up to, more is better, and never enough.
        const double amount = to_fill_ ? 0 : all.growth + all.score;
        return {-1 / (1 + amount), false, offer.cells};
    }
    const bool placed_suffice = offer.placed.pickups > 0 && offer.placed.share_of_goal(level, snake) >= 1;
    return {std::min(all.share_of_goal(level, snake), 1.0), placed_suffice, placed_suffice ? 0 : offer.cells};
}

// The best path through a graph with no loops, by dynamic programming: the last rooms are valued first, and
// each other room as itself plus the best room beyond it. Placed items add up along a chain. Random ones do
// not, since the rooms share one supply and the snake must fit into each, so the richest room stands for them
// all. There is at most one room a portal, and the cost is the square of their number, plus the placed items.
void RoomChoice::weigh(const Game& game, const Snake& snake, const ItemValues& values, Zone here) {
    const Zones& zones = rules_.board().zones();
    std::vector<Zone> order = zones.beyond(here);
    std::ranges::sort(order, {}, [&](Zone zone) { return zones.beyond(zone).size(); });
    std::map<Zone, Offer> offers;
    const auto add_room = [&](Zone zone) {
        offers[zone].cells =
            rules_.is_pit(zone) || (to_fill_ && rules_.leads_on(zone)) ? 0 : zones.size(zone);
    };
    add_room(here);
    std::ranges::for_each(order, add_room);
    add_placed(game, values, offers);
    add_random(game, snake, values, offers);

    const auto merit = [&](const Offer& offer) { return merit_of(offer, snake); };
    const auto best_chain = [&](const Offer& first, Zone from) {
        Offer best = first;
        for (const Zone next : zones.beyond(from)) {
            const Offer& rest = offers[next];
            for (const Gain& random : {first.random, rest.random})
                best = std::ranges::max(
                    best, Offer{first.placed + rest.placed, random, std::max(first.cells, rest.cells)}, {},
                    merit);
        }
        return best;
    };
    for (const Zone zone : order) offers[zone] = best_chain(offers[zone], zone);
    const Offer onward = best_chain({}, here);
    const Merit going = merit(onward);
    chosen_.clear();
    for (const Zone zone : zones.beyond(here))
        if (merit(offers[zone]) >= going) chosen_.push_back(zone);

    const Merit staying = merit(offers[here]);
    better_here_ = staying.share >= 1 && staying > going;
    quicker_beyond_ = going.placed_suffice;
    const double pickups =
        std::ceil(onward.placed.pickups / std::max(onward.placed.share_of_goal(rules_.level(), snake), 1.0));
    for (int kind = 0; kind < rules_.kind_count() && staying.share >= 1; ++kind)
        if (const ItemValue& value = values.of_kind(kind);
            value.wanted && spawn_zones_[kind][here] &&
            Gain::of(value.grow, value.score, pickups).share_of_goal(rules_.level(), snake) >= 1)
            quicker_beyond_ = false;
}

}  // namespace snakelab
