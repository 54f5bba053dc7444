#include "editor/playtest/play_from.hpp"

namespace snakelab {

Result<> play_from(Session& session, const Placement& placement) {
    const Board& board = session.today().board();
    if (!square::is_floor(board[board.indexer().index(placement.head)]))
        return fail("the snake must start on floor");
    session.restart({session.game().seed, placement});
    return {};
}

}  // namespace snakelab
