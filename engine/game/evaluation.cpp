#include "engine/game/evaluation.hpp"

namespace snakelab {

void Evaluation::note(const Formula& formula, bool good, std::string_view setting, double value) const {
    Event event{.type = good ? Event::Type::formula : Event::Type::fault,
                .kind = kind,
                .tile = tile,
                .setting = setting,
                .value = value,
                .inputs = {inputs.values}};
    for (const CounterUse use : formula.counters()) event.counts.push_back(inputs[use]);
    events->push_back(std::move(event));
}

Pickup pickup_of(const Rules& rules, int kind, const Variables& before, Events* events) {
    constexpr int most_points = 1'000'000'000;
    const KindRules& formulas = rules.kind(kind);
    const Evaluation evaluation{before, kind, events};
    Pickup pickup{.grow = evaluation.count(formulas.grow, "grow", -max_cells, max_cells, 0),
                  .score = evaluation.count(formulas.score, "score", -most_points, most_points, 0),
                  .speed = before[Variable::speed]};
    if (!rules.level().items[kind].speed.empty()) {
        pickup.speed = evaluation.number(formulas.speed, "speed", -1e12, 1e12, pickup.speed);
        if (events != nullptr)
            events->push_back({.type = Event::Type::speed,
                               .kind = kind,
                               .value = pickup.speed,
                               .before = before[Variable::speed]});
    }
    pickup.blocks = evaluation.count(formulas.drop_blocks, "drop_blocks", 0, max_cells, 0);
    return pickup;
}

std::optional<int> tick_length(const Rules& rules, const Variables& now, Events* events) {
    const double value = rules.tick_ms()(now);
    const bool good = std::isfinite(value) && value > 0;
    if (events != nullptr && !rules.tick_ms().is_constant())
        Evaluation{.inputs = now, .events = events}.note(rules.tick_ms(), good, "speed.tick_ms", value);
    if (!good) return std::nullopt;
    return static_cast<int>(std::clamp<double>(value, min_tick_ms, max_tick_ms));
}

}  // namespace snakelab
