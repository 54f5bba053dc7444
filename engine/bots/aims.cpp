#include "engine/bots/aims.hpp"

#include <cmath>

#include "engine/level/resolved_formula.hpp"

namespace snakelab {
namespace {

struct Gaps {
    double to_true;
    double to_false;
};

/// 0 if either is, and lower whenever either is lower.
double either(double a, double b) { return a == 0 || b == 0 ? 0 : a * b / (a + b); }

/// For a test that would turn if its number moved by about `gap`. From 0.5 to 1, so that no test outweighs
/// the others by its unit.
Gaps gaps_of_test(bool holds, double gap) {
    const double distance = std::isfinite(gap) ? (1 + std::abs(gap)) / (2 + std::abs(gap)) : 1;
    return holds ? Gaps{0, distance} : Gaps{distance, 0};
}

// The branch distance of search-based testing (Korel, Tracey): a comparison is as far from turning as its two
// sides are apart, parts that are all needed add up, and of alternatives the nearest counts most. It is a
// guide, not a bound. One pass over the tree.
Gaps gaps_at(const FormulaTree& tree, int position, const Variables& now) {
    using enum FormulaNode::Operation;
    const FormulaNode& node = tree[position];
    const auto part = [&](int which) { return gaps_at(tree, node.operands[which], now); };
    if (node.operation == logical_not) {
        const Gaps inner = part(0);
        return {inner.to_false, inner.to_true};
    }
    if (node.operation == logical_and || node.operation == logical_or) {
        const Gaps a = part(0);
        const Gaps b = part(1);
        return node.operation == logical_and ? Gaps{a.to_true + b.to_true, either(a.to_false, b.to_false)}
                                             : Gaps{either(a.to_true, b.to_true), a.to_false + b.to_false};
    }
    if (node.operation == choose) {
        const Gaps test = part(0);
        const Gaps a = part(1);
        const Gaps b = part(2);
        return {either(test.to_true + a.to_true, test.to_false + b.to_true),
                either(test.to_true + a.to_false, test.to_false + b.to_false)};
    }
    const double value = value_at(tree, position, now);
    const bool compares = node.operation >= less && node.operation <= greater;
    return gaps_of_test(
        value != 0,
        compares ? value_at(tree, node.operands[0], now) - value_at(tree, node.operands[1], now) : value);
}

bool has_board_mechanics(const Rules& rules) {
    return !rules.self_collision().is_constant() || rules.has_walkers() || has_boxes(rules.level()) ||
           has_kind(rules.level().map.highest());
}

}  // namespace

Kinds tile_kinds_in_play(const Board& board) {
    Kinds kinds = 0;
    for (const Tile first : board.tiles())
        for (Tile tile = first; has_kind(tile) && !has(kinds, kind_of(tile));
             tile = board.traits(tile).becomes.value_or(Tile::empty))
            kinds |= 1U << kind_of(tile);
    return kinds;
}

bool has_boxes(const Level& level) {
    return std::ranges::any_of(level.items, [](const ItemKind& item) { return item.push && !item.fatal; });
}

bool has_mechanics(const Rules& rules) {
    return !rules.level().goal_when.empty() || !rules.lose_when().always_zero() || has_board_mechanics(rules);
}

bool needs_planner(const Rules& rules, int snake) {
    if (!rules.has_rivals()) return has_mechanics(rules);
    if (has_board_mechanics(rules) || !rules.goal_when().counters().empty()) return true;
    using enum Variable;
    const auto is_read = [&](Variable variable) {
        return rules.goal_when().uses(variable) || rules.lose_when().uses(variable);
    };
    return rules.is_human(snake) &&
           (!rules.lose_when().counters().empty() ||
            std::ranges::any_of(std::array{length, score, speed, eaten, free}, is_read));
}

Aims::Aims(const Rules& rules) {
    const Level& level = rules.level();
    trees_.push_back(rules.goal_when().is_constant() ? FormulaTree(1)
                                                     : resolved_tree(level.goal_when, level).value());
    for (const Formula* formula : {&rules.goal_when(), &rules.lose_when(), &rules.self_collision()})
        watch(*formula);
    const Kinds in_play = tile_kinds_in_play(rules.board());
    for (int kind = 0; kind < rules.tile_count(); ++kind) {
        const Formula& solid = rules.tile(kind).solid;
        if (solid.is_constant() || !has(in_play, kind)) continue;
        trees_.push_back(resolved_tree(level.tile_kinds[kind].solid, level).value());
        watch(solid);
        if (solid.uses(Variable::seconds) || solid.uses(Variable::moves)) timed_tiles_ |= 1U << kind;
    }
}

void Aims::watch(const Formula& formula) {
    for (const CounterUse use : formula.counters()) watched_[static_cast<int>(use.counter)] |= 1U << use.kind;
    follow_the_clock_ = follow_the_clock_ || formula.follows_the_clock();
}

void Aims::measure(const Variables& now, Distances& distances) const {
    for (int aim = 0; aim < count(); ++aim) {
        const Gaps gaps = gaps_at(trees_[aim], static_cast<int>(trees_[aim].size()) - 1, now);
        distances[aim] = aim == goal ? gaps.to_true : gaps.to_false;
    }
}

bool Aims::note_nearest(const Variables& now, Distances& nearest) const {
    Distances distances;
    measure(now, distances);
    bool nearer = false;
    for (int aim = 0; aim < count(); ++aim) {
        nearer = nearer || distances[aim] < nearest[aim];
        nearest[aim] = std::min(nearest[aim], distances[aim]);
    }
    return nearer;
}

std::uint64_t Aims::helped_by(const Variables& now, CounterUse use) const {
    struct Supposed {
        const Variables& real;
        CounterUse changed;
        double value;
    };
    const Supposed supposed{
        now, use, use.counter == Counter::since ? 0 : now[use] + (use.counter == Counter::left ? -1 : 1)};
    Distances before;
    Distances after;
    measure(now, before);
    measure({now.values, &supposed,
             [](const void* counts, CounterUse read) {
                 const Supposed& held = *static_cast<const Supposed*>(counts);
                 return read == held.changed ? held.value : held.real[read];
             }},
            after);
    std::uint64_t helped = 0;
    for (int aim = 0; aim < count(); ++aim) helped |= after[aim] < before[aim] ? std::uint64_t{1} << aim : 0;
    return helped;
}

}  // namespace snakelab
