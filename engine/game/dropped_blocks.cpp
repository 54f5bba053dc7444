#include "engine/game/dropped_blocks.hpp"

#include <algorithm>

#include "engine/game/occupancy.hpp"
#include "engine/game/random_cell.hpp"

namespace snakelab {

int open_groups(const std::array<bool, 8>& open) {
    int groups = 0;
    for (int i = 0; i < 8; i += 2) groups += open[i] && !open[(i + 7) % 8] ? 1 : 0;
    return groups;
}

bool can_hold_block(const Rules& rules, const Game& game, Index cell) {
    const Board& board = rules.board();
    for (const Portal& portal : rules.level().portals)
        if (game.indexer.index(portal.to) == cell) return false;
    for (const Rival& rival : rules.level().rivals)
        if (rival.respawn_ms && game.indexer.index(rival.start) == cell) return false;

    // The eight neighbours clockwise from above. The region stays whole if the open sides are all joined
    // by open corners.
    std::array<bool, 8> open{};
    for (int side = 0; side < 4; ++side) {
        const auto heading = static_cast<Heading>(side);
        const Index beside = board.beside(cell, heading);
        const Square there = game.squares[beside];
        if ((there & (square::mouth | square::tile)) != 0) return false;
        open[2 * side] = square::is_floor(there);
        open[2 * side + 1] =
            open[2 * side] && (game.squares[board.beside(beside, turned(heading, 1))] &
                               (square::block | square::edge | square::mouth | square::tile)) == 0;
    }
    return open_groups(open) <= 1;
}

void add_dropped_block(const GameUpdate& update, Index cell) {
    Game& game = update.game;
    set_square(update, cell, game.squares[cell] | square::block | square::dropped);
    game.dropped_blocks.push_back(cell);
}

void drop_blocks(const GameUpdate& update, int count) {
    const Rules& rules = update.rules;
    Game& game = update.game;
    constexpr std::uint64_t purpose = hash_text("\ndropped blocks");
    std::array<Index, max_snakes> ahead{};
    for (const Snake& snake : game.snakes)
        if (snake.alive())
            ahead[game.number_of(snake)] = rules.board().landing(snake.head(), snake.heading).cell;
    for (; count > 0; --count) {
        const Index cell =
            draw_cell(game.indexer, game.indexer.bounds(),
                      combine(scramble(game.seed) ^ purpose, game.block_draws++), [&](Index at) {
                          return game.squares[at] == 0 && std::ranges::count(ahead, at) == 0 &&
                                 can_hold_block(rules, game, at);
                      });
        if (cell == 0) return;
        add_dropped_block(update, cell);
        update.note({.type = Event::Type::block, .cell = game.indexer.cell(cell)});
    }
}

}  // namespace snakelab
