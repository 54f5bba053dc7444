#include "engine/bots/chase.hpp"

#include <algorithm>

#include "engine/bots/other_snakes.hpp"

namespace snakelab {
namespace {

constexpr int most_chase_moves = 80;
constexpr int most_moves_ahead = 8;
/// From so near, a hunter that is long enough to be a wall attacks even a longer snake.
constexpr int near_prey = 8;
constexpr int wall_length = 6;

}  // namespace

const Snake* Chase::find_prey(const Game& game, const Snake& hunter) const {
    const bool for_a_person = rules_.is_human(game.number_of(hunter));
    const auto distance_to = [&](const Snake& snake) {
        return distance_(game.head_of(hunter), game.head_of(snake));
    };
    const Snake* prey = nullptr;
    for (const int number : rules_.snake_order()) {
        const Snake& other = game.snakes[number];
        if (&other == &hunter || !other.alive() || !(for_a_person || rules_.is_human(number))) continue;
        if (prey == nullptr || distance_to(other) < distance_to(*prey)) prey = &other;
    }
    return prey;
}

// The prey is taken to go straight on, and to turn only where it must. The hunter heads for the first cell of
// that path that it can reach sooner, or as soon if it would win the meeting; failing that, for the one where
// it is least late.
Route Chase::next_moves(const Game& game, const Snake& hunter, bool can_eat) {
    const Snake* prey = find_prey(game, hunter);
    if (prey == nullptr) return {};
    const bool wins = wins_head_on(rules_, hunter, *prey);
    const bool is_near = distance_(game.head_of(hunter), game.head_of(*prey)) <= near_prey;
    if (can_eat && (hunter.length() < wall_length || !(wins || is_near))) return {};

    flood_.start(game, true);
    flood_.add_head(hunter);
    Index best = 0;
    int least_late = most_chase_moves;
    Move at{prey->head(), prey->heading};
    for (int move = 1; move <= most_moves_ahead && least_late >= (wins ? 1 : 0); ++move) {
        const auto landing = [&](int quarters) {
            return rules_.board().landing(at.cell, turned(at.heading, quarters), game.ground());
        };
        constexpr std::array turns{0, -1, 1};
        const auto* turn = std::ranges::find_if(turns, [&](int quarters) {
            return landing(quarters).on_floor() && !square::has_body(landing(quarters).meets);
        });
        if (turn == turns.end()) break;
        at = {landing(*turn).cell, turned(at.heading, *turn)};
        const Flood::Arrival* arrival = flood_.arrival(at.cell, most_chase_moves);
        if (arrival == nullptr || arrival->moves - move >= least_late) continue;
        least_late = arrival->moves - move;
        best = at.cell;
    }
    if (best == 0) return {};
    Route route = flood_.route_to(best);
    route.resize(std::max<std::size_t>(route.size() / 4, 1));
    return route;
}

}  // namespace snakelab
