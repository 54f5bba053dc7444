#pragma once

#include "engine/game/step.hpp"

namespace snakelab {

struct Move {
    Index cell;  ///< Where the head lands.
    Heading heading;

    friend bool operator==(const Move&, const Move&) = default;
};
using Route = std::vector<Move>;

/// A player. It belongs to the `Rules` that it was made for, and to one thread.
class Bot {
public:
    virtual ~Bot() = default;

    /// Forgets all plans. Call it for a new game, and whenever the game went on without the bot.
    virtual void begin(const Game& game) = 0;
    /// The key for the next tick, which the caller must then play.
    virtual Heading decide(const Game& game) = 0;
    /// Plays from 1 to `limit` ticks, with the very moves that `decide` would give. Not for a level with
    /// rivals.
    virtual void play(const Rules& rules, Game& game, Tick limit) = 0;
    /// The moves that it means to make next.
    virtual Route intent(const Game& game) const = 0;
    /// The futures that it has tried out in all of its games, where those cost far more than the ticks.
    virtual std::int64_t futures_tried() const { return 0; }

    /// Makes it steer that one of `Game::snakes`, and not the player's. Call it before `begin`.
    void take_snake(int snake) { snake_ = snake; }
    /// The snake that it steers.
    const Snake& own(const Game& game) const { return game.snakes[snake_]; }

private:
    int snake_ = 0;
};

/// The seed of a bot's random stream. A rival's goes by its start, so that the order of the rivals changes no
/// game.
std::uint64_t bot_seed(const Rules& rules, const Game& game, const Snake& snake);

/// Asks a bot for its next move, as the keys that a person would press for it: none to go straight on.
class BotPress {
public:
    BotPress(Bot& bot, const Game& game)
        : press_{.key = bot.decide(game), .snake = static_cast<std::uint8_t>(game.number_of(bot.own(game)))},
          turns_(press_.key != bot.own(game).heading) {}
    std::span<const Press> keys() const { return {&press_, turns_ ? 1U : 0U}; }

private:
    Press press_;
    bool turns_;
};

/// A bot that plans once, and follows its route until that ends or the items change.
class RouteBot : public Bot {
public:
    void begin(const Game& game) override;
    Heading decide(const Game& game) final;
    void play(const Rules& rules, Game& game, Tick limit) final;
    Route intent(const Game&) const final { return {route_.begin() + made_, route_.end()}; }

protected:
    /// Fills the empty `route` with at least one move.
    virtual void plan(const Game& game, Route& route) = 0;
    /// How much of the route still stands when the items change after `made` moves of it.
    virtual int stands_after_change(int made) const { return made; }
    /// Whether something else than the items' number has changed, so that the `rest` of the route may not do.
    /// For a lone snake, a tick that only moves it must make no difference to this.
    virtual bool has_news(const Game& /*game*/, std::span<const Move> /*rest*/) { return false; }

    /// Whether to plan again now that items or blocks have come or gone, or the region has changed.
    virtual bool minds_change(const Game& /*game*/, std::span<const Move> /*rest*/) { return true; }

private:
    void refresh(const Game& game);

    Route route_;
    int made_ = 0;
    std::uint64_t changes_seen_ = 0;
};

}  // namespace snakelab
