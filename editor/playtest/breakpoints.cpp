#include "editor/playtest/breakpoints.hpp"

#include <cmath>

#include "engine/base/text.hpp"

namespace snakelab {

Result<> Breakpoints::set_condition(std::string_view text) {
    condition_ = Formula();
    if (trimmed(text).empty()) return {};
    Result<Formula> formula = Formula::compile(text);
    if (!formula) return fail(formula.error());
    condition_ = std::move(*formula);
    return {};
}

std::string_view Breakpoints::hit(const Variables& before, const Game& game, const Events& events) {
    const auto happened = [&](Event::Type type) {
        return std::ranges::find(events, type, &Event::type) != events.end();
    };
    const auto holds = [&](const Variables& variables) { return std::abs(condition_(variables)) > 0; };
    if (on_pickup && happened(Event::Type::pickup)) return "Breakpoint: a pickup";
    if (on_spawn && happened(Event::Type::spawn)) return "Breakpoint: a spawn";
    if (!holds(before) && holds(game.variables())) return "Breakpoint: the condition turned true";
    return {};
}

}  // namespace snakelab
