#include "editor/playtest/autopilot.hpp"

#include "engine/bots/aims.hpp"

namespace snakelab {

void Autopilot::choose(std::optional<BotChoice> choice, const Rules& rules) {
    choice_ = std::move(choice);
    maker_.reset();
    follow_edit(rules);
}

void Autopilot::follow_edit(const Rules& rules) {
    bot_.reset();
    worker_.cancel();
    trouble_.clear();
    if (!choice_) return;
    // Without mechanics or rivals, what is prepared depends on the board alone.
    const auto is_plain = [](const Rules& some) {
        return !has_mechanics(some) && !some.level().turn_based && !some.has_rivals();
    };
    if (rules_ && (rules_->shared_board() != rules.shared_board() || !is_plain(*rules_) || !is_plain(rules)))
        maker_.reset();
    rules_ = std::make_unique<Rules>(rules);
    if (maker_)
        use_maker(*maker_);
    else if (!fills_boards(choice_->kind) && !has_mechanics(rules))
        use_maker(BotMaker::prepare(rules, *choice_));
    else
        worker_.start([this, rules, choice = *choice_](const Job& job) {
            job.post([this, maker = BotMaker::prepare(rules, choice, job.stop)] { use_maker(maker); });
        });
}

void Autopilot::use_maker(const Result<BotMaker>& maker) {
    trouble_ = maker ? maker->caveat() : maker.error().cause;
    if (!maker) return;
    maker_ = *maker;
    bot_ = maker->make(*rules_);
    on_track_ = false;
}

void Autopilot::steer(const Game& game, PendingKeys& keys) {
    // Turns that a person left in the queue come first, and the bot plans from where they lead.
    if (!game.player().alive() || !game.player().turns.waiting().empty()) {
        on_track_ = false;
        return keys.replace(0, {});
    }
    if (!on_track_) bot_->begin(game);
    on_track_ = true;
    keys.replace(0, BotPress(*bot_, game).keys());
}

}  // namespace snakelab
