#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "engine/bots/bot_maker.hpp"

namespace snakelab {

/// The bots that play a level's rivals. The `Rules` must outlive it.
class RivalBots {
public:
    /// Plays the rivals that are not people, but for those in `left_out`.
    explicit RivalBots(const Rules& rules, SnakeSet left_out = 0) : rules_(&rules), left_out_(left_out) {}
    /// Plays all rivals, with `people` for those that are.
    RivalBots(const Rules& rules, const BotMaker& people) : rules_(&rules), people_(people) {}

    /// Forgets all plans. Call it for a new game, a seek or an edit, in which the `Rules` may have changed.
    void begin(const Game& game);
    /// The same at less cost, if the `Rules` are as they were.
    void forget_plans();
    /// Appends the next tick's keys for each living rival that a bot plays. The caller must then play them.
    /// If that makes no tick, as with a refused move in a turn-based level, the next call gives the same
    /// keys.
    void add_keys(const Game& game, std::vector<Press>& keys);
    /// The same as a heading for each snake. One that no bot here plays keeps its own.
    const std::array<Heading, max_snakes>& headings(const Game& game);

private:
    Heading decide(const Game& game, int snake);

    const Rules* rules_;
    SnakeSet left_out_ = 0;
    std::optional<BotMaker> people_;
    std::array<std::unique_ptr<Bot>, max_snakes> bots_;  ///< Each is made when it is first asked.
    SnakeSet begun_ = 0;
    std::optional<Tick> decided_at_;
    std::array<Heading, max_snakes> headings_{};
};

}  // namespace snakelab
