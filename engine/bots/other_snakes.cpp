#include "engine/bots/other_snakes.hpp"

#include <algorithm>

namespace snakelab {
namespace {

int length_after_move(const Snake& snake) { return snake.length() + (snake.growth > 0 ? 1 : 0); }

}  // namespace

bool wins_head_on(const Rules& rules, const Snake& snake, const Snake& other) {
    return rules.level().head_on == HeadOn::longer && length_after_move(snake) > length_after_move(other);
}

OtherSnakes::OtherSnakes(const Rules& rules)
    : rules_(rules), distance_(rules.level()), marks_(rules.has_rivals() ? rules.board().indexer().size() : 0) {}

OtherSnakes::Mark& OtherSnakes::mark(Index cell) {
    Mark& found = marks_[cell];
    if (found.look != look_) found = {look_, 0, max_cells, 0};
    return found;
}

int OtherSnakes::body_gone(const Snake& snake, int from_head) const {
    return snake.length() - from_head + snake.growth + (rules_.level().tail == TailRule::solid ? 1 : 0);
}

template <class Visit>
void OtherSnakes::foresee(const Game& game, const Snake& own, const Snake& other, int moves, Visit visit) const {
    const Board& board = rules_.board();
    const Ground ground = game.ground();
    const bool wins = wins_head_on(rules_, own, other);
    if (!wins)
        for (const int quarters : {-1, 1})
            visit(board.landing(other.head(), turned(other.heading, quarters), ground).cell, 1, 2);
    Move at{other.head(), other.heading};
    for (int move = 1; move <= moves; ++move) {
        const Heading heading = board.leaving(at.cell, at.heading, at.heading, ground);
        const Landing to = board.landing(at.cell, heading, ground);
        if (!to.on_floor()) return;
        visit(to.cell, move + (wins ? 1 : 0), move + body_gone(other, 0));
        at = {to.cell, heading};
    }
}

void OtherSnakes::look(const Game& game, const Snake& own) {
    ++look_;
    set_wary(true);
    for (const Snake& other : game.snakes) {
        if (&other == &own || !other.alive()) continue;
        for (int i = 0; i < other.length(); ++i) {
            int& gone = mark(other.body[i]).body_gone;
            gone = std::max(gone, body_gone(other, i));
        }
        foresee(game, own, other, reaction_ + 4, [this](Index cell, int first, int end) {
            Mark& known = mark(cell);
            known.head_comes = std::min(known.head_comes, first);
            known.head_gone = std::max(known.head_gone, end);
        });
    }
}

bool OtherSnakes::body_stays(const Game& game, const Snake& own, Index cell, int move) const {
    for (const Snake& other : game.snakes) {
        if (&other == &own || !other.alive()) continue;
        for (int i = 0; i < other.length() && move <= body_gone(other, i); ++i)
            if (other.body[i] == cell) return true;
    }
    return false;
}

int OtherSnakes::moves_to_nearest(const Game& game, const Snake& own) const {
    if (!rules_.level().portals.empty()) return 1;
    const Cell head = game.head_of(own);
    int least = max_cells;
    for (int number = 0; const Snake& other : game.snakes) {
        // One that is away may come back at its start.
        if (&other != &own && other.alive())
            least = std::min(least, distance_(head, game.head_of(other)));
        else if (number > 0 && !other.alive())
            least = std::min(least, distance_(head, rules_.level().rivals[number - 1].start));
        ++number;
    }
    return least;
}

bool OtherSnakes::threaten(const Game& game, const Snake& own, std::span<const Move> rest) {
    const int horizon = reaction_ + 2;
    const int moves = std::min(horizon, static_cast<int>(rest.size()));
    for (int i = 0; i < moves; ++i)
        if (square::has_body(game.squares[rest[i].cell]) && body_stays(game, own, rest[i].cell, i + 1)) return true;
    if (game.tick < calm_until_) return false;
    // Two heads come nearer by two cells a tick at most.
    const int spare = moves_to_nearest(game, own) - 2 * horizon;
    calm_until_ = game.tick + (spare + 1) / 2;
    if (spare > 0) return false;
    bool met = false;
    for (const Snake& other : game.snakes)
        if (&other != &own && other.alive())
            foresee(game, own, other, moves, [&](Index cell, int first, int end) {
                for (int move = first; move < std::min(end, moves + 1); ++move) met = met || rest[move - 1].cell == cell;
            });
    return met;
}

}  // namespace snakelab
