#pragma once

#include "engine/bots/rival_bots.hpp"

namespace snakelab {

/// Bots for all the snakes of a level: the rivals' own, and one of a chosen kind for each person.
class Lineup {
public:
    /// `rules` must outlive it.
    Lineup(const Rules& rules, const BotMaker& people)
        : rules_(rules), player_(people.make(rules)), rivals_(rules, people) {}

    void begin(const Game& game);
    /// The keys for the next tick, which the caller must then play. They hold until the next call.
    std::span<const Press> keys(const Game& game);
    /// Plays from 1 to `limit` ticks, with the very moves that `keys` would give.
    void play(Game& game, Tick limit);
    /// By the first snake's bot.
    std::int64_t futures_tried() const { return player_->futures_tried(); }

private:
    const Rules& rules_;
    std::unique_ptr<Bot> player_;
    RivalBots rivals_;
    std::vector<Press> keys_;
};

}  // namespace snakelab
