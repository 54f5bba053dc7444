#include "engine/game/region.hpp"

#include "engine/game/occupancy.hpp"

namespace snakelab {

namespace {

/// The zone of the head or, if that is in a tile that has shut, of the floor that it can move on to.
Zone zone_ahead(const Board& board, const Zones& zones, const Game& game) {
    const Snake& snake = game.leader();
    Zone zone = zones.of(snake.head());
    for (const int quarters : {0, 1, -1})
        if (const Landing to = board.landing(snake.head(), turned(snake.heading, quarters), game.ground());
            zone == no_zone && to.on_floor())
            zone = zones.of(to.cell);
    return zone;
}

/// Marks as the region the zone that the tiles leave around the head now. If nothing can appear in that, as
/// on a one-way gate, it is the zone that holds what was the region.
void mark_open_zone(const Board& board, Game& game) {
    const Zones open = board.zones_of(game.ground());
    Zone zone = zone_ahead(board, open, game);
    if (zone == no_zone || open.is_barren(zone)) {
        const auto held = std::ranges::find_if(open.runs(), [&](const Zones::Run& run) {
            return !open.is_barren(run.zone) && square::in_region(game.squares[run.first]);
        });
        if (held != open.runs().end()) zone = held->zone;
    }
    for (Square& each : game.squares)
        each = square::is_floor(each) ? each | square::outside : each & ~square::outside;
    for (const Zones::Run& run : open.runs())
        for (Index at = run.first; at <= run.last && run.zone == zone; ++at)
            game.squares[at] &= ~square::outside;
}

/// Whether the snake fills all that it could reach with every door open, on tiles that may have changed.
bool fills_all_behind_doors(const Rules& rules, const Game& game, const Snake& snake) {
    const Zones open = rules.board().zones_of({game.squares.data(), game.tiles.data()});
    const Zone zone = open.of(snake.head());
    const std::vector<Zone> further = open.beyond(zone);
    if (!std::ranges::all_of(further, [&](Zone next) { return open.is_barren(next); })) return false;
    // As in `Rules::is_pit`, it is no pit if an item was placed there.
    for (int kind = 0; kind < rules.kind_count(); ++kind)
        for (const Cell cell : rules.kind(kind).placed)
            if (std::ranges::binary_search(further, open.of(game.indexer.index(cell)))) return false;
    // The head may be on a one-way tile or in a pit, which is no room to fill.
    if (open.is_barren(zone) && !square::in_region(game.squares[snake.head()])) return false;
    if (!game.self_collision) return snake.length() >= open.size(zone);
    for (const Zones::Run& run : open.runs())
        for (Index at = run.first; at <= run.last && run.zone == zone; ++at)
            if (square::is_vacant(game.squares[at]) || is_edible(rules, game, at)) return false;
    return true;
}

}  // namespace

bool is_edible(const Rules& rules, const Game& game, Index cell) {
    const Item* item = game.item_at(cell);
    return item != nullptr && !rules.level().items[item->kind].fatal &&
           (game.squares[cell] & square::pushable) == 0;
}

void update_region(const GameUpdate& update) {
    const auto& [rules, game, events] = update;
    const Zones& zones = rules.board().zones();
    const Zone zone = zones.of(game.leader().head());
    const bool moves_on = zone != no_zone && zone != game.region && !rules.is_pit(zone);
    if (moves_on) game.region = zone;
    if (rules.has_changing_region())
        mark_open_zone(rules.board(), game);
    else if (moves_on)
        zones.mark_outside(zone, game.squares);
    else
        return;

    game.free = static_cast<int>(std::ranges::count_if(game.squares, square::is_free));
    for (Supply& supply : game.supplies) supply.no_room = false;
    for (int i = static_cast<int>(game.items.size()) - 1; i >= 0; --i) {
        const Item item = game.items[i];
        if (item.placed ? item.stranded != can_reach(rules, game, item.cell)
                        : square::in_region(game.squares[item.cell]))
            continue;
        // A placed one is put back where it was, and counted afresh.
        remove_item(update, i);
        if (item.placed)
            add_item(update, item);
        else if (!item.remains)
            game.supplies[item.kind].take_back();
    }
}

bool can_reach(const Rules& rules, const Game& game, Index cell) {
    const Zones& zones = rules.board().zones();
    return (game.squares[cell] & square::outside) == 0 || zones.reaches(game.region, zones.of(cell));
}

bool fills_region(const Rules& rules, const Game& game, const Snake& snake) {
    if (!rules.level().goal_when.empty()) return false;
    if (game.has_rivals() && game.variables(snake)[Variable::rivals] > 0) return false;
    const auto inside = [&](Index cell) { return (game.squares[cell] & square::outside) == 0; };
    if (game.self_collision) {
        const auto edible = [&](const Item& item) {
            return inside(item.cell) && is_edible(rules, game, item.cell);
        };
        if (game.free > 0 || std::ranges::any_of(game.items, edible)) return false;
    } else {
        // A snake that crosses itself need not cover every cell, only be long enough to.
        const int uncovered = rules.board().zones().size(game.region) - snake.length();
        if (rules.has_changing_tiles() ? game.free > snake.length()
                                       : uncovered > std::ssize(game.dropped_blocks) ||
                                             uncovered > std::ranges::count_if(game.dropped_blocks, inside))
            return false;
    }
    return rules.has_changing_tiles() ? fills_all_behind_doors(rules, game, snake)
                                      : !rules.leads_on(game.region);
}

}  // namespace snakelab
