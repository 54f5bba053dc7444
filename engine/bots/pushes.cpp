#include "engine/bots/pushes.hpp"

namespace snakelab {

// Breadth first, backwards from the tiles. A push needs floor behind the box for the head to come from.
std::vector<int> pushes_to(const Board& board, const Game& game, Kinds tiles) {
    std::vector<int> pushes(game.squares.size(), never_pushed_there);
    std::vector<Index> open;
    for (Index at = 0; at < std::ssize(game.tiles); ++at) {
        if (!has_kind(game.tiles[at]) || !has(tiles, kind_of(game.tiles[at])) ||
            (game.squares[at] & square::pushable) != 0)
            continue;
        pushes[at] = 0;
        open.push_back(at);
    }
    for (std::size_t next = 0; next < open.size(); ++next) {
        const Index to = open[next];
        for (const Heading heading : all_headings) {
            const Index from = board.beside(to, opposite(heading));
            if (!square::is_floor(board[from]) || pushes[from] != never_pushed_there ||
                !board.takes_item(to, heading, board.widest()) ||
                !square::is_floor(board[board.beside(from, opposite(heading))]))
                continue;
            pushes[from] = pushes[to] + 1;
            open.push_back(from);
        }
    }
    return pushes;
}

}  // namespace snakelab
