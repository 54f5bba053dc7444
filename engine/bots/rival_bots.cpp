#include "engine/bots/rival_bots.hpp"

namespace snakelab {

void RivalBots::begin(const Game&) {
    bots_ = {};
    forget_plans();
}

void RivalBots::forget_plans() {
    begun_ = 0;
    decided_at_.reset();
}

Heading RivalBots::decide(const Game& game, int snake) {
    std::unique_ptr<Bot>& bot = bots_[snake];
    if (!has(begun_, snake)) {
        if (!bot)
            bot = rules_->is_human(snake)
                      ? people_->make(*rules_, snake)
                      : BotMaker::for_rival(rules_->level().rivals[snake - 1]).make(*rules_, snake);
        bot->begin(game);
    }
    return bot->decide(game);
}

const std::array<Heading, max_snakes>& RivalBots::headings(const Game& game) {
    if (decided_at_ == game.tick) return headings_;
    if (decided_at_ != game.tick - 1) begun_ = 0;
    decided_at_ = game.tick;
    SnakeSet played = 0;
    for (int number = 0; const Snake& snake : game.snakes) {
        const bool plays =
            number > 0 && snake.alive() && !has(left_out_, number) && (people_ || !rules_->is_human(number));
        headings_[number] = plays ? decide(game, number) : snake.heading;
        played |= plays ? only(number) : 0;
        ++number;
    }
    begun_ = played;
    return headings_;
}

void RivalBots::add_keys(const Game& game, std::vector<Press>& keys) {
    if (!game.has_rivals() || !game.playing()) return;
    const std::array<Heading, max_snakes>& wanted = headings(game);
    for (int snake = 1; snake < std::ssize(game.snakes); ++snake)
        if (wanted[snake] != game.snakes[snake].heading)
            keys.push_back({.key = wanted[snake], .snake = static_cast<std::uint8_t>(snake)});
}

}  // namespace snakelab
