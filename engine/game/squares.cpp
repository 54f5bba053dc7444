#include "engine/game/referee.hpp"

namespace snakelab {

void Referee::lay_out_body() {
    const Board& board = rules_.board();
    game_.squares.assign(board.squares().begin(), board.squares().end());
    if (game_.region != board.home()) board.zones().mark_outside(game_.region, game_.squares);
    game_.free = board.zones().size(game_.region);
    for (int i = 0; i < game_.length(); ++i) put(game_.body[i], game_.squares[game_.body[i]] + 1);

    // Room for all that a tick can add, so that it never allocates.
    const int cells = game_.lattice.width * game_.lattice.height;
    game_.items.reserve(std::min(cells, max_items));
    for (int kind = 0; kind < rules_.kind_count(); ++kind) {
        if (rules_.kind(kind).is_ordered()) game_.orders.reserve(max_items);
        if (rules_.kind(kind).drops_blocks()) game_.dropped_blocks.reserve(cells);
    }
}

void Referee::lay_out_items_and_blocks() {
    for (Square position = 0; const Item& item : game_.items)
        put(item.cell, game_.squares[item.cell] | square::item | position++);
    for (const Index cell : game_.dropped_blocks)
        put(cell, game_.squares[cell] | square::block | square::dropped);
}

void Referee::put(Index cell, Square value) {
    game_.free +=
        static_cast<int>(square::is_free(value)) - static_cast<int>(square::is_free(game_.squares[cell]));
    game_.squares[cell] = value;
    if (value != 0) return;
    for (int kind = 0; Supply & supply : game_.supplies) {
        if (supply.no_room && rules_.kind(kind).area.contains(game_.lattice.cell(cell)))
            supply.no_room = false;
        ++kind;
    }
}

void Referee::tally(const Item& item, int change) {
    if (item.stranded) return;
    Supply& supply = game_.supplies[item.kind];
    supply.on_board += change;
    supply.placed_on_board += item.placed ? change : 0;
}

void Referee::add_item(Item item) {
    const Zones& zones = rules_.board().zones();
    item.stranded = (game_.squares[item.cell] & square::outside) != 0 &&
                    !zones.reaches(game_.region, zones.of(item.cell));
    put(item.cell, game_.squares[item.cell] | square::item | static_cast<Square>(game_.items.size()));
    game_.items.push_back(item);
    game_.next_expiry_ms = std::min(game_.next_expiry_ms, item.expires_ms);
    tally(item, 1);
}

void Referee::remove_item(int position) {
    const Item gone = game_.items[position];
    const Item last = game_.items[position] = game_.items.back();
    game_.items.pop_back();
    game_.squares[last.cell] = (game_.squares[last.cell] & ~square::count) | position;
    put(gone.cell, game_.squares[gone.cell] & ~(square::item | square::count));
    tally(gone, -1);
}

void Referee::follow_head() {
    const Zones& zones = rules_.board().zones();
    const Zone zone = zones.of(game_.body.head());
    if (rules_.is_pit(zone)) return;
    game_.region = zone;
    zones.mark_outside(zone, game_.squares);
    game_.free = static_cast<int>(std::ranges::count_if(game_.squares, square::is_free));
    for (Supply& supply : game_.supplies) supply.no_room = false;
    for (int i = static_cast<int>(game_.items.size()) - 1; i >= 0; --i) {
        const Item item = game_.items[i];
        remove_item(i);
        if (item.placed)
            add_item(item);
        else
            game_.supplies[item.kind].take_back();
    }
}

}  // namespace snakelab
