#include "engine/analysis/formula_proofs.hpp"

#include <fmt/core.h>
#include <cmath>

#include "engine/base/text.hpp"
#include "engine/level/names.hpp"
#include "engine/level/resolved_formula.hpp"

namespace snakelab {
namespace {

/// The input of a formula whose bounds keep it from what is wanted.
struct Obstacle {
    FormulaNode input;
    Bounds bounds;
};

/// Frees one input after another until the formula `is_possible`. None if even that does not help.
template <class IsPossible>
std::optional<Obstacle> find_obstacle(const FormulaTree& tree, const InputBounds& known,
                                      IsPossible is_possible) {
    using enum FormulaNode::Operation;
    InputBounds freed = known;
    for (const FormulaNode& node : tree) {
        if (node.operation != variable && node.operation != counter) continue;
        Bounds& bounds = node.operation == counter ? freed[use_of(node)] : freed.variables[node.operands[0]];
        const Obstacle obstacle{node, bounds};
        bounds = {std::min(bounds.low, 0.0), std::max(bounds.high, Bounds::countless)};
        if (is_possible(freed)) return obstacle;
    }
    return std::nullopt;
}

const std::string& kind_name(const Level& level, CounterUse use) {
    return counts_tiles(use.counter) ? level.tile_kinds[use.kind].name : level.items[use.kind].name;
}

/// The first cell with that item or tile which is out of reach.
std::optional<Cell> cell_beyond(const Rules& rules, const Reach& reach, CounterUse use) {
    const Board& board = rules.board();
    if (!counts_tiles(use.counter)) {
        for (const Cell cell : rules.kind(use.kind).placed)
            if (!reach.has_cell(board.indexer().index(cell))) return cell;
        return std::nullopt;
    }
    for (Index at = 0; at < std::ssize(board.tiles()); ++at)
        if (board.tiles()[at] == tile_of_kind(use.kind) && !reach.has_cell(at))
            return board.indexer().cell(at);
    return std::nullopt;
}

std::string obstacle_text(const Rules& rules, const Reach& reach, const Obstacle& obstacle) {
    const Level& level = rules.level();
    const auto [low, high, may_be_nan] = obstacle.bounds;
    if (obstacle.input.operation == FormulaNode::Operation::variable) {
        const std::string_view name = formula_variables()[obstacle.input.operands[0]].name;
        if (low == high) return fmt::format("{} is always {:g}", name, low);
        return high >= Bounds::countless ? fmt::format("{} is never below {:g}", name, low)
                                         : fmt::format("{} stays from {:g} to {:g}", name, low, high);
    }
    const CounterUse use = use_of(obstacle.input);
    const std::string name = in_quotes(kind_name(level, use));
    if (use.counter == Counter::left) return fmt::format("{:g} {} can never be picked up", low, name);
    if (high > 0 && use.counter != Counter::since)
        return fmt::format("too few {}: {} is at most {:g}", counts_tiles(use.counter) ? "cells" : "items",
                           counter_text(level, use), high);
    if (cell_beyond(rules, reach, use)) return name + " is out of reach";
    return counts_tiles(use.counter) ? "no " + name + " is on the map" : "no " + name + " can be picked up";
}

ShutTile shut_tile(const Rules& rules, const Reach& reach, int kind, Cell first, Kinds all_shut) {
    const Level& level = rules.level();
    const std::string opening = in_quotes(level.tile_kinds[kind].name) + " never opens: ";
    const std::optional<Obstacle> obstacle =
        find_obstacle(resolved_tree(level.tile_kinds[kind].solid, level).value(), reach.inputs(),
                      [&](const InputBounds& inputs) { return reach.may_open(kind, inputs); });
    if (!obstacle) return {kind, opening + "its solid formula is always true", first};

    const bool counter = obstacle->input.operation == FormulaNode::Operation::counter;
    const std::string needed =
        counter ? "the " + in_quotes(kind_name(level, use_of(obstacle->input))) + " that it needs"
                : "what it needs";
    const Cell cell = counter ? cell_beyond(rules, reach, use_of(obstacle->input)).value_or(first) : first;
    if (Reach(rules, 1U << kind).may_open(kind)) return {kind, opening + needed + " lies behind it", cell};
    if (Reach(rules, all_shut).may_open(kind))
        return {kind, opening + needed + " lies behind another tile that never opens", cell};
    return {kind, opening + obstacle_text(rules, reach, *obstacle), cell};
}

}  // namespace

std::vector<ShutTile> find_shut_tiles(const Rules& rules, const Reach& reach) {
    const std::span<const Tile> tiles = rules.board().tiles();
    Kinds shut = 0;
    for (int kind = 0; kind < rules.tile_count(); ++kind)
        shut |= !rules.tile(kind).solid.is_constant() && !reach.may_open(kind) ? 1U << kind : 0;
    std::vector<ShutTile> found;
    for (int kind = 0; kind < rules.tile_count(); ++kind) {
        const auto first = has(shut, kind) ? std::ranges::find(tiles, tile_of_kind(kind)) : tiles.end();
        if (first != tiles.end())
            found.push_back(shut_tile(rules, reach, kind,
                                      rules.board().indexer().cell(static_cast<Index>(first - tiles.begin())),
                                      shut));
    }
    return found;
}

std::string why_goal_formula_fails(const Rules& rules, const Reach& reach) {
    constexpr const char* never_true = "it is never true";
    if (rules.goal_when().is_constant()) return rules.goal_when().always_zero() ? never_true : "";
    const FormulaTree tree = resolved_tree(rules.level().goal_when, rules.level()).value();
    const auto may_hold = [&](const InputBounds& inputs) { return bounds_of(tree, inputs).may_be_true(); };
    if (may_hold(reach.inputs())) return {};
    const std::optional<Obstacle> obstacle = find_obstacle(tree, reach.inputs(), may_hold);
    return obstacle ? obstacle_text(rules, reach, *obstacle) : never_true;
}

}  // namespace snakelab
