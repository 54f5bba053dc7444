#include "engine/game/tile_changes.hpp"

#include "engine/game/dropped_blocks.hpp"
#include "engine/game/evaluation.hpp"
#include "engine/game/occupancy.hpp"

namespace snakelab {

namespace {

/// Whether the region plainly stays as it is now that `cell`, which was `before`, has changed. That is so if
/// all round it is ordinary, and it is still open or its open sides are joined by open corners. It saves a
/// pass over the board.
bool keeps_region(const Rules& rules, const Game& game, Index cell, Square before) {
    constexpr Square special = square::one_way | square::mouth | square::edge | square::outside;
    const auto is_open = [&](Index at) {
        const Tile tile = game.tiles[at];
        return square::is_floor(game.squares[at]) &&
               !(has_kind(tile) && (game.solid >> kind_of(tile) & 1) != 0);
    };
    if (((before | game.squares[cell]) & (special | square::item)) != 0 || !square::is_floor(before) ||
        std::ranges::count(rules.level().portals, game.indexer.cell(cell), &Portal::to) > 0)
        return false;
    std::array<bool, 8> open{};
    for (int side = 0; side < 4; ++side) {
        const Index beside = cell + game.indexer.delta(all_headings[side]);
        const Index corner = beside + game.indexer.delta(turned(all_headings[side], 1));
        if (((game.squares[beside] | game.squares[corner]) & special) != 0) return false;
        open[2 * side] = is_open(beside);
        open[2 * side + 1] = open[2 * side] && is_open(corner);
    }
    return is_open(cell) || open_groups(open) <= 1;
}

}  // namespace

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
    const Square before = game.squares[cell];
    set_tile(update, cell, *next);
    if (events != nullptr)
        update.note({.type = Event::Type::changed, .tile = kind_of(tile), .cell = game.indexer.cell(cell)});
    return rules.has_changing_region() && !keeps_region(rules, game, cell, before);
}

int paced(const GameUpdate& update, int plain_ms) {
    const auto& [rules, game, events] = update;
    return paced(rules, kind_of(game.tiles[game.leader().head()]), game.variables(), plain_ms, events);
}

int paced(const Rules& rules, int kind, const Variables& inputs, int plain_ms, Events* events) {
    const double pace = Evaluation{.inputs = inputs, .events = events, .tile = kind}.number(
        rules.tile(kind).pace, "pace", 0, max_tick_ms, 1);
    return pace > 0 ? static_cast<int>(std::clamp<double>(plain_ms * pace, min_tick_ms, max_tick_ms))
                    : plain_ms;
}

}  // namespace snakelab
