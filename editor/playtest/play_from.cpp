#include "editor/playtest/play_from.hpp"

#include <algorithm>

#include "engine/level/people.hpp"

namespace snakelab {

Result<> play_from(Session& session, const Placement& placement) {
    const Board& board = session.today().board();
    if (!square::is_floor(board[board.indexer().index(placement.head)]))
        return fail("the snake must start on floor");
    for (int snake = 1; snake <= std::ssize(session.today().level().rivals); ++snake)
        if (std::ranges::count(session.today().rival(snake).start, board.indexer().index(placement.head)) > 0)
            return fail(snake_name(session.today().level(), snake) + " starts on that cell");
    session.restart({session.game().seed, placement});
    return {};
}

}  // namespace snakelab
