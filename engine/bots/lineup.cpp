#include "engine/bots/lineup.hpp"

namespace snakelab {

void Lineup::begin(const Game& game) {
    player_->begin(game);
    rivals_.forget_plans();
}

std::span<const Press> Lineup::keys(const Game& game) {
    keys_.clear();
    if (game.player().alive()) {
        const BotPress press(*player_, game);
        keys_.assign(press.keys().begin(), press.keys().end());
    }
    rivals_.add_keys(game, keys_);
    return keys_;
}

void Lineup::play(Game& game, Tick limit) {
    if (!rules_.has_rivals()) return player_->play(rules_, game, limit);
    std::array<Heading, max_snakes> headings = rivals_.headings(game);
    if (game.player().alive()) headings[0] = player_->decide(game);
    step_snakes(rules_, game, headings);
}

}  // namespace snakelab
