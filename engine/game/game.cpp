#include "engine/game/game.hpp"

namespace snakelab {

double Game::count(CounterUse use) const {
    if (counts_tiles(use.counter))
        return use.counter == Counter::on ? tile_counts[use.kind].on : tile_counts[use.kind].entered;
    const Supply& supply = supplies[use.kind];
    if (use.counter == Counter::got) return supply.got;
    if (use.counter == Counter::left) return supply.on_board + supply.stranded + supply.placed_left;
    return supply.got == 0
               ? std::numeric_limits<double>::infinity()
               : static_cast<double>(std::max<Milliseconds>(time_ms - supply.got_at_ms, 0)) / 1000;
}

void Game::count_rivals(const Snake& snake, Variables& seen) const {
    std::int64_t best = std::numeric_limits<std::int64_t>::min();
    for (const Snake& other : snakes) {
        if (&other == &snake) continue;
        seen[Variable::rivals] += other.alive() || other.is_coming() ? 1 : 0;
        best = std::max(best, other.score);
    }
    seen[Variable::rival_score] = static_cast<double>(best);
}

}  // namespace snakelab
