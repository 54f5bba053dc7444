#include "editor/play/objective.hpp"

#include <fmt/format.h>
#include <cmath>

#include "engine/base/text.hpp"
#include "engine/level/people.hpp"

namespace snakelab {

void Objective::follow(const Level& level) {
    if (level_ == level) return;
    level_ = level;
    const GoalWords words = words_for_goal(level);
    std::vector<std::string> ways;
    if (!level.goal_when.empty()) ways.push_back(words.instruction);
    if (level.goal_eaten) ways.push_back(fmt::format("eat {}", *level.goal_eaten));
    if (level.goal_score) ways.push_back("reach " + counted(*level.goal_score, "point"));
    if (level.goal_length) ways.push_back(fmt::format("grow to {}", *level.goal_length));
    if (level.survive_ms) ways.push_back(fmt::format("survive for {:g} s", *level.survive_ms / 1000.0));
    if (ways.empty()) ways.emplace_back(level.rivals.empty() ? "fill the board" : "score the most points");
    task_ = capitalised(fmt::format("{}", fmt::join(ways, ", or ")));
    if (level.time_limit_ms) task_ += fmt::format(", within {:g} s", *level.time_limit_ms / 1000.0);
    const bool can_lose = !Formula::of(level.lose_when, level).always_zero();
    warning_ = can_lose ? "You lose when " + statement_for(level, level.lose_when) : "";
    targets_ = words.targets;
    // Each of several people has other rivals, and the score line shows who is left.
    if (has_several_people(level))
        std::erase_if(targets_,
                      [](const Target& target) { return target.quantity == Quantity(Variable::rivals); });
}

std::vector<Objective::Progress> Objective::progress(const Game& game) const {
    if (!level_ || game.snakes.size() != level_->rivals.size() + 1 ||
        game.supplies.size() != level_->items.size() || game.tile_counts.size() != level_->tile_kinds.size())
        return {};
    std::vector<Progress> list;
    list.reserve(targets_.size());
    for (const Target& target : targets_) {
        const bool own = target.quantity == Quantity(Variable::length) ||
                         target.quantity == Quantity(Variable::score) ||
                         target.quantity == Quantity(Variable::eaten);
        std::vector<double> values;
        for (const int snake : own ? people_of(*level_) : std::vector{game.lead}) {
            const Variables now = game.variables(game.snakes[snake]);
            values.push_back(
                std::floor(std::visit([&](auto quantity) { return now[quantity]; }, target.quantity)));
        }
        const double most = std::ranges::max(values);
        list.push_back({target.name, progress_text(values, target.count),
                        target.count ? most >= *target.count : most == 0});
    }
    return list;
}

std::string progress_text(std::span<const double> values, std::optional<double> goal) {
    const std::string now = fmt::format("{:.10g}", fmt::join(values, " : "));
    return goal ? fmt::format("{}{}{:.10g}", now, values.size() > 1 ? " of " : "/", *goal) : now;
}

std::string moves_against_par(Tick moves, std::optional<int> par) {
    std::string made = counted(moves, "move");
    if (!par) return made;
    if (moves == *par) return made + ", on par";
    return fmt::format("{}, {} {} par", made, std::abs(moves - *par), moves > *par ? "over" : "under");
}

}  // namespace snakelab
