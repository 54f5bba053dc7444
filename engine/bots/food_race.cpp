#include "engine/bots/food_race.hpp"

#include <algorithm>

#include "engine/bots/other_snakes.hpp"

namespace snakelab {

FoodRace::FoodRace(const Rules& rules)
    : rules_(rules),
      distance_(rules.level()),
      is_open_(rules.has_rivals() &&
               std::ranges::none_of(rules.board().squares(),
                                    [](Square there) {
                                        return (there & (square::block | square::mouth | square::tile)) != 0;
                                    })),
      flood_(rules.board()) {}

void FoodRace::look(const Game& game, const Snake& own) {
    game_ = &game;
    own_ = &own;
    flooding_ = false;
    if (!meal_ || own.eaten != meal_->eaten || own.score != meal_->score || game.items.empty())
        meal_ = {game.tick, own.eaten, own.score};
    const Tick patience = Tick{4} * (game.indexer.width + game.indexer.height);
    heeded_ = game.tick - meal_->tick <= patience;
}

void FoodRace::start_flood() {
    flooding_ = true;
    flood_.start(*game_, false);
    for (const bool beaten : {false, true}) {
        if (beaten) flood_.add_head(*own_);
        for (const int number : rules_.snake_order())
            if (const Snake& other = game_->snakes[number];
                &other != own_ && other.alive() && wins_head_on(rules_, *own_, other) == beaten)
                flood_.add_head(other);
    }
}

bool FoodRace::is_taken_first(Index cell) {
    const Game& game = *game_;
    if (!is_open_ || !game.dropped_blocks.empty()) {
        if (!flooding_) start_flood();
        const Flood::Arrival* first = flood_.arrival(cell);
        return first != nullptr && first->snake != game.number_of(*own_);
    }
    const Cell there = game.indexer.cell(cell);
    const int moves = distance_(game.head_of(*own_), there);
    return std::ranges::any_of(game.snakes, [&](const Snake& other) {
        if (&other == own_ || !other.alive()) return false;
        const int theirs = distance_(game.head_of(other), there);
        return theirs < moves || (theirs == moves && !wins_head_on(rules_, *own_, other));
    });
}

bool FoodRace::leaves_any(const ItemValues& values) {
    return std::ranges::any_of(game_->items, [&](const Item& item) {
        return values.of_kind(item.kind).wanted && !is_lost(item.cell);
    });
}

}  // namespace snakelab
