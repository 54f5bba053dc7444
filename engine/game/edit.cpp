#include "engine/game/edit.hpp"

#include <functional>
#include <map>
#include <numeric>

#include "engine/game/dropped_blocks.hpp"
#include "engine/game/occupancy.hpp"
#include "engine/game/region.hpp"
#include "engine/game/rival_edits.hpp"
#include "engine/game/rival_lives.hpp"
#include "engine/game/spawn.hpp"
#include "engine/game/tick.hpp"
#include "engine/game/tile_changes.hpp"

namespace snakelab {
namespace {

/// For each old kind, its new position. A kind that is gone, in whose place stands a new name, was renamed.
template <class Kind>
std::vector<std::optional<int>> match_kinds(const std::vector<Kind>& before, const std::vector<Kind>& after) {
    const auto find = [](const std::vector<Kind>& list, const std::string& name) -> std::optional<int> {
        const auto found = std::ranges::find(list, name, &Kind::name);
        return found == list.end() ? std::nullopt : std::optional(static_cast<int>(found - list.begin()));
    };
    std::vector<std::optional<int>> now;
    for (int i = 0; const Kind& kind : before) {
        now.push_back(find(after, kind.name));
        if (!now.back() && before.size() == after.size() && !find(before, after[i].name)) now.back() = i;
        ++i;
    }
    return now;
}

/// A cell that has changed in play stays so, unless the edit has painted it.
void carry_tiles(const GameUpdate& update, const Level& before, const GameState& old,
                 std::span<const Tile> played) {
    const auto& [rules, game, events] = update;
    const Level& after = rules.level();
    const auto kind_now = match_kinds(before.tile_kinds, after.tile_kinds);
    const auto tile_now = [&](Tile tile) -> std::optional<Tile> {
        if (!has_kind(tile)) return tile;
        const std::optional<int> kind = kind_now[kind_of(tile)];
        return kind ? std::optional(tile_of_kind(*kind)) : std::nullopt;
    };
    for (std::size_t was = 0; was < kind_now.size(); ++was) {
        if (!kind_now[was]) continue;
        game.tile_counts[*kind_now[was]].entered = old.tile_counts[was].entered;
        game.solid |= (old.solid >> was & 1) << *kind_now[was];
    }
    if (played.empty() || game.tiles.empty()) return;
    for_each_cell(before.map.bounds().clipped(after.map.bounds()), [&](Cell cell) {
        const Tile drawn = before.map[cell];
        const Tile tile = played[old.indexer.index(cell)];
        if (tile != drawn && tile_now(drawn) == after.map[cell] && tile_now(tile) &&
            (game.at(cell) & square::tile) != 0)
            set_tile(update, game.indexer.index(cell), *tile_now(tile));
    });
}

/// Marks as outside the region what was, since the head alone does not tell the region from a one-way tile.
void carry_outside(const GameUpdate& update, const CellIndexer& old, std::span<const Square> squares) {
    const Game& game = update.game;
    for_each_cell(old.bounds().clipped(game.indexer.bounds()), [&](Cell cell) {
        if (!square::in_region(squares[old.index(cell)]) && square::in_region(game.at(cell)))
            set_square(update, game.indexer.index(cell), game.at(cell) | square::outside);
    });
}

/// Only a snake that has left the board can lie beyond the new edge.
void reindex(Snake& snake, const CellIndexer& from, const CellIndexer& to) {
    Body body;
    body.reset(std::max(to.width * to.height, snake.length()));
    for (int i = snake.length() - 1; i >= 0; --i)
        body.push_head(to.index(to.bounds().nearest(from.cell(snake.body[i]))));
    snake.body = std::move(body);
    snake.crash = to.index(to.bounds().grown(1).nearest(from.cell(snake.crash)));
}

/// An edit does not move the region into a pit that the head is in, if some of the old region is left to hold
/// it.
Zone carry_region(const Rules& rules, const Game& game) {
    const Board& board = rules.board();
    const Zone zone = region_after_edit(board, game.head_of(game.leader()), game.leader().heading);
    if (!rules.is_pit(zone) || (game.squares[game.leader().head()] & square::outside) == 0) return zone;
    for (Index at = 0; at < std::ssize(game.squares); ++at) {
        const Cell cell = game.indexer.cell(at);
        if (!square::in_region(game.squares[at]) || !board.indexer().bounds().contains(cell)) continue;
        if (const Zone old = board.zones().of(board.indexer().index(cell));
            old != no_zone && !rules.is_pit(old))
            return old;
    }
    return zone;
}

/// For each of a kind's old placed items, its new position in `KindRules::placed`, or -1 if it is no longer
/// listed.
std::vector<int> match_entries(const ItemKind& before, const ItemKind& after, const Supply& old) {
    const auto entries_of = [](const ItemKind& kind) {
        std::vector<std::pair<Cell, ItemPath>> entries;
        entries.reserve(kind.at.size() + kind.paths.size());
        for (const Cell cell : kind.at) entries.emplace_back(cell, ItemPath{});
        for (const ItemPath& path : kind.paths) entries.emplace_back(path.front(), path);
        return entries;
    };
    std::vector<int> now(old.placed_used.size(), -1);
    if (before.at == after.at && before.paths == after.paths) {
        std::iota(now.begin(), now.end(), 0);
        return now;
    }
    std::multimap<std::pair<Cell, ItemPath>, int> unmatched;
    for (int i = 0; auto& entry : entries_of(after)) unmatched.emplace(std::move(entry), i++);
    for (std::size_t i = 0; const auto& entry : entries_of(before)) {
        if (const auto twin = unmatched.lower_bound(entry);
            old.placed_used[i] != 0 && twin != unmatched.end() && twin->first == entry) {
            now[i] = twin->second;
            unmatched.erase(twin);
        }
        ++i;
    }
    return now;
}

/// `supply` is that of a new game.
void carry_supply(const Supply& old, std::span<const int> entry_now, Supply& supply) {
    std::vector<std::uint8_t> used = std::move(supply.placed_used);
    for (std::size_t was = 0; was < entry_now.size(); ++was)
        if (entry_now[was] >= 0) used[entry_now[was]] = old.placed_used[was];
    supply = old;
    supply.on_board = supply.stranded = supply.placed_on_board = 0;
    supply.no_room = false;
    supply.placed_left = static_cast<int>(std::ranges::count(used, 0));
    supply.placed_used = std::move(used);
}

void carry_item(const GameUpdate& update, Item item, Cell cell, bool new_lifetime) {
    const auto& [rules, game, events] = update;
    const KindRules& kind = rules.kind(item.kind);
    Supply& supply = game.supplies[item.kind];
    const bool only_kept = !kind.arrives() && kind.placed.empty();
    const bool surplus =
        !item.stranded && supply.on_board + supply.owed >=
                              (only_kept && !item.remains ? std::min(supply.keep, supply.max) : supply.max);
    if (surplus || (item.placed && item.entry < 0)) {
        --supply.spawned;
        return;
    }
    // One that was pushed may be anywhere.
    const bool anywhere = item.placed || rules.level().items[item.kind].push;
    const bool stays =
        game.indexer.bounds().contains(cell) &&
        (anywhere ? square::is_vacant(game.at(cell)) && (item.placed || square::in_region(game.at(cell)))
                  : (item.remains || kind.area.contains(cell)) && square::takes_spawns(game.at(cell)));
    if (!stays && item.placed && cell != kind.placed[item.entry]) {
        // It had moved, and starts again from where it was put.
        --supply.spawned;
        supply.placed_used[item.entry] = 0;
        ++supply.placed_left;
        return;
    }
    if (!stays && !item.remains) supply.take_back();
    if (!stays) return;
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
    return lies_on(game, game.leader(), level);
}

void apply_edit(const Level& before, const Rules& after, Game& game, Events* events) {
    const Level& level = after.level();
    const Board& board = after.board();
    const CellIndexer& indexer = board.indexer();
    const GameState old = game;
    const auto moved = [&](Index at) { return indexer.index(old.indexer.cell(at)); };

    const std::array<int, max_snakes> longer_by = carry_rivals(before, after, game);
    game.region = carry_region(after, game);
    game.indexer = indexer;
    for (Snake& snake : game.snakes) {
        if (snake.is_coming())
            await_entry(after, game, snake);
        else if (indexer != old.indexer)
            reindex(snake, old.indexer, indexer);
        if (level.turns != before.turns || level.step_on_key != before.step_on_key || level.turn_based)
            snake.turns = {};
    }
    game.speed += level.start_speed - before.start_speed;

    game.items.clear();
    game.walkers.clear();
    game.orders.clear();
    game.dropped_blocks.clear();
    game.supplies.clear();
    game.tile_counts.clear();
    game.solid = 0;
    const std::vector<Tile> played = std::move(game.tiles);
    const std::vector<Square> old_squares =
        after.has_changing_region() ? game.squares : std::vector<Square>();
    game.next_expiry_ms = never;

    const GameUpdate update{after, game, events};
    lay_out_board(update);
    carry_tiles(update, before, old, played);
    lay_out_snakes(update);
    // A dropped block goes if it would now split the region.
    for (const Index block : old.dropped_blocks)
        if (indexer.bounds().contains(old.indexer.cell(block)) &&
            (game.squares[moved(block)] & ~square::no_spawn) == 0 &&
            can_hold_block(after, game, moved(block)))
            add_dropped_block(update, moved(block));

    const auto kind_now = match_kinds(before.items, level.items);
    std::vector<std::vector<int>> entry_now(kind_now.size());
    for (int kind = 0; kind < after.kind_count(); ++kind)
        game.supplies.push_back(new_supply(after, game, kind));
    for (std::size_t was = 0; was < kind_now.size(); ++was) {
        const std::optional<int> kind = kind_now[was];
        if (!kind) continue;
        entry_now[was] = match_entries(before.items[was], level.items[*kind], old.supplies[was]);
        carry_supply(old.supplies[was], entry_now[was], game.supplies[*kind]);
    }
    for (const std::optional<int> kind : kind_now)
        if (kind) read_limits(update, *kind);
    // Remains come last, so that they make no other item a surplus one.
    std::vector<Item> items = old.items;
    std::ranges::stable_partition(items, [](const Item& item) { return !item.remains; });
    for (Item item : items) {
        const std::optional<int> kind = kind_now[item.kind];
        if (!kind) continue;
        const bool new_lifetime = before.items[item.kind].lifetime_ms != level.items[*kind].lifetime_ms;
        if (item.placed) item.entry = entry_now[item.kind][item.entry];
        item.kind = static_cast<std::uint8_t>(*kind);
        carry_item(update, item, old.indexer.cell(item.cell), new_lifetime);
    }
    for (const Order& order : old.orders)
        if (kind_now[order.kind]) game.orders.push_back({order.due_ms, *kind_now[order.kind]});
    std::ranges::make_heap(game.orders, std::greater{});

    Progress progress{.end_ms = game.time_ms};
    for (const int number : after.snake_order())
        if (game.snakes[number].alive())
            change_length(update, game.snakes[number], longer_by[number], progress);
    bring_in_rivals(update);
    if (after.has_changing_region()) {
        carry_outside(update, old.indexer, old_squares);
        update_conditions({after, game});
        update_region(update);
    }
    restock(update, false);
    settle_tiles(update);
    plan_next_tick(update);
    game.wake_ms = 0;
}

void change_rules(Rules& rules, Rules next, Game& game, Events* events) {
    apply_edit(rules.level(), next, game, events);
    rules = std::move(next);
}

}  // namespace snakelab
