#include "engine/game/rival_lives.hpp"

#include <algorithm>
#include <cstdlib>
#include <optional>

#include "engine/game/spawn.hpp"

namespace snakelab {
namespace {

/// A head this many cells away, or fewer, would have no time to turn aside.
constexpr int too_near = 2;

bool is_near_a_head(const Rules& rules, const Game& game, Index at) {
    const Level& level = rules.level();
    const auto distance = [](int by, int side, bool wraps) {
        return wraps ? std::min(std::abs(by), side - std::abs(by)) : std::abs(by);
    };
    return std::ranges::any_of(game.snakes, [&](const Snake& snake) {
        const Cell by = game.head_of(snake) - game.indexer.cell(at);
        return snake.alive() && distance(by.x, level.width(), wraps_x(level.walls)) +
                                        distance(by.y, level.height(), wraps_y(level.walls)) <=
                                    too_near;
    });
}

/// A random item makes way for the head, and appears again elsewhere. The last person does not wait for a
/// head to pass, since the game would end.
bool can_enter(const Rules& rules, const Game& game, int number) {
    const std::vector<Index>& start = rules.rival(number).start;
    const Item* item = game.item_at(start[0]);
    return (item != nullptr ? !item->placed : square::is_vacant(game.squares[start[0]])) &&
           (!has_living_person(rules, game) ||
            std::ranges::none_of(start, [&](Index at) { return is_near_a_head(rules, game, at); }));
}

std::optional<int> first_living_person(const Rules& rules, const Game& game) {
    for (const int number : rules.snake_order())
        if (rules.is_human(number) && game.snakes[number].alive()) return number;
    return std::nullopt;
}

void leave_remains(const GameUpdate& update, const Snake& snake, int kind) {
    for (int i = 0; i < snake.length() && may_spawn(update.rules, update.game, kind); ++i)
        if (square::takes_spawns(update.game.squares[snake.body[i]]))
            spawn_remains(update, kind, snake.body[i]);
}

}  // namespace

void lay_rival(const GameUpdate& update, Snake& snake) {
    const auto& [rules, game, events] = update;
    const int number = game.number_of(snake);
    const Rival& rival = rules.level().rivals[number - 1];
    static_cast<SnakeState&>(snake) = {.heading = rival.heading, .eaten = snake.eaten, .score = snake.score};
    snake.body.reset(game.indexer.width * game.indexer.height);
    for (const Index cell : rules.rival(number).start) {
        // As under any body, a tile that is solid takes hold when the head has left.
        if (snake.length() > 0 && !square::is_vacant(game.squares[cell])) break;
        snake.body.push_tail(cell);
        add_segment(update, cell);
    }
    snake.growth = rival.length - snake.length();
}

void await_entry(const Rules& rules, const Game& game, Snake& snake) {
    const int number = game.number_of(snake);
    static_cast<SnakeState&>(snake) = {.heading = rules.level().rivals[number - 1].heading,
                                       .eaten = snake.eaten,
                                       .score = snake.score,
                                       .presence = Presence::gone};
    snake.body.reset(game.indexer.width * game.indexer.height);
    snake.body.push_head(rules.rival(number).start[0]);
}

Milliseconds entry_due_ms(const Rules& rules, const Game& game, const Snake& snake) {
    const int number = game.number_of(snake);
    if (number == 0 || snake.on_board()) return never;
    if (snake.fate == Cause::none) return 0;
    // Never in the tick of its death, which would go unseen.
    const std::optional<int> respawn_ms = rules.level().rivals[number - 1].respawn_ms;
    return respawn_ms ? snake.left_ms + std::max(*respawn_ms, 1) : never;
}

void bring_in_rivals(const GameUpdate& update) {
    const auto& [rules, game, events] = update;
    // All are chosen first, so that two whose starts are neighbours do not keep each other out.
    SnakeSet coming = 0;
    for (int number = 0; const Snake& snake : game.snakes) {
        if (!snake.on_board() && entry_due_ms(rules, game, snake) <= game.time_ms &&
            can_enter(rules, game, number))
            coming |= only(number);
        ++number;
    }
    if (coming == 0) return;
    for (const int number : rules.snake_order()) {
        if (!has(coming, number)) continue;
        const Index head = rules.rival(number).start[0];
        if (const Item* item = game.item_at(head)) {
            if (!item->remains) game.supplies[item->kind].take_back();
            remove_item(update, static_cast<int>(game.squares[head] & square::count));
        }
        lay_rival(update, game.snakes[number]);
        update.note({.type = Event::Type::entry, .cell = game.indexer.cell(head), .snake = number});
    }
    choose_leader(rules, game);
}

void remove_dead(const GameUpdate& update, SnakeSet dead, Progress& progress) {
    if (dead == 0) return;
    const auto& [rules, game, events] = update;
    for (Snake& snake : game.snakes)
        if (has(dead, game.number_of(snake))) snake.presence = Presence::gone;
    const bool goes_on = has_living_person(rules, game);
    for (const int number : rules.snake_order()) {
        if (!has(dead, number)) continue;
        Snake& snake = game.snakes[number];
        snake.left_ms = progress.end_ms;
        snake.left_tick = progress.tick;
        snake.turns = {};
        if (events != nullptr)
            update.note({.type = Event::Type::death,
                         .cell = game.indexer.cell(snake.crash),
                         .snake = number,
                         .cause = snake.fate});
        if (!goes_on && rules.is_human(number)) snake.presence = Presence::crashed;
        for (int i = 0; i < snake.length() && !snake.on_board(); ++i) vacate(update, snake.body[i], progress);
    }
    progress.ways_changed |= choose_leader(rules, game);
    for (const int number : rules.snake_order().subspan(1))
        if (has(dead, number) && rules.rival(number).remains)
            leave_remains(update, game.snakes[number], *rules.rival(number).remains);
}

bool has_living_person(const Rules& rules, const Game& game) {
    return first_living_person(rules, game).has_value();
}

bool choose_leader(const Rules& rules, Game& game) {
    const int before = game.lead;
    game.lead = first_living_person(rules, game).value_or(before);
    return game.lead != before;
}

}  // namespace snakelab
