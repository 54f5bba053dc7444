#pragma once

#include "engine/bots/chase.hpp"
#include "engine/bots/planner.hpp"
#include "engine/bots/turn_timing.hpp"

namespace snakelab {

/// Plays a level with mechanics, as `greedy`, as `careful`, as `hunter` or as a player model.
class MechanicsBot final : public RouteBot {
public:
    enum class Style : std::uint8_t { greedy, careful, hunter, person };

    /// Only a `person` looks at the skill.
    MechanicsBot(const Rules& rules, Style style, Skill skill = {});

    void begin(const Game& game) override;
    std::int64_t futures_tried() const override { return planner_.forecast().futures_tried(); }
    /// For how many ticks it has seen nothing that would bring a goal nearer or open something.
    Tick aimless_ticks(const Game& game) const {
        return memory_.aimless_since ? game.tick - *memory_.aimless_since : 0;
    }

private:
    void plan(const Game& game, Route& route) override;
    int stands_after_change(int made) const override;
    bool has_news(const Game& game, std::span<const Move> rest) override;
    int look_ahead(const Snake& snake) const;
    std::optional<Planner::Choice> choose(const Game& game);
    Forecast::Id wander(const Game& game);
    bool is_threatened(const Game& game, std::span<const Move> rest);
    bool hunt(const Game& game, Route& route);
    std::optional<Planner::Choice> choose_as_person(const Game& game);
    std::optional<Planner::Choice> first_safe(const Game& game, EasyRoutes routes, Worth worth);
    std::span<const int> waits_until(Forecast::Id end);

    /// The item that a person was last going for.
    struct Pursuit {
        Item item;
        Worth worth;
        Tick due = 0;
    };
    /// All that the bot carries from one plan to the next, so that `begin` can drop it whole.
    struct Memory {
        Random random{0};
        std::uint64_t draws = 0;  ///< Of cells for random items, which move when a door shuts on them.
        std::optional<Tick> aimless_since;
        std::optional<Tick> in_danger_since;  ///< From then on, all that it has wanted was unsafe.
        Tick next_search = 0;
        Route way_out;  ///< The last way that was found safe, from `way_out_tick` on.
        Tick way_out_tick = 0;
        std::optional<Pursuit> pursuit;
    };

    const Rules& rules_;
    Style style_;  ///< `careful` for a hunter.
    std::optional<Chase> chase_;
    Planner planner_;
    TurnTiming timing_;
    Memory memory_;
    std::vector<int> tick_ms_;
    Route easier_;
};

}  // namespace snakelab
