#include <functional>

#include "engine/game/spawn.hpp"

#include "engine/base/portable_math.hpp"
#include "engine/game/evaluation.hpp"
#include "engine/game/occupancy.hpp"
#include "engine/game/random_cell.hpp"
#include "engine/game/region.hpp"

namespace snakelab {
namespace {

enum class Stream : std::uint8_t { cell, arrival, delay };

/// Each draw has a stream of its own, so that no draw moves another.
std::uint64_t stream(const Game& game, const KindRules& kind, Stream purpose, std::uint32_t number) {
    return combine(scramble(game.seed) ^ kind.name_hash,
                   std::uint64_t{number} << 2 | static_cast<unsigned>(purpose));
}

constexpr int a_billion = 1'000'000'000;

/// Arrivals are a Poisson process, so the gaps between them are exponential. A gap is held in mean gaps,
/// which lets the rate change while it runs.
double arrival_gap(const Rules& rules, const Game& game, int kind, std::uint32_t number) {
    return -portable::log(Random(stream(game, rules.kind(kind), Stream::arrival, number)).fraction());
}

void count_arrivals(const GameUpdate& update, int kind) {
    const auto& [rules, game, events] = update;
    Supply& supply = game.supplies[kind];
    while (supply.next_arrival_ms() <= static_cast<double>(game.time_ms)) {
        supply.gap_from_ms = supply.next_arrival_ms();
        supply.arrival_gap = arrival_gap(rules, game, kind, ++supply.arrivals);
        if (supply.on_board + supply.owed < supply.max) ++supply.owed;
    }
}

void order(const GameUpdate& update, int kind) {
    const auto& [rules, game, events] = update;
    const auto [soonest, latest] = rules.level().items[kind].delay_ms;
    Random random(stream(game, rules.kind(kind), Stream::delay, game.supplies[kind].ordered++));
    const int delay = soonest + random.below(latest - soonest + 1);
    game.orders.push_back({game.time_ms + delay, kind});
    std::ranges::push_heap(game.orders, std::greater{});
    update.note({.type = Event::Type::order, .kind = kind, .value = static_cast<double>(delay)});
}

/// `entry` is as in `Item`.
void spawn_at(const GameUpdate& update, int kind, Index cell, int entry) {
    const auto& [rules, game, events] = update;
    add_item(update, {.cell = cell,
                      .kind = static_cast<std::uint8_t>(kind),
                      .placed = entry >= 0,
                      .entry = entry,
                      .step = entry >= 0 && rules.kind(kind).round_for(entry) != nullptr ? 0 : -1,
                      .expires_ms = expiry_of_new(update, kind)});
    ++game.supplies[kind].spawned;
    if (events != nullptr)
        update.note({.type = Event::Type::spawn, .kind = kind, .cell = game.indexer.cell(cell)});
}

/// Returns how many are waiting for their cell to come free.
int place_listed(const GameUpdate& update, int kind) {
    const auto& [rules, game, events] = update;
    const ItemKind& item = rules.level().items[kind];
    Supply& supply = game.supplies[kind];
    const std::vector<Cell>& placed = rules.kind(kind).placed;
    int waiting = 0;
    for (int i = 0; i < std::ssize(placed) && supply.placed_left > 0 && may_spawn(rules, game, kind); ++i) {
        if (item.in_order && supply.placed_on_board + waiting > 0) break;
        if (supply.placed_used[i] != 0) continue;
        const Index cell = game.indexer.index(placed[i]);
        const bool usable = square::is_floor(game.squares[cell]);
        // On a tile that is a block for now or for good, it is still to come, and so not taken for collected.
        if (!usable && (rules.board()[cell] & square::tile) != 0) continue;
        if (usable && !square::is_vacant(game.squares[cell])) {
            // One that waits where the snake can no longer go holds up no other.
            waiting += can_reach(rules, game, cell) ? 1 : 0;
            continue;
        }
        supply.placed_used[i] = 1;
        --supply.placed_left;
        if (usable) spawn_at(update, kind, cell, i);
    }
    return waiting;
}

bool spawn_anywhere(const GameUpdate& update, int kind) {
    const auto& [rules, game, events] = update;
    Supply& supply = game.supplies[kind];
    if (supply.no_room) return false;
    const KindRules& formulas = rules.kind(kind);
    const Square* const squares = game.squares.data();
    const Index cell =
        game.free == 0
            ? 0
            : draw_cell(game.indexer, formulas.area, stream(game, formulas, Stream::cell, supply.draws),
                        [squares](Index at) { return square::takes_spawns(squares[at]); });
    supply.no_room = cell == 0;
    if (supply.no_room) return false;
    ++supply.draws;
    spawn_at(update, kind, cell, -1);
    return true;
}

}  // namespace

Supply new_supply(const Rules& rules, const Game& game, int kind) {
    const std::size_t placed = rules.kind(kind).placed.size();
    return {.placed_used = std::vector<std::uint8_t>(placed),
            .placed_left = static_cast<int>(placed),
            .arrival_gap = arrival_gap(rules, game, kind, 0)};
}

void expire_items(const GameUpdate& update) {
    const auto& [rules, game, events] = update;
    game.next_expiry_ms = never;
    for (int i = static_cast<int>(game.items.size()) - 1; i >= 0; --i) {
        const Item item = game.items[i];
        if (item.expires_ms > game.time_ms) {
            game.next_expiry_ms = std::min(game.next_expiry_ms, item.expires_ms);
            continue;
        }
        update.note({.type = Event::Type::expiry, .kind = item.kind, .cell = game.indexer.cell(item.cell)});
        remove_item(update, i);
    }
}

void read_limits(const GameUpdate& update, int kind) {
    const auto& [rules, game, events] = update;
    const KindRules& formulas = rules.kind(kind);
    Supply& supply = game.supplies[kind];
    const Variables inputs = game.variables();
    const Evaluation evaluation{inputs, kind, events};
    supply.keep = evaluation.count(formulas.keep, "keep", 0, max_items, supply.keep);
    supply.max = evaluation.count(formulas.max, "max", 0, max_items, supply.max);
    supply.quota = evaluation.count(formulas.quota, "quota", 0, a_billion, supply.quota);

    if (supply.per_minute > 0) count_arrivals(update, kind);
    const double rate = evaluation.number(formulas.per_minute, "per_minute", 0, 60'000, supply.per_minute);
    if (rate == supply.per_minute) return;
    // The part of the gap that has passed stays passed, so a changing rate neither hurries nor starves.
    const auto now = static_cast<double>(game.time_ms);
    supply.arrival_gap -= (now - supply.gap_from_ms) * supply.per_minute / 60'000;
    supply.gap_from_ms = now;
    supply.per_minute = rate;
}

void restock(const GameUpdate& update, bool take_orders) {
    const auto& [rules, game, events] = update;
    const int kinds = rules.kind_count();
    int listed = 0;
    for (int kind = 0; kind < kinds; ++kind) {
        read_limits(update, kind);
        const Supply& supply = game.supplies[kind];
        if (take_orders && supply.ordered < supply.quota && game.orders.size() < max_items)
            order(update, kind);
        listed += supply.placed_left;
    }
    while (!game.orders.empty() && game.orders.front().due_ms <= game.time_ms) {
        ++game.supplies[game.orders.front().kind].owed;
        std::ranges::pop_heap(game.orders, std::greater{});
        game.orders.pop_back();
    }

    // Placed items of every kind go first, so that a random one cannot take their cells.
    std::array<int, max_item_kinds> waiting;
    for (int kind = 0; kind < kinds; ++kind) waiting[kind] = listed > 0 ? place_listed(update, kind) : 0;
    for (int kind = 0; kind < kinds; ++kind) {
        Supply& supply = game.supplies[kind];
        while ((supply.owed > 0 || supply.on_board + waiting[kind] < supply.keep) &&
               may_spawn(rules, game, kind) && spawn_anywhere(update, kind))
            supply.owed = std::max(supply.owed - 1, 0);
    }
}

void spawn_remains(const GameUpdate& update, int kind, Index cell) {
    spawn_at(update, kind, cell, -1);
    update.game.items.back().remains = true;
}

bool may_spawn(const Rules& rules, const Game& game, int kind) {
    const Supply& supply = game.supplies[kind];
    const std::optional<int>& total = rules.level().items[kind].total;
    return supply.on_board < supply.max && game.items.size() < max_items &&
           (!total || supply.spawned < *total);
}

Milliseconds expiry_of_new(const GameUpdate& update, int kind) {
    const auto& [rules, game, events] = update;
    const int lifetime = Evaluation{game.variables(), kind, events}.count(rules.kind(kind).lifetime_ms,
                                                                          "lifetime_ms", 0, a_billion, 0);
    return lifetime > 0 ? game.time_ms + lifetime : never;
}

}  // namespace snakelab
