#include "engine/level/tile_look.hpp"

#include <algorithm>
#include <functional>
#include <span>

#include "engine/level/distances.hpp"
#include "engine/level/formula.hpp"

namespace snakelab {
namespace {

/// A formula that does not compile names nothing.
Formula formula_or_zero(const std::string& text, const Level& level) {
    return Formula::compile(text, level).value_or(Formula());
}

/// How the formula counts this tile kind, if it does.
std::optional<Counter> counter_of(const Formula& formula, int kind) {
    for (const CounterUse use : formula.counters())
        if (counts_tiles(use.counter) && use.kind == kind) return use.counter;
    return std::nullopt;
}

/// What a tile kind is for. The first that fits is the one that it looks like.
TileLook by_purpose(const Level& level, int kind, bool shuts, bool works_a_door, const BoardTheme& theme) {
    const TileKind& tile = level.tile_kinds[kind];
    const BoardTheme::Mechanics& colours = theme.mechanics;
    const auto look = [](Pattern pattern, Colour colour) { return TileLook{colour, {.pattern = pattern}}; };
    if (counter_of(formula_or_zero(level.goal_when, level), kind)) return look(Pattern::target, colours.exit);
    if (shuts) return look(Pattern::door, colours.plain);
    if (counter_of(formula_or_zero(level.lose_when, level), kind))
        return look(Pattern::stripes, colours.hazard);
    if (works_a_door) return look(Pattern::plate, colours.plain);
    if (tile.turn) return look(Pattern::chevrons, colours.arrow);
    if (tile.enter != all_sides) return look(Pattern::chevrons, colours.gate);
    if (!tile.steer) return look(Pattern::ice, colours.ice);
    if (!tile.becomes.empty() && tile.becomes != tile.letter) return look(Pattern::cracks, colours.crumbling);
    const Formula pace = Formula::compile(tile.pace, level).value_or(Formula(1));
    if (!pace.is_constant()) return look(Pattern::waves, colours.gate);
    if (pace({}) > 1) return look(Pattern::dots, colours.slow);
    if (pace({}) > 0 && pace({}) < 1) return look(Pattern::bolt, colours.fast);
    return look(Pattern::plain, colours.plain);
}

/// The first of `all` that is not `like` any that is taken; when there is none, each in turn.
template <class T, std::size_t count, class Like>
T first_free(const std::array<T, count>& all, const std::vector<T>& taken, Like like) {
    for (const T each : all)
        if (std::ranges::none_of(taken, [&](T other) { return like(each, other); })) return each;
    return all[taken.size() % count];
}

/// A door takes the colour and shape of the item that it counts. The rest get what those have left over.
void tell_doors_apart(const Level& level, std::span<const Formula> solids, const BoardTheme& theme,
                      std::vector<TileLook>& looks) {
    const std::vector<ItemLook> items = item_looks(level, theme);
    std::vector<Shape> shapes;
    std::vector<Colour> colours;
    for (const ItemLook& item : items)
        if (item.shape == Shape::crate || item.shape == Shape::key) colours.push_back(item.colour);
    std::vector<int> without_emblem;
    std::vector<int> without_colour;
    for (int kind = 0; kind < std::ssize(looks); ++kind) {
        if (!looks[kind].figure.shuts) continue;
        const std::optional<Colour> own = parse_colour(level.tile_kinds[kind].colour);
        const std::vector<CounterUse> uses = solids[kind].counters();
        const auto opener = std::ranges::find_if_not(uses, counts_tiles, &CounterUse::counter);
        const ItemLook* item = opener != uses.end() ? &items[opener->kind] : nullptr;
        if (own || item != nullptr)
            looks[kind].colour = colours.emplace_back(own ? *own : item->colour);
        else if (looks[kind].figure.pattern == Pattern::target)
            colours.push_back(looks[kind].colour);
        else
            without_colour.push_back(kind);

        TileFigure& figure = looks[kind].figure;
        figure.keyhole = item != nullptr && item->shape == Shape::key;
        if (item != nullptr) figure.emblem = figure.keyhole ? emblems[item->bow] : item->shape;
        if (item != nullptr && std::ranges::find(shapes, figure.emblem) == shapes.end())
            shapes.push_back(figure.emblem);
        else
            without_emblem.push_back(kind);
    }
    for (const int kind : without_emblem)
        looks[kind].figure.emblem = shapes.emplace_back(first_free(emblems, shapes, std::equal_to()));
    constexpr int least_apart = 70;
    const auto alike = [](Colour a, Colour b) { return colour_distance(a, b) < least_apart; };
    for (const int kind : without_colour)
        looks[kind].colour = colours.emplace_back(first_free(theme.mechanics.doors, colours, alike));
}

}  // namespace

std::vector<TileLook> tile_looks(const Level& level, const BoardTheme& theme) {
    const int count = static_cast<int>(level.tile_kinds.size());
    std::vector<Formula> solids;
    solids.reserve(count);
    for (const TileKind& tile : level.tile_kinds) solids.push_back(formula_or_zero(tile.solid, level));
    const auto door_worked_by = [&](int kind) {
        const auto names_it = [&](const Formula& solid) { return counter_of(solid, kind).has_value(); };
        return static_cast<int>(std::ranges::find_if(solids, names_it) - solids.begin());
    };

    std::vector<TileLook> looks;
    looks.reserve(count);
    for (int kind = 0; const TileKind& tile : level.tile_kinds) {
        const bool shuts = !solids[kind].always_zero();
        TileFigure& figure =
            looks.emplace_back(by_purpose(level, kind, shuts, door_worked_by(kind) < count, theme)).figure;
        if (tile.pattern != Pattern::automatic) figure.pattern = tile.pattern;
        figure.enter = tile.enter;
        figure.turn = tile.turn;
        figure.shuts = shuts;
        ++kind;
    }
    tell_doors_apart(level, solids, theme, looks);
    for (int kind = 0; kind < count; ++kind) {
        const int door = door_worked_by(kind);
        if (door == count || looks[kind].figure.shuts) continue;
        looks[kind].figure.emblem = looks[door].figure.emblem;
        looks[kind].figure.button = counter_of(solids[door], kind) == Counter::entered;
        if (looks[kind].figure.pattern == Pattern::plate) looks[kind].colour = looks[door].colour;
    }
    for (int kind = 0; kind < count; ++kind)
        looks[kind].colour = parse_colour(level.tile_kinds[kind].colour).value_or(looks[kind].colour);
    return looks;
}

TileLook tile_look(const Level& level, int kind, const BoardTheme& theme) {
    return tile_looks(level, theme)[kind];
}

}  // namespace snakelab
