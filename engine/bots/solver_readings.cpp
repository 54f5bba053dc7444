#include "engine/bots/solver_readings.hpp"

#include <cmath>
#include <numeric>

#include "engine/level/names.hpp"

namespace snakelab {

// Each count in a formula is followed up the tree, through steps that keep it rising: adding a constant,
// dividing by one, rounding. If it then meets a comparison with a constant, only values up to there matter;
// if a remainder, only the value within a period. Anything else reads it exactly, which is never wrong.
//
// A period must hold in floating point too. So constants have to be whole eighths, where the arithmetic is
// exact, and a remainder with a fraction has to be rounded or compared with such a constant.
namespace {

using Operation = FormulaNode::Operation;

constexpr std::int64_t longest_period = 1'000'000'000;

void read_below(Reading& reading, double limit) {
    const auto bound = limit < 1e15 ? static_cast<std::int64_t>(std::max(limit, 1.0))
                                    : std::numeric_limits<std::int64_t>::max();
    reading.exact_below = std::max(reading.exact_below, bound);
}

void read_exactly(Reading& reading) { read_below(reading, std::numeric_limits<double>::infinity()); }

void read_period(Reading& reading, std::int64_t period) {
    if (period > longest_period || std::lcm(reading.period, period) > longest_period)
        return read_exactly(reading);
    reading.period = std::lcm(reading.period, period);
}

bool is_whole(double number) { return number == std::floor(number); }
bool is_eighths(double number) { return std::abs(number) <= 1e6 && is_whole(number * 8); }

/// A node's value, where that follows one count.
struct Trend {
    Reading* reading = nullptr;
    double unit = 1;  ///< The value is at least (count - lag) / unit.
    double lag = 0;
    std::int64_t period = 1;  ///< A shift of the count by this passes through each rounding and remainder.
    bool whole = true;
    bool repeats = false;  ///< It has met a remainder.

    void settle_as_periodic() const {
        read_period(*reading, period);
        if (lag > 0) read_below(*reading, lag);  // Below 0, a remainder may be -0.
    }
    void compare_with(double constant) const {
        if (!repeats) return read_below(*reading, std::floor(constant * unit + lag) + (unit == 1 ? 1 : 2));
        is_eighths(constant) ? settle_as_periodic() : read_exactly(*reading);
    }
    /// Whether `constant` units are a whole number of counts.
    bool can_scale_by(double constant) const {
        return !repeats && constant > 0 && is_eighths(constant) && is_whole(constant * unit) &&
               constant * unit * static_cast<double>(period) <= longest_period;
    }
};

/// What is known of a node's value: one of these, or nothing.
struct Known {
    std::optional<double> constant;
    std::optional<Trend> trend;
};

void read_exactly(const Known& known) {
    if (known.trend) read_exactly(*known.trend->reading);
}

void read_as_test(const Known& known) {
    if (known.trend) known.trend->compare_with(0);
}

Known rounded(Trend trend) {
    if (trend.whole) return {.trend = trend};
    if (trend.repeats) {
        trend.settle_as_periodic();
        return {};
    }
    trend.period = std::lcm(trend.period, static_cast<std::int64_t>(trend.unit));
    trend.lag += trend.unit;
    trend.whole = true;
    return {.trend = trend};
}

/// With the trend on the left, or on either side if that makes no difference.
Known with_constant(Operation operation, Trend trend, double constant) {
    using enum Operation;
    if ((operation >= less && operation <= greater) || (operation == min && !trend.repeats && trend.whole)) {
        trend.compare_with(constant);
        return {};
    }
    if ((operation == add || operation == subtract) && !trend.repeats && is_eighths(constant)) {
        trend.lag += (operation == add ? -constant : constant) * trend.unit;
        trend.whole = trend.whole && is_whole(constant);
        return {.trend = trend};
    }
    if (operation == divide && trend.can_scale_by(constant)) {
        trend.unit *= constant;
        trend.whole = false;
        return {.trend = trend};
    }
    if (operation == remainder && trend.can_scale_by(constant)) {
        trend.period = std::lcm(trend.period, static_cast<std::int64_t>(trend.unit * constant));
        trend.repeats = true;
        if (!trend.whole) return {.trend = trend};
        trend.settle_as_periodic();
        return {};
    }
    read_exactly(*trend.reading);
    return {};
}

Known of_constants(Operation operation, double a, double b) {
    switch (operation) {
        case Operation::add: return {a + b};
        case Operation::subtract: return {a - b};
        case Operation::multiply: return {a * b};
        case Operation::divide: return {a / b};
        default: return {};
    }
}

Known of_operation(const FormulaNode& node, std::span<const Known> earlier) {
    using enum Operation;
    const Operation operation = node.operation;
    const Known& a = earlier[node.operands[0]];
    if (operation < add) {
        if (a.trend && (operation == floor || operation == ceil || operation == round))
            return rounded(*a.trend);
        operation == logical_not ? read_as_test(a) : read_exactly(a);
        return {};
    }
    const Known& b = earlier[node.operands[1]];
    if (operation == choose) {
        read_as_test(a);
        read_exactly(b);
        read_exactly(earlier[node.operands[2]]);
        return {};
    }
    if (operation == logical_and || operation == logical_or) {
        read_as_test(a);
        read_as_test(b);
        return {};
    }
    if (a.constant && b.constant) return of_constants(operation, *a.constant, *b.constant);
    if (a.trend && b.constant) return with_constant(operation, *a.trend, *b.constant);
    if (b.trend && a.constant && (operation == add || operation >= min))
        return with_constant(operation, *b.trend, *a.constant);
    read_exactly(a);
    read_exactly(b);
    return {};
}

Known counting(Reading& reading) { return {.trend = Trend{&reading}}; }
Known timing(Reading& reading) { return {.trend = Trend{.reading = &reading, .unit = 1000, .whole = false}}; }

Known of_variable(Readings& readings, Variable variable) {
    switch (variable) {
        case Variable::moves: return counting(readings.moves);
        case Variable::eaten: return counting(readings.eaten);
        case Variable::seconds: return timing(readings.time_ms);
        case Variable::score: readings.score = true; break;
        case Variable::speed: readings.speed = true; break;
        case Variable::length:
        case Variable::rivals:
        case Variable::rival_score:
        case Variable::free: break;
    }
    return {};
}

Known of_counter(Readings& readings, Counter counter, int kind) {
    switch (counter) {
        case Counter::got: return counting(readings.got[kind]);
        case Counter::entered: return counting(readings.entered[kind]);
        case Counter::since: read_below(readings.got[kind], 1); return timing(readings.since_ms[kind]);
        case Counter::left:
        case Counter::on: break;
    }
    return {};
}

/// Notes what the formula reads on the way to its result, which is left to the caller.
Known follow(Readings& readings, const Level& level, const std::string& text) {
    if (Formula::of(text, level).is_constant()) return {};
    const FormulaTree tree = parse_formula(text).value();
    std::vector<Known> known;
    for (const FormulaNode& node : tree) {
        const auto position = [&] { return look_up(level, node, text).value().position; };
        switch (node.operation) {
            case Operation::number: known.push_back({node.number}); break;
            case Operation::parameter: known.push_back({level.parameters[position()].value}); break;
            case Operation::variable:
                known.push_back(of_variable(readings, static_cast<Variable>(node.operands[0])));
                break;
            case Operation::counter:
                known.push_back(of_counter(readings, static_cast<Counter>(node.operands[0]), position()));
                break;
            default: known.push_back(of_operation(node, known));
        }
    }
    return known.back();
}

/// Score, speed and tick length matter only if something reads them, and then so does what they are made
/// from.
void read_sources(Readings& readings, const Level& level) {
    const auto number = [&](const std::string& text) { read_exactly(follow(readings, level, text)); };
    for (int round = 0; round < 3; ++round) {  // Each of the three can bring in another.
        readings.tick_length |=
            readings.time_ms.matters() || std::ranges::any_of(readings.since_ms, &Reading::matters);
        for (const ItemKind& item : level.items) {
            if (readings.score) number(item.score);
            if (readings.speed) number(item.speed);
        }
        if (!readings.tick_length) continue;
        number(level.tick_ms);
        for (const TileKind& tile : level.tile_kinds) number(tile.pace);
    }
}

}  // namespace

Readings readings_of(const Rules& rules) {
    const Level& level = rules.level();
    Readings readings{.got = std::vector<Reading>(level.items.size()),
                      .since_ms = std::vector<Reading>(level.items.size()),
                      .entered = std::vector<Reading>(level.tile_kinds.size()),
                      .score = level.goal_score.has_value()};
    if (level.goal_eaten) read_below(readings.eaten, *level.goal_eaten);
    for (const std::optional<int>& limit : {level.survive_ms, level.time_limit_ms})
        if (limit) read_below(readings.time_ms, *limit);
    for (const std::string* test : {&level.goal_when, &level.lose_when, &level.self_collision})
        read_as_test(follow(readings, level, *test));
    for (const TileKind& tile : level.tile_kinds) read_as_test(follow(readings, level, tile.solid));
    for (int kind = 0; const ItemKind& item : level.items) {
        const KindRules& formulas = rules.kind(kind++);
        for (const std::string* number : {&item.keep, &item.per_minute, &item.quota, &item.max,
                                          &item.lifetime_ms, &item.grow, &item.drop_blocks})
            read_exactly(follow(readings, level, *number));
        if (!item.paths.empty()) read_period(readings.moves, item.every);
        if (!formulas.per_minute.always_zero()) read_exactly(readings.time_ms);
        readings.tick_length |= formulas.is_ordered() || !formulas.lifetime_ms.always_below(1);
    }
    read_sources(readings, level);
    return readings;
}

}  // namespace snakelab
