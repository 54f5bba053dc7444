#include "engine/game/narrate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "engine/base/text.hpp"
#include "engine/game/rival_lives.hpp"
#include "engine/game/step.hpp"
#include "engine/level/people.hpp"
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

/// What the snake ran into, by the name of a fatal item or a tile where it has one.
std::string describe_crash(const Level& level, const Game& game, const Snake& snake) {
    const Item* item = game.item_at(snake.crash);
    if (snake.fate == Cause::item && item != nullptr) return "Touched " + level.items[item->kind].name;
    if (snake.fate == Cause::block) {
        if (item != nullptr && level.items[item->kind].push)
            return fmt::format("The {} could not move", level.items[item->kind].name);
        if (const std::optional<int> kind = closed_tile_at(game, snake.crash))
            return "Hit the " + level.tile_kinds[*kind].name;
    }
    return std::string(describe(snake.fate));
}

/// To follow the first word of a sentence.
std::string names_within(const Level& level, SnakeSet snakes) {
    std::string names = snake_names(level, snakes);
    return names.starts_with("You") ? names.replace(0, 1, "y") : names;
}

/// Of those that `snake` hit, the ones that it met head to head: they went to its cell, or changed places
/// with it.
SnakeSet met_head_on(const Game& game, const Snake& snake) {
    SnakeSet met = 0;
    for (int number = 0; const Snake& other : game.snakes) {
        const bool meets = other.alive() ? other.head() == snake.crash
                                         : other.crash == snake.crash ||
                                               (other.crash == snake.head() && other.head() == snake.crash);
        if (meets && has(snake.hit, number)) met |= only(number);
        ++number;
    }
    return met;
}

std::string describe_death(const Level& level, const Game& game, int number) {
    const Snake& snake = game.snakes[number];
    const std::string name = snake_name(level, number);
    if (snake.fate == Cause::snake && snake.hit != 0) {
        const std::string others = names_within(level, snake.hit);
        if (met_head_on(game, snake) != snake.hit) return fmt::format("{} ran into {}", name, others);
        const auto survived = [&](const Snake& other) {
            return other.alive() && has(snake.hit, game.number_of(other));
        };
        return fmt::format("{} ran head-on into {}{}", name, others,
                           std::ranges::any_of(game.snakes, survived) ? ", and the longer snake won" : "");
    }
    if (snake.fate == Cause::self && name == "You") return "You ran into yourself";
    const std::string crash = describe_crash(level, game, snake);
    return name + (crash.starts_with("The ") ? " crashed: " : " ") + lowered(crash.substr(0, 1)) +
           crash.substr(1);
}

bool is_of_a_person(const Level& level, const Event& event) {
    return event.snake == 0 || level.rivals[event.snake - 1].is_human();
}

/// The level's own `message` speaks to a person, so a bot's pickup does not show it.
std::string pickup_news(const Level& level, const Event& pickup, const std::string& message) {
    const std::string& item = level.items[pickup.kind].name;
    if (is_of_a_person(level, pickup) && !has_several_people(level))
        return message.empty() ? "Ate " + item : message;
    return snake_name(level, pickup.snake) +
           (message.empty() || !is_of_a_person(level, pickup) ? " ate " + item : ": " + message);
}

bool belongs_to_a_snake(Event::Type type) {
    using enum Event::Type;
    return type == key || type == turn || type == pickup || type == push || type == death || type == entry;
}

std::string describe_event(const Level& level, const Event& event) {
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
        case Event::Type::death: return fmt::format("{} at {}", snakelab::describe(event.cause), cell);
        case Event::Type::entry: return "Came in at " + cell;
    }
    return {};
}

}  // namespace

std::string message_for(const Level& level, const Events& events) {
    const Event* shown = nullptr;  // Of several pickups, a person's.
    const Event* latest = nullptr;
    std::string ate;
    std::string pace;
    int blocks = 0;
    for (const Event& event : events) {
        if (event.type == Event::Type::fault) return describe_formula(level, event);
        blocks += event.type == Event::Type::block ? 1 : 0;
        if (event.type != Event::Type::pickup && event.type != Event::Type::speed) continue;
        const ItemKind& kind = level.items[event.kind];
        if (event.type == Event::Type::pickup) {
            latest = &event;
            if (shown != nullptr && is_of_a_person(level, *shown) && !is_of_a_person(level, event)) continue;
            shown = latest;
            ate = pickup_news(level, event, kind.message);
        } else if (event.value == event.before) {
            if (latest != nullptr && latest == shown && !kind.message_unchanged.empty())
                ate = pickup_news(level, *latest, kind.message_unchanged);
        } else if (kind.message.empty() || (latest != nullptr && !is_of_a_person(level, *latest))) {
            pace = event.value > event.before ? " · Faster" : " · Slower";
        }
    }
    const std::string pickup = ate + pace +
                               (blocks == 0   ? ""
                                : blocks == 1 ? " · New block"
                                              : fmt::format(" · {} new blocks", blocks));
    const std::string tiles = tile_news(level, events);
    return pickup + (pickup.empty() || tiles.empty() ? "" : " · ") + tiles;
}

std::string message_for(const Level& level, const Game& game, const Events& events) {
    std::vector<std::string> news = describe_deaths(level, game, deaths_in(events));
    for (const Event& event : events)
        if (event.type == Event::Type::entry) news.push_back(snake_name(level, event.snake) + " came in");
    if (std::string rest = message_for(level, events); !rest.empty()) news.push_back(std::move(rest));
    return fmt::format("{}", fmt::join(news, " · "));
}

std::vector<std::string> describe_deaths(const Level& level, const Game& game, SnakeSet dead) {
    std::vector<std::string> deaths;
    while (dead != 0) {
        const int first = std::countr_zero(dead);
        const Snake& snake = game.snakes[first];
        const bool together =
            snake.hit != 0 && met_head_on(game, snake) == snake.hit && (snake.hit & dead) == snake.hit;
        const SnakeSet told = only(first) | (together ? snake.hit : 0);
        deaths.push_back(together ? snake_names(level, told) + " met head-on"
                                  : describe_death(level, game, first));
        dead &= ~told;
    }
    return deaths;
}

std::optional<int> seconds_until_entry(const Rules& rules, const Game& game, const Snake& snake) {
    const Milliseconds due_ms = entry_due_ms(rules, game, snake);
    if (due_ms == never || !game.playing()) return std::nullopt;
    return static_cast<int>((std::max<Milliseconds>(due_ms - game.time_ms, 0) + 999) / 1000);
}

std::string describe_life(const Rules& rules, const Game& game, const Snake& snake) {
    const std::optional<int> seconds = seconds_until_entry(rules, game, snake);
    if (!seconds) return snake.alive() ? "Alive" : "Dead";
    return seconds == 0 ? "Waits for room" : fmt::format("Back in {} s", *seconds);
}

SnakeSet deaths_in(const Events& events) {
    SnakeSet dead = 0;
    for (const Event& event : events)
        if (event.type == Event::Type::death) dead |= only(event.snake);
    return dead;
}

std::string describe(const Level& level, const Event& event) {
    std::string words = describe_event(level, event);
    if (level.rivals.empty() || !belongs_to_a_snake(event.type)) return words;
    return fmt::format("{}: {}{}", snake_name(level, event.snake), lowered(words.substr(0, 1)),
                       words.substr(1));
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
        case Cause::beaten: return "The other person won";
    }
    return {};
}

std::string describe_ending(const Level& level, const Game& game) {
    if (game.cause == Cause::rule) return capitalised(statement_for(level, level.lose_when));
    return game.cause == game.player().fate ? describe_crash(level, game, game.player())
                                            : std::string(describe(game.cause));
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
