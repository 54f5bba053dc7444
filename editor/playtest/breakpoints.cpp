#include "editor/playtest/breakpoints.hpp"

#include <cmath>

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

std::string_view Breakpoints::hit(const Level& level, const Game& game, const Events& events) {
    const auto happened = [&](Event::Type type) {
        return std::ranges::find(events, type, &Event::type) != events.end();
    };

    if (on_pickup && happened(Event::Type::pickup)) return "Breakpoint: a pickup";
    if (on_spawn && happened(Event::Type::spawn)) return "Breakpoint: a spawn";
    if (!held_ && holds(level, game)) return "Breakpoint: the condition turned true";
    return {};
}

}  // namespace snakelab
