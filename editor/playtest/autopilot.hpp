#pragma once

#include "editor/jobs/worker.hpp"
#include "editor/play/pending_keys.hpp"
#include "engine/bots/bot_maker.hpp"

namespace snakelab {

/// A bot at the controls of a game that can be edited and rewound under it.
class Autopilot {
public:
    explicit Autopilot(ResultQueue& results) : worker_(results) {}

    const std::optional<BotChoice>& choice() const { return choice_; }
    void choose(std::optional<BotChoice> choice, const Rules& rules);
    void follow_edit(const Rules& rules);
    /// The game has gone somewhere that the bot did not steer it.
    void lose_track() { on_track_ = false; }

    /// False while it searches for a cycle or tries the level out, and where it cannot play.
    bool ready() const { return bot_ != nullptr; }
    /// Why it cannot play, or cannot play as its name says.
    const std::string& trouble() const { return trouble_; }
    bool holds_up_game() const { return choice_ && !ready(); }
    bool has_given_up() const { return holds_up_game() && !worker_.busy(); }

    /// Replaces the player's keys of the next tick with the bot's. It must be `ready`.
    void steer(const Game& game, PendingKeys& keys);
    Route intent(const Game& game) const { return ready() && on_track_ ? bot_->intent(game) : Route{}; }

private:
    void use_maker(const Result<BotMaker>& maker);

    std::optional<BotChoice> choice_;
    std::unique_ptr<Rules> rules_;
    std::optional<BotMaker> maker_;
    std::unique_ptr<Bot> bot_;
    bool on_track_ = false;
    std::string trouble_;
    Worker worker_;
};

}  // namespace snakelab
