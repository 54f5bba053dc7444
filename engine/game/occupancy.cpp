#include "engine/game/occupancy.hpp"

#include <utility>

#include "engine/game/region.hpp"

namespace snakelab {
namespace {

void tally(Game& game, const Item& item, int change) {
    Supply& supply = game.supplies[item.kind];
    (item.stranded ? supply.stranded : supply.on_board) += change;
    supply.placed_on_board += item.placed && !item.stranded ? change : 0;
}

using square::item_bits;

Square bits_of(const Rules& rules, const Item& item, std::size_t position) {
    const ItemKind& kind = rules.level().items[item.kind];
    return square::item | (kind.push && !kind.fatal ? square::pushable : 0) | static_cast<Square>(position);
}

}  // namespace

void lay_out_board(const GameUpdate& update) {
    const auto& [rules, game, events] = update;
    const Board& board = rules.board();
    game.squares.assign(board.squares().begin(), board.squares().end());
    if (game.region != board.home()) board.zones().mark_outside(game.region, game.squares);
    game.free = board.zones().size(game.region);
    game.tiles.assign(board.tiles().begin(), board.tiles().end());
    game.tile_counts.resize(rules.tile_count());
    for (TileCounts& counts : game.tile_counts) counts.on = 0;

    // Room for all that a tick can add, so that it never allocates.
    const int cells = game.indexer.width * game.indexer.height;
    game.items.reserve(std::min(cells, max_items));
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        if (rules.kind(kind).is_ordered()) game.orders.reserve(max_items);
        if (rules.kind(kind).drops_blocks()) game.dropped_blocks.reserve(cells);
    }
}

void lay_out_snakes(const GameUpdate& update) {
    for (const Snake& snake : update.game.snakes)
        for (int i = 0; i < snake.length() && snake.on_board(); ++i) add_segment(update, snake.body[i]);
}

void lay_out_items_and_blocks(const GameUpdate& update) {
    const Game& game = update.game;
    for (Square position = 0; const Item& item : game.items)
        set_square(update, item.cell, game.squares[item.cell] | bits_of(update.rules, item, position++));
    for (const Index cell : game.dropped_blocks)
        set_square(update, cell, game.squares[cell] | square::block | square::dropped);
}

void set_square(const GameUpdate& update, Index cell, Square value) {
    const auto& [rules, game, events] = update;
    game.free +=
        static_cast<int>(square::is_free(value)) - static_cast<int>(square::is_free(game.squares[cell]));
    if ((value & square::tile) != 0)
        game.tile_counts[kind_of(game.tiles[cell])].on +=
            static_cast<int>(square::is_loaded(value)) -
            static_cast<int>(square::is_loaded(game.squares[cell]));
    game.squares[cell] = value;
    if (!square::takes_spawns(value)) return;
    for (int kind = 0; Supply & supply : game.supplies) {
        if (supply.no_room && rules.kind(kind).area.contains(game.indexer.cell(cell))) supply.no_room = false;
        ++kind;
    }
}

void set_tile(const GameUpdate& update, Index cell, Tile tile) {
    const auto& [rules, game, events] = update;
    const Square old = game.squares[cell];
    set_square(update, cell, old & ~item_bits);
    game.tiles[cell] = tile;
    set_square(update, cell, rules.board().square_for(cell, tile) | (old & (item_bits | square::outside)));
}

void add_item(const GameUpdate& update, Item item) {
    const auto& [rules, game, events] = update;
    item.stranded = !can_reach(rules, game, item.cell);
    put_item(update, item);
}

void put_item(const GameUpdate& update, const Item& item) {
    const auto& [rules, game, events] = update;
    set_square(update, item.cell, game.squares[item.cell] | bits_of(rules, item, game.items.size()));
    if (item.step >= 0) {
        const Walker walker{static_cast<int>(game.items.size()),
                            rules.kind(item.kind).first_steps[item.entry],
                            rules.level().items[item.kind].every};
        game.walkers.insert(
            std::ranges::lower_bound(game.walkers, walker.first_step, {}, &Walker::first_step), walker);
    }
    game.items.push_back(item);
    game.next_expiry_ms = std::min(game.next_expiry_ms, item.expires_ms);
    tally(game, item, 1);
}

void move_item(const GameUpdate& update, int position, Index to) {
    Game& game = update.game;
    const Index from = std::exchange(game.items[position].cell, to);
    set_square(update, to, game.squares[to] | (game.squares[from] & item_bits));
    set_square(update, from, game.squares[from] & ~item_bits);
}

void remove_item(const GameUpdate& update, int position) {
    Game& game = update.game;
    const Item gone = game.items[position];
    const Item last = game.items[position] = game.items.back();
    game.items.pop_back();
    if (!game.walkers.empty()) {
        std::erase_if(game.walkers, [&](Walker walker) { return walker.position == position; });
        for (Walker& walker : game.walkers)
            if (walker.position == std::ssize(game.items)) walker.position = position;
    }
    game.squares[last.cell] = (game.squares[last.cell] & ~square::count) | position;
    set_square(update, gone.cell, game.squares[gone.cell] & ~item_bits);
    tally(game, gone, -1);
}

}  // namespace snakelab
