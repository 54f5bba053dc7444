#include "engine/bots/bot.hpp"

#include "engine/base/random.hpp"

namespace snakelab {
namespace {

/// Changes whenever an item or a block comes or goes, and with the region.
std::uint64_t change_count(const Game& game) {
    std::uint64_t spawned = 0;
    for (const Supply& supply : game.supplies) spawned += supply.spawned;
    return 2 * spawned - game.items.size() + game.dropped_blocks.size() +
           (static_cast<std::uint64_t>(game.region) << 40);
}

}  // namespace

std::uint64_t bot_seed(const Rules& rules, const Game& game, const Snake& snake) {
    const std::uint64_t seed = combine(game.seed, game.tick);
    const int number = game.number_of(snake);
    return number == 0 ? seed : combine(seed, rules.rival(number).start[0]);
}

void RouteBot::begin(const Game& game) {
    route_.clear();
    made_ = 0;
    changes_seen_ = change_count(game);
}

void RouteBot::refresh(const Game& game) {
    const std::uint64_t changes = change_count(game);
    const std::span<const Move> rest = std::span(route_).subspan(made_);
    const bool news = has_news(game, rest) || (changes != changes_seen_ && minds_change(game, rest));
    if (news) route_.resize(std::min<std::size_t>(route_.size(), stands_after_change(made_)));
    changes_seen_ = changes;
    if (made_ < std::ssize(route_)) return;
    route_.clear();
    made_ = 0;
    plan(game, route_);
}

Heading RouteBot::decide(const Game& game) {
    refresh(game);
    return route_[made_++].heading;
}

void RouteBot::play(const Rules& rules, Game& game, Tick limit) {
    refresh(game);
    const Move* move = &route_[made_];
    steer(rules, game, std::min(limit, std::ssize(route_) - made_),
          [&move](Index) { return move++->heading; });
    made_ = static_cast<int>(move - route_.data());
}

}  // namespace snakelab
