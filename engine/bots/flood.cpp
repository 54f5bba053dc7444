#include "engine/bots/flood.hpp"

namespace snakelab {

void Flood::start(const Game& game, bool bodies_stop_it) {
    game_ = &game;
    bodies_stop_it_ = bodies_stop_it;
    ++search_;
    arrivals_.resize(game.squares.size());
    queue_.clear();
    next_ = 0;
}

void Flood::add_head(const Snake& snake) {
    arrivals_[snake.head()] = {search_, 0, 0, snake.heading,
                               static_cast<std::uint8_t>(game_->number_of(snake))};
    queue_.push_back(snake.head());
}

const Flood::Arrival* Flood::arrival(Index cell, int most_moves) {
    const Ground ground = game_->ground();
    while (arrivals_[cell].search != search_) {
        if (next_ == queue_.size() || arrivals_[queue_[next_]].moves >= most_moves) return nullptr;
        const Index from = queue_[next_++];
        const Arrival there = arrivals_[from];
        for (const int quarters : {0, -1, 1}) {
            const Heading heading =
                board_.leaving(from, there.heading, turned(there.heading, quarters), ground);
            const Landing to = board_.landing(from, heading, ground);
            if (!to.on_floor() || arrivals_[to.cell].search == search_ ||
                (bodies_stop_it_ && square::has_body(to.meets)))
                continue;
            arrivals_[to.cell] = {search_, from, there.moves + 1, heading, there.snake};
            queue_.push_back(to.cell);
        }
    }
    return &arrivals_[cell];
}

Route Flood::route_to(Index cell) const {
    Route route(arrivals_[cell].moves);
    for (Index at = cell; arrivals_[at].moves > 0; at = arrivals_[at].from)
        route[arrivals_[at].moves - 1] = {at, arrivals_[at].heading};
    return route;
}

}  // namespace snakelab
