#include "engine/game/narrate.hpp"

#include <fmt/core.h>

#include <cmath>

#include "engine/game/step.hpp"
#include "engine/level/plain_words.hpp"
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

/// A gate that keeps time would say so every few ticks, so it is left out.
std::string tile_news(const Level& level, const Events& events) {
    std::string news;
    for (const Event& event : events) {
        if (event.type != Event::Type::opened && event.type != Event::Type::shut) continue;
        const TileKind& kind = level.tile_kinds[event.tile];
        if (const Formula solid = Formula::of(kind.solid, level);
            !solid.uses(Variable::seconds) && !solid.uses(Variable::moves))
            news += fmt::format("{}The {} {}", news.empty() ? "" : " · ", kind.name,
                                event.type == Event::Type::opened ? "opened" : "shut");
    }
    return news;
}

/// The kind of the tile that keeps a head out of `cell`. None where that is a block or an item.
std::optional<int> closed_tile_at(const Game& game, Index cell) {
    const Square there = game.squares[cell];
    if ((there & square::tile) == 0 || (there & (square::block | square::item)) != 0 ||
        !has_kind(game.tiles[cell]))
        return std::nullopt;
    return kind_of(game.tiles[cell]);
}

/// To follow "is".
std::string why_closed(const Level& level, const Game& game, int kind) {
    return (game.solid >> kind & 1) == 0 ? "closed from this side"
           : level.tile_kinds[kind].solid == "true"
               ? "solid"
               : "solid " + clause_for(level, level.tile_kinds[kind].solid);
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
    const std::string pickup = ate + pace +
                               (blocks == 0   ? ""
                                : blocks == 1 ? " · New block"
                                              : fmt::format(" · {} new blocks", blocks));
    const std::string tiles = tile_news(level, events);
    return pickup + (pickup.empty() || tiles.empty() ? "" : " · ") + tiles;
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
 case Event::Type::death: return fmt::format("{} at {}", describe(event.cause), cell);
 case Event::Type::entry: return "Came in at " + cell;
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
 case Cause::snake: return "Ran into another snake";
    }
    return {};
}

std::string describe_ending(const Level& level, const Game& game) {
    if (const Item* item = game.cause == Cause::item ? game.item_at(game.player().crash) : nullptr)
        return "Touched " + level.items[item->kind].name;
    if (game.cause == Cause::rule) return capitalised(statement_for(level, level.lose_when));
    if (game.cause == Cause::block) {
        if (const Item* item = game.item_at(game.player().crash);
            item != nullptr && level.items[item->kind].push)
            return fmt::format("The {} could not move", level.items[item->kind].name);
        if (const std::optional<int> kind = closed_tile_at(game, game.player().crash))
            return "Hit the " + level.tile_kinds[*kind].name;
    }
    return std::string(describe(game.cause));
}

std::string explain_ending(const Level& level, const Game& game) {
    const std::optional<int> kind =
        game.cause == Cause::block ? closed_tile_at(game, game.player().crash) : std::nullopt;
    return kind ? "It is " + why_closed(level, game, *kind) : "";
}

std::string describe_refusal(const Rules& rules, const Game& game, Heading key) {
    if (key == opposite(game.leader().heading)) return "The snake cannot reverse";
    const Level& level = rules.level();
    const Landing landing = landing_after(rules, game, key);
    const Cause cause = collision(rules, game, game.leader(), landing);
    if (cause == Cause::wall) return "The wall is in the way";
    if (cause == Cause::self) return "The snake is in its own way";
 if (cause == Cause::snake) return "Another snake is in the way";
    if (const Item* item = game.item_at(landing.cell); item != nullptr && level.items[item->kind].push)
        return fmt::format("The {} cannot move that way", level.items[item->kind].name);
    if (const std::optional<int> kind = closed_tile_at(game, landing.cell))
        return fmt::format("The {} is {}", level.tile_kinds[*kind].name, why_closed(level, game, *kind));
    return "A block is in the way";
}

}  // namespace snakelab
