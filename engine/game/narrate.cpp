#include "engine/game/narrate.hpp"

#include <fmt/core.h>

#include <cmath>

#include "engine/level/settings.hpp"

namespace snakelab {
namespace {

std::string describe_formula(const Level& level, const Event& event) {
    const Setting setting =
        event.kind != Event::no_kind   ? Setting(level, event.kind, *find_field(item_fields(), event.setting))
        : event.tile != Event::no_kind ? Setting(level, event.tile, *find_field(tile_fields(), event.setting))
                                       : Setting(*find_field(level_fields(), event.setting));
    const auto text = std::get<std::string>(setting.get(level));
    const Formula formula = Formula::of(text, level);
    std::string inputs;
    const auto add = [&](std::string_view name, double value) {
        inputs += fmt::format("{}{} = {:.8g}", inputs.empty() ? " with " : ", ", name, value);
    };
    for (int i = 0; i < variable_count; ++i)
        if (formula.uses(static_cast<Variable>(i))) add(formula_variables()[i].name, event.inputs.values[i]);
    for (std::size_t i = 0; const CounterUse use : formula.counters())
        add(counter_text(level, use), event.counts[i++]);
    const std::string result = std::isnan(event.value) ? "no number" : fmt::format("{:.8g}", event.value);
    return fmt::format("{}: {} gave {}{}{}", setting.name(), text, result, inputs,
                       event.type == Event::Type::fault ? "; the last good value stays" : "");
}

std::string_view describe(Verdict verdict) {
    switch (verdict) {
        case Verdict::taken: return "accepted";
        case Verdict::forward: return "no turn, the snake faces that way";
        case Verdict::reversal: return "refused, it would reverse";
        case Verdict::blocked: return "refused, the way is blocked";
        case Verdict::no_room: return "refused, no more turns can wait";
    }
    return {};
}

}  // namespace

std::string message_for(const Level& level, const Events& events) {
    std::string ate;
    std::string pace;
    int blocks = 0;
    for (const Event& event : events) {
        if (event.type == Event::Type::fault) return describe_formula(level, event);
        blocks += event.type == Event::Type::block ? 1 : 0;
        if (event.type != Event::Type::pickup && event.type != Event::Type::speed) continue;
        const ItemKind& kind = level.items[event.kind];
        if (event.type == Event::Type::pickup)
            ate = kind.message.empty() ? "Ate " + kind.name : kind.message;
        else if (event.value == event.before)
            ate = kind.message_unchanged.empty() ? ate : kind.message_unchanged;
        else if (kind.message.empty())
            pace = event.value > event.before ? " · Faster" : " · Slower";
    }
    return ate + pace +
           (blocks == 0   ? ""
            : blocks == 1 ? " · New block"
                          : fmt::format(" · {} new blocks", blocks));
}

std::string describe(const Level& level, const Event& event) {
    const std::string item = event.kind == Event::no_kind ? "" : level.items[event.kind].name;
    const std::string cell = fmt::format("{}, {}", event.cell.x, event.cell.y);
    switch (event.type) {
        case Event::Type::key:
            return fmt::format("Key {}: {}", name_of(event.heading), describe(event.verdict));
        case Event::Type::turn: return fmt::format("Turned {}", name_of(event.heading));
        case Event::Type::pickup: return fmt::format("Picked up {} at {}", item, cell);
        case Event::Type::speed:
            if (event.value == event.before) return fmt::format("Speed stayed at {:.8g}", event.value);
            return fmt::format("Speed went from {:.8g} to {:.8g}", event.before, event.value);
        case Event::Type::formula:
        case Event::Type::fault: return describe_formula(level, event);
        case Event::Type::spawn: return fmt::format("Spawned {} at {}", item, cell);
        case Event::Type::expiry: return fmt::format("The {} at {} expired", item, cell);
        case Event::Type::order: return fmt::format("Ordered {}, due in {:.1f} s", item, event.value / 1000);
        case Event::Type::push: return fmt::format("Pushed {} to {}", item, cell);
        case Event::Type::opened: return "Opened: " + level.tile_kinds[event.tile].name;
        case Event::Type::shut: return "Shut: " + level.tile_kinds[event.tile].name;
        case Event::Type::changed:
            return fmt::format("The {} at {} became {}", level.tile_kinds[event.tile].name, cell,
                               level.tile_kinds[event.tile].becomes);
        case Event::Type::block: return "Dropped a block on " + cell;
    }
    return {};
}

std::string_view describe(Cause cause) {
    switch (cause) {
        case Cause::none: return "Still playing";
        case Cause::wall: return "Hit the wall";
        case Cause::block: return "Hit a block";
        case Cause::self: return "Ran into itself";
        case Cause::item: return "Touched a fatal item";
        case Cause::time: return "Ran out of time";
        case Cause::full: return "Filled the board";
        case Cause::goal: return "Reached the goal";
        case Cause::rule: return "Broke the level's rule";
    }
    return {};
}

std::string describe_ending(const Level& level, const Game& game) {
    if (const Item* item = game.cause == Cause::item ? game.item_at(game.player().crash) : nullptr)
        return "Touched " + level.items[item->kind].name;
    return std::string(describe(game.cause));
}

}  // namespace snakelab
