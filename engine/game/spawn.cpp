#include <functional>

#include "engine/game/referee.hpp"
#include "engine/level/portable_math.hpp"

namespace snakelab {
namespace {

enum class Stream : std::uint8_t { cell, arrival, delay };

/// Each draw has a stream of its own, so that no draw moves another.
std::uint64_t stream(const Game& game, const KindRules& kind, Stream purpose, std::uint32_t number) {
    return combine(scramble(game.seed) ^ kind.name_hash,
                   std::uint64_t{number} << 2 | static_cast<unsigned>(purpose));
}

constexpr int a_billion = 1'000'000'000;

}  // namespace

double Referee::arrival_gap(int kind, std::uint32_t number) const {
    return -portable::log(Random(stream(game_, rules_.kind(kind), Stream::arrival, number)).fraction());
}

Supply Referee::new_supply(int kind) const {
    const std::size_t placed = rules_.level().items[kind].at.size();
    return {.placed_used = std::vector<std::uint8_t>(placed),
            .placed_left = static_cast<int>(placed),
            .arrival_gap = arrival_gap(kind, 0)};
}

void Referee::expire_items() {
    game_.next_expiry_ms = never;
    for (int i = static_cast<int>(game_.items.size()) - 1; i >= 0; --i) {
        const Item item = game_.items[i];
        if (item.expires_ms > game_.time_ms) {
            game_.next_expiry_ms = std::min(game_.next_expiry_ms, item.expires_ms);
            continue;
        }
        note({.type = Event::Type::expiry, .kind = item.kind, .cell = game_.lattice.cell(item.cell)});
        remove_item(i);
    }
}

void Referee::read_limits(int kind) {
    const KindRules& formulas = rules_.kind(kind);
    Supply& supply = game_.supplies[kind];
    const Variables inputs = game_.variables();
    supply.keep = count(formulas.keep, inputs, kind, "keep", 0, max_items, supply.keep);
    supply.max = count(formulas.max, inputs, kind, "max", 0, max_items, supply.max);
    supply.quota = count(formulas.quota, inputs, kind, "quota", 0, a_billion, supply.quota);

    if (supply.per_minute > 0) count_arrivals(kind);
    const double rate =
        evaluate(formulas.per_minute, inputs, kind, "per_minute", 0, 60'000, supply.per_minute);
    if (rate == supply.per_minute) return;
    // The part of the gap that has passed stays passed, so a changing rate neither hurries nor starves.
    const auto now = static_cast<double>(game_.time_ms);
    supply.arrival_gap -= (now - supply.gap_from_ms) * supply.per_minute / 60'000;
    supply.gap_from_ms = now;
    supply.per_minute = rate;
}

void Referee::count_arrivals(int kind) {
    Supply& supply = game_.supplies[kind];
    while (supply.next_arrival_ms() <= static_cast<double>(game_.time_ms)) {
        supply.gap_from_ms = supply.next_arrival_ms();
        supply.arrival_gap = arrival_gap(kind, ++supply.arrivals);
        if (supply.on_board + supply.owed < supply.max) ++supply.owed;
    }
}

void Referee::order(int kind) {
    const auto [soonest, latest] = rules_.level().items[kind].delay_ms;
    Random random(stream(game_, rules_.kind(kind), Stream::delay, game_.supplies[kind].ordered++));
    const int delay = soonest + random.below(latest - soonest + 1);
    game_.orders.push_back({game_.time_ms + delay, kind});
    std::ranges::push_heap(game_.orders, std::greater{});
    note({.type = Event::Type::order, .kind = kind, .value = static_cast<double>(delay)});
}

void Referee::restock(bool take_orders) {
    const int kinds = rules_.kind_count();
    int listed = 0;
    for (int kind = 0; kind < kinds; ++kind) {
        read_limits(kind);
        const Supply& supply = game_.supplies[kind];
        if (take_orders && supply.ordered < supply.quota && game_.orders.size() < max_items) order(kind);
        listed += supply.placed_left;
    }
    while (!game_.orders.empty() && game_.orders.front().due_ms <= game_.time_ms) {
        ++game_.supplies[game_.orders.front().kind].owed;
        std::ranges::pop_heap(game_.orders, std::greater{});
        game_.orders.pop_back();
    }

    // Placed items of every kind go first, so that a random one cannot take their cells.
    std::array<int, max_item_kinds> waiting;
    for (int kind = 0; kind < kinds; ++kind) waiting[kind] = listed > 0 ? place_listed(kind) : 0;
    for (int kind = 0; kind < kinds; ++kind) {
        Supply& supply = game_.supplies[kind];
        while ((supply.owed > 0 || supply.on_board + waiting[kind] < supply.keep) && may_spawn(kind) &&
               spawn_anywhere(kind))
            supply.owed = std::max(supply.owed - 1, 0);
    }
}

bool Referee::may_spawn(int kind) const {
    const Supply& supply = game_.supplies[kind];
    const std::optional<int>& total = rules_.level().items[kind].total;
    return supply.on_board < supply.max && game_.items.size() < max_items &&
           (!total || supply.spawned < *total);
}

/// Returns how many are waiting for their cell to come free.
int Referee::place_listed(int kind) {
    const ItemKind& item = rules_.level().items[kind];
    Supply& supply = game_.supplies[kind];
    int waiting = 0;
    for (std::size_t i = 0; i < item.at.size() && supply.placed_left > 0 && may_spawn(kind); ++i) {
        if (item.in_order && supply.placed_on_board + waiting > 0) break;
        if (supply.placed_used[i] != 0) continue;
        const Index cell = game_.lattice.index(item.at[i]);
        const bool usable = square::is_floor(game_.squares[cell]);
        if (usable && !square::is_vacant(game_.squares[cell])) {
            ++waiting;
            continue;
        }
        supply.placed_used[i] = 1;
        --supply.placed_left;
        if (usable) spawn_at(kind, cell, true);
    }
    return waiting;
}

bool Referee::spawn_anywhere(int kind) {
    Supply& supply = game_.supplies[kind];
    if (supply.no_room) return false;
    const KindRules& formulas = rules_.kind(kind);
    const Square* const squares = game_.squares.data();
    const Index cell = game_.free == 0 ? 0
                                       : draw_cell(game_.lattice, formulas.area,
                                                   stream(game_, formulas, Stream::cell, supply.draws),
                                                   [squares](Index at) { return squares[at] == 0; });
    supply.no_room = cell == 0;
    if (supply.no_room) return false;
    ++supply.draws;
    spawn_at(kind, cell, false);
    return true;
}

Milliseconds Referee::expiry_of_new(int kind) {
    const int lifetime =
        count(rules_.kind(kind).lifetime_ms, game_.variables(), kind, "lifetime_ms", 0, a_billion, 0);
    return lifetime > 0 ? game_.time_ms + lifetime : never;
}

void Referee::spawn_at(int kind, Index cell, bool placed) {
    add_item({.cell = cell,
              .kind = static_cast<std::uint8_t>(kind),
              .placed = placed,
              .expires_ms = expiry_of_new(kind)});
    ++game_.supplies[kind].spawned;
    if (events_ != nullptr)
        note({.type = Event::Type::spawn, .kind = kind, .cell = game_.lattice.cell(cell)});
}

}  // namespace snakelab
