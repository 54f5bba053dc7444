#include "engine/game/tile_changes.hpp"

#include "engine/game/evaluation.hpp"
#include "engine/game/occupancy.hpp"

namespace snakelab {

bool update_conditions(const GameUpdate& update) {
    const auto& [rules, game, events] = update;
    const Variables inputs = game.variables();
    game.self_collision = Evaluation{.inputs = inputs, .events = events}.test(
        rules.self_collision(), "snake.self_collision", game.self_collision);
    const std::uint32_t before = game.solid;
    for (int kind = 0; kind < rules.tile_count(); ++kind) {
        const bool was = (before >> kind & 1) != 0;
        if (Evaluation{.inputs = inputs, .events = events, .tile = kind}.test(rules.tile(kind).solid, "solid",
                                                                              was) == was)
            continue;
        game.solid ^= 1U << kind;
        if (game.tick > 0) update.note({.type = was ? Event::Type::opened : Event::Type::shut, .tile = kind});
    }
    return game.solid != before;
}

bool leave_tile(const GameUpdate& update, Index cell) {
    const auto& [rules, game, events] = update;
    const Tile tile = game.tiles[cell];
    const std::optional<Tile> next = rules.board().traits(tile).becomes;
    if (!next) return false;
    set_tile(update, cell, *next);
    if (events != nullptr)
        update.note({.type = Event::Type::changed, .tile = kind_of(tile), .cell = game.indexer.cell(cell)});
    return true;
}

int paced(const GameUpdate& update, int plain_ms) {
    const auto& [rules, game, events] = update;
    return paced(rules, kind_of(game.tiles[game.player().head()]), game.variables(), plain_ms, events);
}

int paced(const Rules& rules, int kind, const Variables& inputs, int plain_ms, Events* events) {
    const double pace = Evaluation{.inputs = inputs, .events = events, .tile = kind}.number(
        rules.tile(kind).pace, "pace", 0, max_tick_ms, 1);
    return pace > 0 ? static_cast<int>(std::clamp<double>(plain_ms * pace, min_tick_ms, max_tick_ms))
                    : plain_ms;
}

}  // namespace snakelab
