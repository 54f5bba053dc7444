#include "engine/game/walkers.hpp"

#include "engine/game/occupancy.hpp"

namespace snakelab {
namespace {

WalkStep next_of(const Rules& rules, const Item& item) {
    return rules.walk_steps()[rules.kind(item.kind).first_steps[item.entry] + item.step];
}

Heading heading_between(Index from, Index to) {
    const int by = to - from;
    return by == 1 ? Heading::right : by == -1 ? Heading::left : by > 0 ? Heading::down : Heading::up;
}

bool try_step(const GameUpdate& update, int position) {
    const auto& [rules, game, events] = update;
    Item& item = game.items[position];
    const auto [to, step] = next_of(rules, item);
    if (!rules.board().takes_item(to, heading_between(item.cell, to), game.ground())) return false;
    item.step = step;
    move_item(update, position, to);
    return true;
}

/// Two that face each other change places, where each would otherwise wait for ever.
void pass_each_other(const GameUpdate& update, std::vector<int> waiting) {
    const auto& [rules, game, events] = update;
    while (!waiting.empty()) {
        const int position = waiting.back();
        waiting.pop_back();
        Item& item = game.items[position];
        const WalkStep mine = next_of(rules, item);
        const int facing = static_cast<int>(game.squares[mine.to] & square::count);
        if (game.item_at(mine.to) == nullptr || !std::ranges::binary_search(waiting, facing)) continue;
        Item& other = game.items[facing];
        const WalkStep theirs = next_of(rules, other);
        const auto admitted = [&](Index from, Index to) {
            return update.rules.board().admits(to, heading_between(from, to), update.game.ground());
        };
        if (theirs.to != item.cell || !admitted(item.cell, other.cell) || !admitted(other.cell, item.cell))
            continue;
        std::erase(waiting, facing);  // It has had its move.
        constexpr Square bits = square::item_bits;
        const Square here = game.squares[item.cell];
        const Square there = game.squares[other.cell];
        set_square(update, item.cell, (here & ~bits) | (there & bits));
        set_square(update, other.cell, (there & ~bits) | (here & bits));
        std::swap(item.cell, other.cell);
        item.step = mine.step;
        other.step = theirs.step;
    }
}

}  // namespace

// One that is held up by another walker tries again when the rest have moved, so the order of the items does
// not hold up a row of them.
std::vector<Meeting> walk_items(const GameUpdate& update, std::size_t first) {
    const auto& [rules, game, events] = update;
    std::vector<Meeting> meeting;
    std::vector<int> waiting;
    for (const Walker& walker : std::span(game.walkers).subspan(first)) {
        const int position = walker.position;
        const Item& item = game.items[position];
        if (item.step < 0 || (walker.every > 1 && game.tick % walker.every != 0)) continue;
        if (try_step(update, position)) continue;
        const Index to = next_of(rules, item).to;
        if (game.with_head_at(to) != nullptr && (game.squares[item.cell] & square::pushable) == 0)
            meeting.push_back({item.cell, to});
        else if (to != item.cell && game.item_at(to) != nullptr)
            waiting.push_back(position);
    }
    for (std::size_t before = 0; waiting.size() != before;) {
        before = waiting.size();
        std::erase_if(waiting, [&](int position) { return try_step(update, position); });
    }
    std::ranges::sort(waiting);
    pass_each_other(update, std::move(waiting));
    return meeting;
}

}  // namespace snakelab
