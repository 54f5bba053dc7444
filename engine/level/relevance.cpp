#include "engine/level/relevance.hpp"

#include "engine/level/formula.hpp"

namespace snakelab {
namespace {

constexpr std::string_view speed_unused = "No formula uses speed";

std::string_view why_irrelevant(const Level& level, const ItemKind& item, std::string_view setting) {
    constexpr std::array<std::string_view, 6> effects{"grow",        "score",   "speed",
                                                      "drop_blocks", "message", "message_unchanged"};
    const auto is_ordered = [&] { return !Formula::of(item.quota, level).always_below(1); };
    if (item.fatal && std::ranges::count(effects, setting) > 0) return "Not for a fatal item";
    if (item.push && !item.fatal && std::ranges::count(effects, setting) > 0)
        return "Not for a pushable item";
    if (setting == "push" && item.fatal) return "Not for a fatal item";
    if (setting == "every" && item.paths.empty()) return "Needs a path";
    if (setting == "speed" && !uses_speed(level)) return speed_unused;
    if (setting == "message_unchanged" && item.speed.empty()) return "Needs a new speed";
    if (setting == "delay_ms" && !is_ordered()) return "Needs a quota";
    if (setting == "in_order" && item.at.size() + item.paths.size() < 2) return "Needs two placed items";
    if (setting == "area" && Formula::of(item.keep, level).always_below(1) &&
        Formula::of(item.per_minute, level).always_zero() && !is_ordered())
        return "Needs random spawns";
    return {};
}

/// Whether the game time that ticks add up to bears on a turn-based game.
bool uses_game_time(const Level& level) {
    const auto is_timed = [&](const ItemKind& item) {
        return !item.lifetime_ms.empty() || !Formula::of(item.per_minute, level).always_zero() ||
               !Formula::of(item.quota, level).always_below(1);
    };
    const auto reads_time = [&](const auto& setting_and_text) {
        const Formula formula = Formula::of(setting_and_text.second, level);
        return formula.uses(Variable::seconds) || formula.uses(Counter::since);
    };
    const auto respawns = [](const Rival& rival) { return rival.respawn_ms.has_value(); };
    return std::ranges::any_of(level.rivals, respawns) || level.survive_ms || level.time_limit_ms ||
           std::ranges::any_of(level.items, is_timed) || std::ranges::any_of(formulas_of(level), reads_time);
}

bool ticks_have_length(const Level& level) { return !level.turn_based || uses_game_time(level); }

}  // namespace

bool uses_speed(const Level& level) {
    const auto reads = [&](const std::string& text) {
        return Formula::of(text, level).uses(Variable::speed);
    };
    if (reads(level.tick_ms) && ticks_have_length(level)) return true;
    return std::ranges::any_of(formulas_of(level), [&](const auto& formula) {
        const std::string_view name = formula.first.field().name;
        return name != "speed" && name != "speed.tick_ms" && reads(formula.second);
    });
}

std::string_view why_irrelevant(const Level& level, const Setting& setting) {
    const std::string_view name = setting.field().name;
    if (const std::optional<int> kind = setting.item())
        return why_irrelevant(level, level.items[*kind], name);
    if ((name == "speed.tick_ms" || name == "pace") && !ticks_have_length(level))
        return "Not in a turn-based level";
    if (name == "speed.start" && !uses_speed(level))
        return ticks_have_length(level) ? speed_unused : "Not in a turn-based level";
    if (name == "goal.par" && !level.par && !level.has_goal()) return "Needs a goal";
    if (name == "snake.tail" && level.self_collision == "false" && level.rivals.empty())
        return "Needs self-collision";
    if (name == "snake.head_on" && level.rivals.empty()) return "Needs a rival";
    if (name == "snake.coiled" && level.length == 1 &&
        std::ranges::all_of(level.rivals, [](const Rival& rival) { return rival.length == 1; }))
        return "Needs a length above 1";
    if ((name == "input.turns" || name == "input.step_on_key") && level.turn_based)
        return "Not in a turn-based level";
    if (const std::optional<Named> owner = setting.owner(); owner && owner->type == Named::Type::tile &&
                                                            name == "steer" &&
                                                            level.tile_kinds[owner->position].turn)
        return "Not with a turn";
    if (const auto* parameter = std::ranges::find(skill_parameters, name, &SkillParameter::key);
        parameter != skill_parameters.end()) {
        if (!level.rivals[*setting.rival()].is_model()) return "Needs a player model";
        if (parameter->needs_clock && level.step_on_key) return "Not with step on key";
    }
    if (name == "value" && uses_of(level, *setting.owner()).empty()) return "No formula uses it";
    if (name == "input.turns" && level.step_on_key) return "Not with step on key";
    return {};
}

bool can_vary(const Level& level, const Setting& setting) {
    const std::string_view name = setting.field().name;
    const bool is_slider_end = setting.name().starts_with("params.") && name != "value";
    return setting.field().is_numeric() && !is_slider_end && name != "goal.par" &&
           why_irrelevant(level, setting).empty();
}

}  // namespace snakelab
