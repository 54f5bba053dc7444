#include "editor/play/live_rivals.hpp"

namespace snakelab {

std::vector<Press> LiveRivals::next_keys(const Rules& rules, const Game& game) {
    if (!rules.has_rivals()) return {};
    if (!rules_ || rules_->level() != rules.level()) {
        bots_.reset();
        rules_ = std::make_unique<Rules>(rules);
        bots_ = std::make_unique<RivalBots>(*rules_);
        lose_track();
    }
    if (game.tick != next_tick_) bots_->begin(game);
    next_tick_ = game.tick + 1;
    std::vector<Press> keys;
    bots_->add_keys(game, keys);
    return keys;
}

}  // namespace snakelab
