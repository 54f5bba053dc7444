#include "engine/level/relevance.hpp"

#include "engine/level/formula.hpp"

namespace snakelab {
namespace {

Formula formula_of(const std::string& text) {
    return text.empty() ? Formula() : Formula::compile(text).value();
}

constexpr std::string_view speed_unused = "No formula uses speed";

std::string_view why_irrelevant(const Level& level, const ItemKind& item, std::string_view setting) {
    constexpr std::array<std::string_view, 6> effects{"grow",        "score",   "speed",
                                                      "drop_blocks", "message", "message_unchanged"};
    const auto is_ordered = [&] { return !formula_of(item.quota).always_below(1); };
    if (item.fatal && std::ranges::count(effects, setting) > 0) return "Not for a fatal item";
    if (setting == "speed" && !uses_speed(level)) return speed_unused;
    if (setting == "message_unchanged" && item.speed.empty()) return "Needs a new speed";
    if (setting == "delay_ms" && !is_ordered()) return "Needs a quota";
    if (setting == "in_order" && item.at.size() < 2) return "Needs two placed items";
    if (setting == "area" && formula_of(item.keep).always_below(1) &&
        formula_of(item.per_minute).always_zero() && !is_ordered())
        return "Needs random spawns";
    return {};
}

}  // namespace

bool uses_speed(const Level& level) {
    const auto reads = [](const std::string& text) { return formula_of(text).uses(Variable::speed); };
    return reads(level.tick_ms) || std::ranges::any_of(level.items, [&](const ItemKind& item) {
               return std::ranges::any_of(item_fields(), [&](const FieldOf<ItemKind>& field) {
                   return field.type == FieldType::formula && field.name != "speed" &&
                          reads(std::get<std::string>(field.get(item)));
               });
           });
}

std::string_view why_irrelevant(const Level& level, const Setting& setting) {
    const std::string_view name = setting.field().name;
    if (const std::optional<int> kind = setting.item())
        return why_irrelevant(level, level.items[*kind], name);
    if (name == "speed.start" && !uses_speed(level)) return speed_unused;
    if (name == "snake.tail" && !level.self_collision) return "Needs self-collision";
    if (name == "snake.coiled" && level.length == 1) return "Needs a length above 1";
    if (name == "input.turns" && level.step_on_key) return "Not with step on key";
    return {};
}

}  // namespace snakelab
