#include "engine/bots/solver_world.hpp"

#include <algorithm>

#include "engine/game/dropped_blocks.hpp"
#include "engine/game/occupancy.hpp"

namespace snakelab {
namespace {

// `Packing` and `Unpacking` have the same members, so that one list of fields serves both.

struct Packing {
    BitWriter& bits;

    void fixed(auto value, int count) const { bits.put(static_cast<std::uint64_t>(value), count); }
    void number(auto value) const { bits.put_number(static_cast<std::uint64_t>(value)); }
    void real(double value) const { fixed(std::bit_cast<std::uint64_t>(value), 64); }
    void folded(auto value, const Reading& reading) const {
        if (reading.matters()) number(reading.fold(value));
    }
    void moment(Milliseconds then_ms, Milliseconds now_ms, const Reading& age) const {
        folded(now_ms - then_ms, age);
    }
    void placed(const Supply& supply) const {
        number(supply.placed_left);
        if (supply.placed_left == 0) return;
        for (const std::uint8_t used : supply.placed_used) fixed(used, 1);
    }
};

struct Unpacking {
    BitReader& bits;

    template <class T>
    void fixed(T& value, int count) const {
        value = static_cast<T>(bits.take(count));
    }
    template <class T>
    void number(T& value) const {
        value = static_cast<T>(bits.take_number());
    }
    void real(double& value) const { value = std::bit_cast<double>(bits.take(64)); }
    void folded(auto& value, const Reading& reading) const {
        value = 0;
        if (reading.matters()) number(value);
    }
    void moment(Milliseconds& then_ms, Milliseconds now_ms, const Reading& age) const {
        folded(then_ms, age);
        then_ms = now_ms - then_ms;
    }
    void placed(Supply& supply) const {
        number(supply.placed_left);
        if (supply.placed_left == 0) return;  // Then no rule looks at the flags.
        for (std::uint8_t& used : supply.placed_used) fixed(used, 1);
    }
};

/// This stops compiling when a game gains a member. Pack the new one, unless it follows from the others.
[[maybe_unused]] void name_every_member(const GameState& state, const Supply& supply, const SnakeState& snake,
                                        const Item& item) {
    [[maybe_unused]] const auto& [seed, indexer, region, tick, time_ms, tick_ms, plain_tick_ms, status, cause,
                                  speed, free, items, walkers, supplies, orders, dropped_blocks, block_draws,
                                  tile_counts, solid, self_collision, next_expiry_ms, wake_ms, lead,
                                  winners] = state;
    [[maybe_unused]] const auto& [on_board, stranded_count, got, got_at_ms, spawned, owed, ordered, draws,
                                  no_room, placed_used, placed_left, placed_on_board, arrivals, arrival_gap,
                                  gap_from_ms, keep, max, quota, per_minute] = supply;
    [[maybe_unused]] const auto& [heading, turns, growth, eaten, score, crash, presence, fate, hit, left_ms,
                                  left_tick] = snake;
    [[maybe_unused]] const auto& [cell, kind, placed, stranded, remains, entry, step, expires_ms] = item;
}

}  // namespace

WorldCodec::WorldCodec(const Rules& rules)
    : rules_(rules),
      readings_(readings_of(rules)),
      cell_bits_(bits_for(rules.board().indexer().size())),
      kind_bits_(bits_for(rules.kind_count())),
      ignores_plain_ticks_(!readings_.moves.matters() && !readings_.tick_length && !rules.has_walkers()) {
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        const KindRules& formulas = rules.kind(kind);
        parts_.push_back({.spawned = rules.level().items[kind].total.has_value(),
                          .random = formulas.spawns_at_random(),
                          .limits = !formulas.keep.is_constant() || !formulas.max.is_constant() ||
                                    !formulas.quota.is_constant(),
                          .arrivals = !formulas.per_minute.always_zero()});
        mobility_.push_back(!formulas.rounds.empty() ? 2 : rules.level().items[kind].push ? 1 : 0);
        has_lifetimes_ |= !formulas.lifetime_ms.always_below(1);
        has_orders_or_blocks_ |= formulas.is_ordered() || formulas.drops_blocks();
    }
}

template <class Transfer, class AnySupply>
void WorldCodec::transfer_supply(Transfer transfer, AnySupply& supply, int kind, Milliseconds now_ms) const {
    const SupplyParts parts = parts_[kind];
    transfer.placed(supply);
    transfer.folded(supply.got, readings_.got[kind]);
    if (supply.got > 0) transfer.moment(supply.got_at_ms, now_ms, readings_.since_ms[kind]);
    if (parts.spawned) transfer.number(supply.spawned);
    if (parts.random) {
        transfer.number(supply.draws);
        transfer.number(supply.owed);
        transfer.number(supply.ordered);
    }
    if (parts.limits)
        for (auto* limit : {&supply.keep, &supply.max, &supply.quota}) transfer.number(*limit);
    if (parts.arrivals) {
        transfer.number(supply.arrivals);
        for (auto* value : {&supply.arrival_gap, &supply.gap_from_ms, &supply.per_minute})
            transfer.real(*value);
    }
}

template <class Transfer, class AnyGame>
void WorldCodec::transfer_counts(Transfer transfer, AnyGame& game) const {
    auto& snake = game.player();
    transfer.number(snake.growth);
    transfer.folded(snake.eaten, readings_.eaten);
    transfer.folded(game.tick, readings_.moves);
    transfer.folded(game.time_ms, readings_.time_ms);
    if (readings_.score) transfer.fixed(snake.score, 64);
    if (readings_.speed) transfer.real(game.speed);
    if (readings_.tick_length) {
        transfer.number(game.tick_ms);
        transfer.number(game.plain_tick_ms);
    }
    transfer.fixed(game.self_collision, 1);
    transfer.fixed(game.solid, rules_.tile_count());
    for (int kind = 0; auto& counts : game.tile_counts)
        transfer.folded(counts.entered, readings_.entered[kind++]);
    for (int kind = 0; auto& supply : game.supplies) transfer_supply(transfer, supply, kind++, game.time_ms);
}

void WorldCodec::pack_items(const Game& game) {
    // What every item has is in the high half, and its position in the low one. Those that move most come
    // last, where they can be taken off without the others.
    sorted_.resize(game.items.size());
    for (std::uint64_t position = 0; const Item& item : game.items) {
        const std::uint64_t common =
            ((static_cast<std::uint64_t>(item.cell) << kind_bits_ | item.kind) << 2) |
            (item.placed ? 2U : 0U) | (item.stranded ? 1U : 0U);
        sorted_[position] = mobility_[item.kind] << 62 | common << 32 | position;
        ++position;
    }
    if (!std::ranges::is_sorted(sorted_)) std::ranges::sort(sorted_);
    bits_.put_number(sorted_.size());
    for (const std::uint64_t each : sorted_) {
        bits_.put(each << 2 >> 34, cell_bits_ + kind_bits_ + 2);
        const Item& item = game.items[each & low_bits(32)];
        if (has_lifetimes_) bits_.put_number(item.expires_ms == never ? 0 : item.expires_ms - game.time_ms);
        if (!rules_.has_walkers()) continue;
        bits_.put_number(item.step + 1);
        if (item.step >= 0) bits_.put_number(item.entry);
    }
}

void WorldCodec::read_items(BitReader& bits) {
    chosen_items_.clear();
    for (std::uint64_t count = bits.take_number(); count > 0; --count) {
        const std::uint64_t common = bits.take(cell_bits_ + kind_bits_ + 2);
        Item item{.cell = static_cast<Index>(common >> 2 >> kind_bits_),
                  .kind = static_cast<std::uint8_t>(common >> 2 & low_bits(kind_bits_)),
                  .placed = (common & 2) != 0,
                  .stranded = (common & 1) != 0};
        const auto left_ms = static_cast<Milliseconds>(has_lifetimes_ ? bits.take_number() : 0);
        if (left_ms > 0) item.expires_ms = left_ms;
        if (rules_.has_walkers()) item.step = static_cast<int>(bits.take_number()) - 1;
        if (item.step >= 0) item.entry = static_cast<int>(bits.take_number());
        chosen_items_.push_back(item);
    }
}

// Where tiles change the region, it depends on the way that the snake came, so it is packed as runs of cells.
void WorldCodec::pack_region(const Game& game) {
    bits_.put_number(game.region + 1);
    if (!rules_.has_changing_region()) return;
    Square flag = 0;
    for (auto at = game.squares.begin(); at != game.squares.end(); flag ^= square::outside) {
        const auto end = std::find_if(at, game.squares.end(),
                                      [flag](Square each) { return (each & square::outside) != flag; });
        bits_.put_number(end - at);
        at = end;
    }
}

void WorldCodec::unpack_region(BitReader& bits, Game& game) const {
    const Zone region = static_cast<Zone>(bits.take_number()) - 1;
    if (rules_.has_changing_region()) {
        Square flag = 0;
        for (Index at = 0; at < std::ssize(game.squares); flag ^= square::outside)
            for (const Index end = at + static_cast<Index>(bits.take_number()); at < end; ++at)
                if ((game.squares[at] & square::outside) != flag)
                    set_square({rules_, game}, at, game.squares[at] ^ square::outside);
    } else if (region != game.region) {
        rules_.board().zones().mark_outside(region, game.squares);
        game.free = static_cast<int>(std::ranges::count_if(game.squares, square::is_free));
    }
    game.region = region;
}

void WorldCodec::pack_orders_and_blocks(const Game& game) {
    orders_ = game.orders;
    std::ranges::sort(orders_);
    bits_.put_number(orders_.size());
    for (const Order& order : orders_) {
        bits_.put_number(order.due_ms - game.time_ms);
        bits_.put(order.kind, kind_bits_);
    }
    sorted_.assign(game.dropped_blocks.begin(), game.dropped_blocks.end());
    std::ranges::sort(sorted_);
    bits_.put_number(game.block_draws);
    bits_.put_number(sorted_.size());
    for (const std::uint64_t cell : sorted_) bits_.put(cell, cell_bits_);
}

void WorldCodec::unpack_orders_and_blocks(BitReader& bits, Game& game) const {
    game.orders.resize(bits.take_number());  // Sorted, they are a heap.
    for (Order& order : game.orders) {
        order.due_ms = game.time_ms + static_cast<Milliseconds>(bits.take_number());
        order.kind = static_cast<int>(bits.take(kind_bits_));
    }
    game.block_draws = static_cast<std::uint32_t>(bits.take_number());
    for (std::uint64_t count = bits.take_number(); count > 0; --count)
        add_dropped_block({rules_, game}, static_cast<Index>(bits.take(cell_bits_)));
}

Code WorldCodec::pack(const Game& game) {
    bits_.clear();
    bits_.put_number(game.player().length());
    pack_items(game);
    transfer_counts(Packing{bits_}, game);
    pack_region(game);
    if (has_orders_or_blocks_) pack_orders_and_blocks(game);
    return bits_.finish();
}

void WorldCodec::choose(Code code) {
    chosen_rest_ = BitReader(code);
    chosen_length_ = static_cast<int>(chosen_rest_.take_number());
    read_items(chosen_rest_);
}

void WorldCodec::take_off(Game& game) const {
    const GameUpdate update{rules_, game};
    const auto stays = [](const Item& item, const Item& chosen) {
        return item == chosen && item.expires_ms == never;
    };
    const auto kept = std::ranges::mismatch(game.items, chosen_items_, stays).in1 - game.items.begin();
    while (std::ssize(game.items) > kept) remove_item(update, static_cast<int>(game.items.size()) - 1);
    for (const Index cell : game.dropped_blocks)
        set_square(update, cell, game.squares[cell] & ~(square::block | square::dropped));
    game.dropped_blocks.clear();
}

void WorldCodec::unpack(Game& game) const {
    BitReader bits = chosen_rest_;
    transfer_counts(Unpacking{bits}, game);

    unpack_region(bits, game);
    game.next_expiry_ms = never;
    for (Item item : std::span(chosen_items_).subspan(game.items.size())) {
        if (item.expires_ms != never) item.expires_ms += game.time_ms;
        put_item({rules_, game}, item);
    }
    if (has_orders_or_blocks_) unpack_orders_and_blocks(bits, game);
    game.status = Status::playing;
    game.cause = Cause::none;
    game.winners = 0;
    Snake& snake = game.player();
    snake.presence = Presence::alive;
    snake.fate = Cause::none;
    snake.hit = 0;
    snake.left_ms = snake.left_tick = 0;
}

}  // namespace snakelab
