#include "engine/bots/spawn_zones.hpp"

namespace snakelab {

std::vector<bool> spawn_zones(const Rules& rules, int kind) {
    const Board& board = rules.board();
    std::vector<bool> found(board.zones().count());
    if (!rules.kind(kind).spawns_at_random()) return found;
    const Rect area = rules.kind(kind).area;
    for (int y = area.y0; y <= area.y1; ++y) {
        const Index first = board.indexer().index({area.x0, y});
        const Index last = board.indexer().index({area.x1, y});
        for (const Zones::Run& run : board.zones().runs_within(first, last))
            for (Index at = std::max(run.first, first); at <= std::min(run.last, last) && !found[run.zone];
                 ++at)
                found[run.zone] = (board[at] & square::no_spawn) == 0;
    }
    return found;
}

}  // namespace snakelab
