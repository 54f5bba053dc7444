#include "editor/playtest/breakpoints.hpp"

#include <fmt/format.h>
#include <cmath>

#include "engine/game/narrate.hpp"
#include "engine/level/people.hpp"

namespace snakelab {

void Breakpoints::set_condition(std::string text) {
    text_ = std::move(text);
    compiled_for_.reset();
}

bool Breakpoints::holds(const Level& level, const Game& game) {
    if (text_.empty()) return false;
    if (compiled_for_ != level) {
        compiled_for_ = level;
        condition_ = Formula::compile(text_, level).value_or(Formula());
    }
    return std::abs(condition_(game.variables())) > 0;
}

bool Breakpoints::stops_before_death(const Rules& rules, const Game& game, const Events& events) const {
    if (!before_death || game.tick == death_shown_) return false;
    const SnakeSet dead = deaths_in(events);
    return (game.status == Status::lost && game.winners == 0) ||
           std::ranges::any_of(people_of(rules.level()), [dead](int snake) { return has(dead, snake); });
}

std::string Breakpoints::hit(const Rules& rules, const Game& game, const Events& events) {
    const Level& level = rules.level();
    if (const SnakeSet rivals = deaths_in(events) & ~only(0); on_rival_death && rivals != 0)
        return fmt::format("Breakpoint: {}",
                           fmt::join(describe_deaths(level, game, deaths_in(events)), " · "));
    for (const Event& event : events) {
        if (event.type != Event::Type::pickup || !(rules.is_human(event.snake) ? on_pickup : on_rival_pickup))
            continue;
        return "Breakpoint: " + (game.has_rivals() ? describe(level, event) : "a pickup");
    }
    if (on_spawn && std::ranges::count(events, Event::Type::spawn, &Event::type) > 0)
        return "Breakpoint: a spawn";
    if (!held_ && holds(level, game)) return "Breakpoint: the condition turned true";
    return {};
}

}  // namespace snakelab
