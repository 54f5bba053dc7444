#include "engine/analysis/play_counts.hpp"

#include <cstdlib>

#include "engine/game/step.hpp"

namespace snakelab {
namespace {

constexpr Milliseconds longest_wait_ms = 1200;

Rate rate_after(Rate first, int steps) { return static_cast<Rate>(static_cast<int>(first) + steps); }
int cells_towards(Cell way, Heading heading) { return way.x * offset(heading).x + way.y * offset(heading).y; }
int cells_along(Cell way) { return std::abs(way.x) + std::abs(way.y); }

}  // namespace

RateCounts& RateCounts::operator+=(const RateCounts& other) {
    for (std::size_t i = 0; i < tallies.size(); ++i) {
        tallies[i].count += other.tallies[i].count;
        tallies[i].chances += other.tallies[i].chances;
    }
    return *this;
}

PlayCounter::PlayCounter(const Rules& rules, const Game& game)
    : rules_(rules),
      head_(game.player().head()),
      heading_(game.player().heading),
      tick_ms_(game.tick_ms),
      gains_(game.player().eaten, game.player().score),
      food_cell_(head_),
      reached_at_food_(game.squares.size()) {}

void PlayCounter::add(Rate rate, double count, double chances) {
    counts_[rate].count += count;
    counts_[rate].chances += chances;
}

void PlayCounter::note(const Game& game) {
    const Snake& snake = game.player();
    now_ += tick_ms_;
    const bool ate = snake.eaten > gains_.first || snake.score > gains_.second;
    // The game waits for the first key.
    if (snake.heading != heading_ && game.tick > 1) note_turn(game, ate);
    if (to_approach_) {
        const std::optional<Cell> item = way_to_item(game, head_);
        if (ate || !item || cells_towards(*item, snake.heading) > 0)
            end_wait(to_approach_, Rate::time_to_approach);
    }
    if (ate) note_food(game);
    if (!player_is_in(game)) return;
    head_ = snake.head();
    heading_ = snake.heading;
    tick_ms_ = game.tick_ms;
    gains_ = {snake.eaten, snake.score};
}

void PlayCounter::note_turn(const Game& game, bool ate) {
    ++turns_;
    end_wait(to_turn_, Rate::time_to_turn);
    end_wait(to_correct_, Rate::time_to_correct);
    if (turned_) {
        constexpr std::array<Milliseconds, 8> edges{0, 70, 110, 160, 220, 300, 400, 550};
        const Milliseconds gap = now_ - *turned_;
        for (int i = 0; i + 1 < std::ssize(edges); ++i)
            add(rate_after(Rate::gap_under_70_ms, i), gap >= edges[i] && gap < edges[i + 1]);
    }

    constexpr int open_floor = 4;
    int room = 0;
    for (Landing to = rules_.board().landing(head_, heading_, game.ground());
         room < open_floor && is_open(game, to); ++room)
        to = rules_.board().landing(to.cell, heading_, game.ground());
    add(Rate::no_room_ahead, room == 0);
    add(Rate::one_cell_ahead, room == 1);
    add(Rate::few_cells_ahead, room > 1 && room < open_floor);

    const auto note_side = [&](int side, Rate first) {
        const bool next_is_open = is_line_open(game, side);
        add(first, !next_is_open);
        add(rate_after(first, 1), next_is_open && !is_line_open(game, 2 * side));
    };
    note_side(-1, Rate::blocked_one_before);
    if (room > 1) note_side(1, Rate::blocked_one_after);

    const Heading heading = game.player().heading;
    if (const std::optional<Cell> item = ate ? offset(heading) : way_to_item(game, head_))
        note_aim(game, cells_towards(*item, heading), cells_towards(*item, heading_));
    turned_ = now_;
}

/// Whether the latest turn would have had a few free cells before it, had it come so many cells late.
bool PlayCounter::is_line_open(const Game& game, int late) const {
    constexpr int free_cells = 3;
    const Board& board = rules_.board();
    Index cell = head_;
    for (int i = 0; i < std::abs(late); ++i) {
        const Landing to = board.landing(cell, late > 0 ? heading_ : opposite(heading_), game.ground());
        if (late > 0 ? !is_open(game, to) : !to.on_floor()) return false;
        cell = to.cell;
    }
    for (int i = 0; i < free_cells; ++i) {
        const Landing to = board.landing(cell, game.player().heading, game.ground());
        if (to.cell != game.player().head() && !is_open(game, to)) return false;
        cell = to.cell;
    }
    return true;
}

/// The item lies `along` the new heading, and `ahead` in the old one.
void PlayCounter::note_aim(const Game& game, int along, int ahead) {
    const int miss = std::abs(ahead);
    if (along <= 0 || miss > 3 + along / 5) return;
    // Where its line came too soon after the last turn or food, the player cannot have aimed at it.
    constexpr Milliseconds time_to_aim_ms = 600;
    const Milliseconds due = now_ + ahead * tick_ms_;
    if (due - turned_.value_or(0) <= tick_ms_ || due - food_ms_ < time_to_aim_ms)
        return add(Rate::hurried_misses, miss > 0);
    add(Rate::misses, miss > 0);
    if (miss > 0) to_correct_ = now_;
    if (const bool early_is_open = is_line_open(game, ahead - 1);
        miss <= 1 && early_is_open != is_line_open(game, ahead + 1))
        return early_is_open ? add(Rate::early_to_be_safe, ahead > 0) : add(Rate::late_to_be_safe, ahead < 0);
    const int distance = along <= 4 ? 0 : along <= 11 ? 1 : 2;
    add(rate_after(Rate::near_miss_by_one, distance), miss == 1);
    add(rate_after(Rate::near_miss_by_more, distance), miss > 1);
    if (miss > 0) add(Rate::late_misses, ahead < 0);
}

void PlayCounter::note_food(const Game& game) {
    const Snake& snake = game.player();
    ++foods_;
    add(Rate::detour, static_cast<double>(game.tick - food_tick_),
        cells_along(way(food_cell_, snake.head())));
    food_cell_ = snake.head();
    food_tick_ = game.tick;
    food_ms_ = now_;
    to_turn_ = to_correct_ = std::nullopt;
    if (!player_is_in(game)) return;
    if (const std::optional<Cell> item = way_to_item(game, snake.head());
        item && cells_towards(*item, snake.heading) <= 0)
        to_turn_ = to_approach_ = now_;

    constexpr int box = 8;
    constexpr int fence = 40;
    const int cells = cells_in_reach(game, fence);
    add(Rate::boxed_in, cells < box);
    add(Rate::fenced_in, cells >= box && cells < fence);
}

void PlayCounter::end_wait(Wait& since, Rate rate) {
    if (since) add(rate, static_cast<double>(std::min(now_ - *since, longest_wait_ms)) / 100);
    since.reset();
}

/// The shortest, if nothing were in it.
Cell PlayCounter::way(Index from, Index to) const {
    const CellIndexer& indexer = rules_.board().indexer();
    const Cell straight = indexer.cell(to) - indexer.cell(from);
    const auto shorter = [](int cells, int side, bool wraps) {
        return !wraps || 2 * std::abs(cells) <= side ? cells : cells > 0 ? cells - side : cells + side;
    };
    return {shorter(straight.x, indexer.width, wraps_x(rules_.level().walls)),
            shorter(straight.y, indexer.height, wraps_y(rules_.level().walls))};
}

std::optional<Cell> PlayCounter::way_to_item(const Game& game, Index from) const {
    std::optional<Cell> nearest;
    for (const Item& item : game.items) {
        if (rules_.level().items[item.kind].fatal || item.stranded) continue;
        if (const Cell to_item = way(from, item.cell);
            !nearest || cells_along(to_item) < cells_along(*nearest))
            nearest = to_item;
    }
    return nearest;
}

bool PlayCounter::is_open(const Game& game, Landing landing) const {
    return collision(rules_, game, game.player(), landing) == Cause::none;
}

int PlayCounter::cells_in_reach(const Game& game, int enough) {
    reached_.assign(1, game.player().head());
    for (std::size_t next = 0; next < reached_.size() && std::ssize(reached_) <= enough; ++next)
        for (const Heading heading : all_headings) {
            const Landing to = rules_.board().landing(reached_[next], heading, game.ground());
            if (reached_at_food_[to.cell] == foods_ || !is_open(game, to)) continue;
            reached_at_food_[to.cell] = foods_;
            reached_.push_back(to.cell);
        }
    return static_cast<int>(reached_.size()) - 1;
}

RateCounts PlayCounter::finish(const Game& game) const {
    RateCounts counts = counts_;
    const auto set = [&](Rate rate, double count, double chances) { counts[rate] = {count, chances}; };
    const auto moves = static_cast<double>(game.tick);
    const Cause cause = game.player().alive() ? game.cause : game.player().fate;
    const bool hit =
        std::ranges::count(std::array{Cause::wall, Cause::block, Cause::self, Cause::item, Cause::snake},
                           cause) > 0;
    const bool lost = hit || game.status == Status::lost || (game.winners != 0 && !has(game.winners, 0));
    const bool trapped =
        hit && std::ranges::none_of(std::array{-1, 0, 1}, [&](int quarters) {
            return is_open(game, rules_.board().landing(head_, turned(heading_, quarters), game.ground()));
        });
    set(Rate::crashes, hit && !trapped, moves);
    set(Rate::trappings, trapped, moves);
    set(Rate::other_losses, lost && !hit, moves);
    set(Rate::foods, foods_, moves);
    set(Rate::turns, turns_, moves);
    if (hit && !trapped) set(Rate::crashes_into_self, cause == Cause::self, 1);
    set(Rate::moves_a_food, moves, foods_);
    set(Rate::turns_a_food, turns_, foods_);
    if (player_is_in(game)) return counts;
    set(Rate::wins, !lost, 1);
    set(Rate::foods_a_game, foods_, 1);
    return counts;
}

}  // namespace snakelab
