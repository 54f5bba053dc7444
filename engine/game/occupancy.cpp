#include "engine/game/occupancy.hpp"

#include "engine/game/region.hpp"

namespace snakelab {
namespace {

void tally(Game& game, const Item& item, int change) {
    if (item.stranded) return;
    Supply& supply = game.supplies[item.kind];
    supply.on_board += change;
    supply.placed_on_board += item.placed ? change : 0;
}

}  // namespace

void lay_out_snakes(const GameUpdate& update) {
    const auto& [rules, game, events] = update;
    const Board& board = rules.board();
    game.squares.assign(board.squares().begin(), board.squares().end());
    if (game.region != board.home()) board.zones().mark_outside(game.region, game.squares);
    game.free = board.zones().size(game.region);
    for (const Snake& snake : game.snakes)
        for (int i = 0; i < snake.length(); ++i) add_segment(update, snake.body[i]);

    // Room for all that a tick can add, so that it never allocates.
    const int cells = game.indexer.width * game.indexer.height;
    game.items.reserve(std::min(cells, max_items));
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        if (rules.kind(kind).is_ordered()) game.orders.reserve(max_items);
        if (rules.kind(kind).drops_blocks()) game.dropped_blocks.reserve(cells);
    }
}

void lay_out_items_and_blocks(const GameUpdate& update) {
    const Game& game = update.game;
    for (Square position = 0; const Item& item : game.items)
        set_square(update, item.cell, game.squares[item.cell] | square::item | position++);
    for (const Index cell : game.dropped_blocks)
        set_square(update, cell, game.squares[cell] | square::block | square::dropped);
}

void set_square(const GameUpdate& update, Index cell, Square value) {
    const auto& [rules, game, events] = update;
    game.free +=
        static_cast<int>(square::is_free(value)) - static_cast<int>(square::is_free(game.squares[cell]));
    game.squares[cell] = value;
    if (value != 0) return;
    for (int kind = 0; Supply & supply : game.supplies) {
        if (supply.no_room && rules.kind(kind).area.contains(game.indexer.cell(cell))) supply.no_room = false;
        ++kind;
    }
}

void add_item(const GameUpdate& update, Item item) {
    const auto& [rules, game, events] = update;
    item.stranded = !can_reach(rules, game, item.cell);
    set_square(update, item.cell,
               game.squares[item.cell] | square::item | static_cast<Square>(game.items.size()));
    game.items.push_back(item);
    game.next_expiry_ms = std::min(game.next_expiry_ms, item.expires_ms);
    tally(game, item, 1);
}

void remove_item(const GameUpdate& update, int position) {
    Game& game = update.game;
    const Item gone = game.items[position];
    const Item last = game.items[position] = game.items.back();
    game.items.pop_back();
    game.squares[last.cell] = (game.squares[last.cell] & ~square::count) | position;
    set_square(update, gone.cell, game.squares[gone.cell] & ~(square::item | square::count));
    tally(game, gone, -1);
}

}  // namespace snakelab
