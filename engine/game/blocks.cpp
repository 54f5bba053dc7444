#include "engine/game/referee.hpp"

namespace snakelab {

bool Referee::can_hold_block(Index cell) const {
    const Board& board = rules_.board();
    for (const Portal& portal : rules_.level().portals)
        if (game_.lattice.index(portal.to) == cell) return false;

    // The eight neighbours clockwise from above. The region stays whole if the open sides are all joined
    // by open corners.
    std::array<bool, 8> open{};
    for (int side = 0; side < 4; ++side) {
        const auto heading = static_cast<Heading>(side);
        const Index beside = board.beside(cell, heading);
        const Square there = game_.squares[beside];
        if ((there & square::mouth) != 0) return false;
        open[2 * side] = square::is_floor(there);
        open[2 * side + 1] =
            open[2 * side] && square::is_floor(game_.squares[board.beside(beside, turned(heading, 1))]);
    }
    int groups = 0;
    for (int i = 0; i < 8; i += 2) groups += open[i] && !open[(i + 7) % 8] ? 1 : 0;
    return groups <= 1;
}

void Referee::add_block(Index cell) {
    put(cell, game_.squares[cell] | square::block | square::dropped);
    game_.dropped_blocks.push_back(cell);
}

void Referee::drop_blocks(int count) {
    constexpr std::uint64_t purpose = hash_text("\ndropped blocks");
    const Index ahead = rules_.board().next(game_.body.head(), game_.heading);
    for (; count > 0; --count) {
        const Index cell =
            draw_cell(game_.lattice, game_.lattice.bounds(),
                      combine(scramble(game_.seed) ^ purpose, game_.block_draws++),
                      [&](Index at) { return game_.squares[at] == 0 && at != ahead && can_hold_block(at); });
        if (cell == 0) return;
        add_block(cell);
        note({.type = Event::Type::block, .cell = game_.lattice.cell(cell)});
    }
}

}  // namespace snakelab
