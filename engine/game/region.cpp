#include "engine/game/region.hpp"

#include "engine/game/occupancy.hpp"

namespace snakelab {

void follow_head(const GameUpdate& update, Index head) {
    const auto& [rules, game, events] = update;
    const Zones& zones = rules.board().zones();
    const Zone zone = zones.of(head);
    if (rules.is_pit(zone)) return;
    game.region = zone;
    zones.mark_outside(zone, game.squares);
    game.free = static_cast<int>(std::ranges::count_if(game.squares, square::is_free));
    for (Supply& supply : game.supplies) supply.no_room = false;
    // Random items appear again. Placed ones are put back where they were, which finds out if they are
    // stranded now.
    for (int i = static_cast<int>(game.items.size()) - 1; i >= 0; --i) {
        const Item item = game.items[i];
        remove_item(update, i);
        if (item.placed)
            add_item(update, item);
        else
            game.supplies[item.kind].take_back();
    }
}

bool can_reach(const Rules& rules, const Game& game, Index cell) {
    const Zones& zones = rules.board().zones();
    return (game.squares[cell] & square::outside) == 0 || zones.reaches(game.region, zones.of(cell));
}

bool fills_region(const Rules& rules, const Game& game, const Snake& snake) {
    const Level& level = rules.level();
    const auto inside = [&](Index cell) { return (game.squares[cell] & square::outside) == 0; };
    if (level.self_collision) {
        const auto edible = [&](const Item& item) {
            return inside(item.cell) && !level.items[item.kind].fatal;
        };
        if (game.free > 0 || std::ranges::any_of(game.items, edible)) return false;
    } else {
        // A snake that crosses itself need not cover every cell, only be long enough to.
        const int uncovered = rules.board().zones().size(game.region) - snake.length();
        if (uncovered > std::ssize(game.dropped_blocks) ||
            uncovered > std::ranges::count_if(game.dropped_blocks, inside))
            return false;
    }
    return !rules.leads_on(game.region);
}

}  // namespace snakelab
