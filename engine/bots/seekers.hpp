#pragma once

#include "engine/bots/path_finder.hpp"

namespace snakelab {

/// A bot that goes for the nearest item that it wants.
class Seeker : public RouteBot {
public:
    explicit Seeker(const Rules& rules, bool to_fill = false) : rules_(rules), finder_(rules, to_fill) {}
    void begin(const Game& game) override;

protected:
    /// Looks at the game, and plans a way to one of the nearest items from which `leads_on(route)`. When
    /// the bot has gone hungry for `patience` ticks any way will do, so that it never circles for ever.
    template <class LeadsOn>
    bool seek(const Game& game, Route& route, Tick patience, LeadsOn leads_on,
              PathFinder::Line line = PathFinder::Line::shortest) {
        look(game);
        if (own(game).eaten != meal_.eaten || own(game).score != meal_.score || !finder_.has_target())
            meal_ = {game.tick, own(game).eaten, own(game).score};
        std::array<Index, 3> refused{};
        for (std::size_t tried = 0;
             tried < refused.size() && finder_.find_item(route, {refused.data(), tried}, line); ++tried) {
            refused[tried] = route.back().cell;
            adjust(game, route);
            if (finder_.item_values().at(game, refused[tried]).wins || leads_on(route) ||
                hunger(game) > patience) {
                target_ = refused[tried];
                return true;
            }
            route.clear();
        }
        return false;
    }
    /// Starts on a new plan.
    void look(const Game& game);
    /// May put another way to the same item in place of the one that `seek` has found.
    virtual void adjust(const Game& /*game*/, Route& /*route*/) {}
    Tick hunger(const Game& game) const { return game.tick - meal_.tick; }
    /// Keeps the first `moves` of a way out. With no way out at all, the snake goes straight on.
    void keep_first(const Game& game, Route& route, Tick moves) const;

    const Rules& rules_;
    PathFinder finder_;

private:
    /// When the bot last gained anything, and where it stood then.
    struct Meal {
        Tick tick = 0;
        int eaten = 0;
        std::int64_t score = 0;
    };

    bool has_news(const Game& game, std::span<const Move> rest) final;
    bool minds_change(const Game& game, std::span<const Move> rest) final;

    Meal meal_;
    Index target_ = 0;  ///< The item that the route leads to, if any.
    Zone region_ = no_zone;
};

/// Takes the shortest path, whatever comes after.
class GreedyBot final : public Seeker {
public:
    using Seeker::Seeker;

private:
    void plan(const Game& game, Route& route) override;
};

/// Takes a path only if it can get back to its tail afterwards.
class CarefulBot : public Seeker {
public:
    using Seeker::Seeker;

    void begin(const Game& game) override;
    /// Whether the snake lives through `route`.
    bool survives(const Game& game, std::span<const Move> route);

protected:
    void plan(const Game& game, Route& route) override;
    /// Whether the snake can get back to its tail after `route`.
    bool has_way_out(const Game& game, Route& route);

private:
    void wander(const Game& game, Route& route, int slack);

    /// All that the bot carries from one plan to the next, so that `begin` can drop it whole.
    struct Memory {
        int setbacks = 0;  ///< Plans in a row that found no safe way to an item.
        Route way_out;     ///< The last way that was proved safe, from `way_out_tick` on.
        Tick way_out_tick = 0;
    };

    Memory memory_;
};

}  // namespace snakelab
