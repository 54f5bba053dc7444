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
    : rules_(rules),
      distance_(rules.level()),
      marks_(rules.has_rivals() ? rules.board().indexer().size() : 0) {}

OtherSnakes::Mark& OtherSnakes::mark(Index cell) {
    Mark& found = marks_[cell];
    if (found.look != look_) found = {look_, 0, max_cells, 0};
    return found;
}

bool OtherSnakes::mark_bars(const Mark& mark, int move) const {
    return move < mark.body_gone + wary_ || (is_wary() && move >= mark.head_comes && move < mark.head_gone);
}

int OtherSnakes::body_gone(const Snake& snake, int from_head) const {
    return snake.length() - from_head + snake.growth + (rules_.level().tail == TailRule::solid ? 1 : 0);
}

template <class Visit>
void OtherSnakes::foresee(const Game& game, const Snake& own, const Snake& other, int moves,
                          Visit visit) const {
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
        // From the tail on, so that the later part counts where a snake crosses itself.
        Mark segment{look_, body_gone(other, other.length() - 1), max_cells, 0};
        for (int i = other.length() - 1; i >= 0; --i, ++segment.body_gone) marks_[other.body[i]] = segment;
    }
    for (const Snake& other : game.snakes) {
        if (&other == &own || !other.alive()) continue;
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

bool OtherSnakes::will_meet(const Game& game, const Snake& own, const Snake& other,
                            std::span<const Move> moves) const {
    const int count = static_cast<int>(moves.size());
    if (rules_.level().portals.empty() && distance_(game.head_of(own), game.head_of(other)) > 2 * count)
        return false;
    bool met = false;
    foresee(game, own, other, count, [&](Index cell, int first, int end) {
        for (int move = first; move < std::min(end, count + 1); ++move)
            met = met || moves[move - 1].cell == cell;
    });
    return met;
}

bool OtherSnakes::threaten(const Game& game, const Snake& own, std::span<const Move> rest) {
    const int horizon = reaction_ + 2;
    const int moves = std::min(horizon, static_cast<int>(rest.size()));
    for (int i = 0; i < moves; ++i)
        if (square::has_body(game.squares[rest[i].cell]) && body_stays(game, own, rest[i].cell, i + 1))
            return true;
    if (game.tick < calm_until_) return false;
    // Two heads come nearer by two cells a tick at most.
    const int spare = moves_to_nearest(game, own) - 2 * horizon;
    calm_until_ = game.tick + (spare + 1) / 2;
    if (spare > 0) return false;
    return std::ranges::any_of(game.snakes, [&](const Snake& other) {
        return &other != &own && other.alive() && will_meet(game, own, other, rest.first(moves));
    });
}

}  // namespace snakelab
