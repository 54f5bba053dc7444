#include "engine/game/rival_moves.hpp"

#include <array>
#include <span>

#include "engine/game/rival_lives.hpp"
#include "engine/game/step.hpp"

namespace snakelab {

// These are Battlesnake's standard rules. Every landing is worked out on the board as it was. Snakes that hit
// a wall, a block or a fatal item drop out, and kill no one. The others are judged against each other's
// bodies as those would lie after the move, whether or not their owners survive it. Only then does the board
// change.
//
// A square says how many segments lie on it, and not whose, so a head that lands on one searches the bodies,
// unless that is a tail. That is rare: it mostly ends a life.

namespace {

struct Mover {
    Snake* snake;
    Landing landing;
    int grow;  ///< Of the item there.
    int kept;  ///< How many of its segments, from the head on, a head must not land on.
    int length_after;
};

/// Those that hit no wall, block or fatal item.
class Movers {
public:
    void add(const Mover& mover) { movers_[count_++] = mover; }
    void erase_dead() {
        count_ =
            std::ranges::remove_if(all(), [](const Mover& mover) { return mover.snake->fate != Cause::none; })
                .begin() -
            all().begin();
    }
    std::span<Mover> all() { return {movers_.data(), count_}; }

private:
    std::array<Mover, max_snakes> movers_;
    std::size_t count_ = 0;
};

void kill(Snake& snake, Cause cause, Index cell) {
    snake.fate = cause;
    snake.crash = cell;
}

Movers find_movers(const Rules& rules, Game& game) {
    Movers movers;
    for (const int number : rules.snake_order()) {
        Snake& snake = game.snakes[number];
        if (!snake.alive()) continue;
        const Landing landing = rules.board().landing(snake.head(), snake.heading, game.ground());
        if (const Cause cause = obstacle(rules, game, landing); cause != Cause::none) {
            kill(snake, cause, landing.cell);
            continue;
        }
        const bool eats = (landing.meets & (square::item | square::pushable)) == square::item;
        const int grow =
            eats ? pickup_of(rules, game.item_at(landing.cell)->kind, game.variables(snake)).grow : 0;
        const int kept = snake.length() - cells_shed(snake, grow);
        movers.add(
            {&snake, landing, grow, rules.level().tail == TailRule::moves ? kept : snake.length(), kept + 1});
    }
    return movers;
}

/// Where a pushed item would go; 0 if the move pushes none.
Index push_target(const Board& board, const Mover& mover) {
    return (mover.landing.meets & square::pushable) != 0
               ? board.beside(mover.landing.cell, mover.snake->heading)
               : 0;
}

/// An item cannot be pushed on to a cell that a head or another item is moving to. It is a block then.
void stop_contested_pushes(const Board& board, Movers& movers) {
    bool stopped = false;
    for (const Mover& mover : movers.all()) {
        const Index target = push_target(board, mover);
        if (target == 0) continue;
        for (const Mover& other : movers.all()) {
            const bool same_item = other.landing.cell == mover.landing.cell;
            if (same_item || (other.landing.cell != target && push_target(board, other) != target)) continue;
            kill(*mover.snake, Cause::block, mover.landing.cell);
            stopped = true;
        }
    }
    if (stopped) movers.erase_dead();
}

/// Whether the cell holds a segment of `owner` that is in a head's way.
bool stays_on(const Game& game, const Mover& owner, Index cell) {
    const Body& body = owner.snake->body;
    const bool lone_tail = body.tail() == cell && (game.squares[cell] & square::count) == 1;
    return lone_tail ? owner.kept == body.length() : body.covers(cell, owner.kept);
}

void judge_mover(const Rules& rules, const Game& game, const Mover& mover, std::span<const Mover> movers) {
    Snake& snake = *mover.snake;
    const Index cell = mover.landing.cell;
    const bool on_body = square::has_body(mover.landing.meets);
    if (on_body && game.self_collision && stays_on(game, mover, cell)) return kill(snake, Cause::self, cell);
    for (const Mover& other : movers) {
        if (&other == &mover || (!on_body && other.landing.cell != cell)) continue;
        const bool loses_head_on = other.landing.cell == cell && (rules.level().head_on == HeadOn::both ||
                                                                  other.length_after >= mover.length_after);
        const bool changes_places =
            on_body && other.snake->head() == cell && other.landing.cell == snake.head();
        if (loses_head_on || changes_places || (on_body && stays_on(game, other, cell)))
            snake.hit |= only(game.number_of(*other.snake));
    }
    if (snake.hit != 0) kill(snake, Cause::snake, cell);
}

}  // namespace

void move_snakes(const GameUpdate& update, Progress& progress) {
    const auto& [rules, game, events] = update;
    Movers movers = find_movers(rules, game);
    stop_contested_pushes(rules.board(), movers);
    for (const Mover& mover : movers.all()) judge_mover(rules, game, mover, movers.all());
    movers.erase_dead();

    int blocks = 0;
    for (const Mover& mover : movers.all()) {
        blocks += clear_landing(update, *mover.snake, mover.landing, progress, mover.grow).blocks;
        claim_landing(update, *mover.snake, mover.landing, progress);
    }
    for (const Mover& mover : movers.all())
        move_body(update, *mover.snake, mover.landing.cell, mover.grow, progress);

    SnakeSet dead = 0;
    for (int number = 0; const Snake& snake : game.snakes) {
        dead |= snake.alive() && snake.fate != Cause::none ? only(number) : 0;
        ++number;
    }
    remove_dead(update, dead, progress);
    drop_blocks_of_move(update, blocks, progress);
}

}  // namespace snakelab
