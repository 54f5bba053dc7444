#include "engine/game/edit.hpp"

#include <functional>
#include <set>

#include "engine/game/dropped_blocks.hpp"
#include "engine/game/occupancy.hpp"
#include "engine/game/spawn.hpp"
#include "engine/game/tick.hpp"

namespace snakelab {
namespace {

/// For each old kind, its new position. A kind that is gone, in whose place stands a new name, was renamed.
std::vector<std::optional<int>> match_kinds(const Level& before, const Level& after) {
    std::vector<std::optional<int>> now;
    for (int i = 0; const ItemKind& kind : before.items) {
        now.push_back(after.find_item(kind.name));
        if (!now.back() && before.items.size() == after.items.size() &&
            !before.find_item(after.items[i].name))
            now.back() = i;
        ++i;
    }
    return now;
}

void reindex(Snake& snake, const CellIndexer& from, const CellIndexer& to) {
    Body body;
    body.reset(std::max(to.width * to.height, snake.length()));
    for (int i = snake.length() - 1; i >= 0; --i) body.push_head(to.index(from.cell(snake.body[i])));
    snake.body = std::move(body);
    snake.crash = to.index(to.bounds().grown(1).nearest(from.cell(snake.crash)));
}

/// An edit does not move the region into a pit that the head is in, if some of the old region is left to hold
/// it.
Zone carry_region(const Rules& rules, const Game& game) {
    const Board& board = rules.board();
    const Zone zone = region_after_edit(board, game.player_head(), game.player().heading);
    if (!rules.is_pit(zone) || (game.squares[game.player().head()] & square::outside) == 0) return zone;
    for (Index at = 0; at < std::ssize(game.squares); ++at) {
        const Cell cell = game.indexer.cell(at);
        if (!square::in_region(game.squares[at]) || !board.indexer().bounds().contains(cell)) continue;
        if (const Zone old = board.zones().of(board.indexer().index(cell));
            old != no_zone && !rules.is_pit(old))
            return old;
    }
    return zone;
}

void carry_supply(const ItemKind& before, const ItemKind& after, const Supply& old, Supply& supply) {
    std::multiset<Cell> used;
    for (std::size_t i = 0; i < before.at.size(); ++i)
        if (old.placed_used[i] != 0) used.insert(before.at[i]);
    supply = old;
    supply.on_board = supply.placed_on_board = supply.placed_left = 0;
    supply.no_room = false;
    supply.placed_used.clear();
    for (const Cell cell : after.at) {
        const bool was_used = !used.extract(cell).empty();
        supply.placed_used.push_back(was_used ? 1 : 0);
        supply.placed_left += was_used ? 0 : 1;
    }
}

void carry_item(const GameUpdate& update, Item item, Cell cell, bool new_lifetime) {
    const auto& [rules, game, events] = update;
    const ItemKind& kind = rules.level().items[item.kind];
    Supply& supply = game.supplies[item.kind];
    const bool only_kept = !rules.kind(item.kind).arrives() && kind.at.empty();
    const bool surplus = !item.stranded && supply.on_board + supply.owed >=
                                               (only_kept ? std::min(supply.keep, supply.max) : supply.max);
    if (surplus || (item.placed && std::ranges::find(kind.at, cell) == kind.at.end())) {
        --supply.spawned;
        return;
    }
    const bool stays = item.placed ? square::is_vacant(game.at(cell))
                                   : rules.kind(item.kind).area.contains(cell) && game.at(cell) == 0;
    if (!stays) return supply.take_back();
    item.cell = game.indexer.index(cell);
    if (new_lifetime) item.expires_ms = expiry_of_new(update, item.kind);
    add_item(update, item);
}

}  // namespace

Zone region_after_edit(const Board& board, Cell head, Heading heading) {
    const Index at = board.indexer().index(head);
    if (square::is_floor(board[at])) return board.zones().of(at);
    for (const int quarters : {0, 1, -1})
        if (const Zone zone = board.zones().of(board.landing(at, turned(heading, quarters)).cell);
            zone != no_zone)
            return zone;
    return board.home();
}

bool fits(const Game& game, const Level& level) {
    if (level.map.bounds().contains(game.indexer.bounds())) return true;
    return std::ranges::all_of(game.snakes, [&](const Snake& snake) {
        for (int i = 0; i < snake.length(); ++i)
            if (!level.map.bounds().contains(game.indexer.cell(snake.body[i]))) return false;
        // Only a snake that crosses itself can be longer than the board is large.
        return snake.length() <= level.width() * level.height();
    });
}

void apply_edit(const Level& before, const Rules& after, Game& game, Events* events) {
    const Level& level = after.level();
    const Board& board = after.board();
    const CellIndexer& indexer = board.indexer();
    const GameState old = game;
    const auto moved = [&](Index at) { return indexer.index(old.indexer.cell(at)); };

    game.region = carry_region(after, game);
    game.indexer = indexer;
    for (Snake& snake : game.snakes) {
        if (indexer != old.indexer) reindex(snake, old.indexer, indexer);
        if (level.turns != before.turns || level.step_on_key != before.step_on_key) snake.turns = {};
    }
    game.speed += level.start_speed - before.start_speed;

    game.items.clear();
    game.orders.clear();
    game.dropped_blocks.clear();
    game.supplies.clear();
    game.next_expiry_ms = never;

    const GameUpdate update{after, game, events};
    lay_out_snakes(update);
    // A dropped block goes if it would now split the region.
    for (const Index block : old.dropped_blocks)
        if (indexer.bounds().contains(old.indexer.cell(block)) &&
            square::is_free(game.squares[moved(block)]) && can_hold_block(after, game, moved(block)))
            add_dropped_block(update, moved(block));

    const auto kind_now = match_kinds(before, level);
    for (int kind = 0; kind < after.kind_count(); ++kind)
        game.supplies.push_back(new_supply(after, game, kind));
    for (std::size_t was = 0; was < kind_now.size(); ++was) {
        const std::optional<int> kind = kind_now[was];
        if (!kind) continue;
        carry_supply(before.items[was], level.items[*kind], old.supplies[was], game.supplies[*kind]);
        read_limits(update, *kind);
    }
    for (Item item : old.items) {
        const std::optional<int> kind = kind_now[item.kind];
        if (!kind) continue;
        const bool new_lifetime = before.items[item.kind].lifetime_ms != level.items[*kind].lifetime_ms;
        item.kind = static_cast<std::uint8_t>(*kind);
        carry_item(update, item, old.indexer.cell(item.cell), new_lifetime);
    }
    for (const Order& order : old.orders)
        if (kind_now[order.kind]) game.orders.push_back({order.due_ms, *kind_now[order.kind]});
    std::ranges::make_heap(game.orders, std::greater{});

    restock(update, false);
    plan_next_tick(update);
    game.wake_ms = 0;
}

void change_rules(Rules& rules, Rules next, Game& game, Events* events) {
    apply_edit(rules.level(), next, game, events);
    rules = std::move(next);
}

}  // namespace snakelab
