#include "engine/analysis/fit_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "engine/analysis/player_file.hpp"
#include "engine/base/text.hpp"

namespace snakelab {

std::string fit_heading(const Fit& fit) {
    return fmt::format("Fitted to {} on {}, with {}.", counted(fit.runs, "run"), counted(fit.levels, "level"),
                       counted(fit.foods, "food"));
}

std::string fit_warning(const Fit& fit) {
    if (fit.too_few())
        return fmt::format("Too few runs to rely on: that takes at least {} runs and {} foods.", enough_runs,
                           enough_foods);
    // Chance alone often puts one of the figures outside its interval.
    if (std::ranges::count(fit.checks, false, &Fit::Check::agrees) > 1)
        return "The runs that were left out do not go as predicted. They may be by very different players.";
    // Win rates turn on these far more than on the others.
    constexpr std::array decisive{&Skill::reaction_ms, &Skill::timing_error_ms, &Skill::key_gap_ms};
    std::vector<std::string_view> assumed;
    for (std::size_t i = 0; i < skill_parameters.size(); ++i)
        if (!fit.parameters[i].measured && std::ranges::count(decisive, skill_parameters[i].member) > 0)
            assumed.push_back(skill_parameters[i].label);
    if (assumed.empty()) return {};
    return fmt::format(
        "Mostly assumed: {}. Win rates on faster levels may be far off, so add runs of a fast level.",
        fmt::join(assumed, ", "));
}

std::string check_note(const Fit& fit) {
    if (fit.finished_left_out == fit.left_out) return {};
    if (fit.finished_left_out == 0)
        return "Too few of these were finished to check the win rate and the foods a game.";
    return fmt::format("Win rate and foods a game are of finished runs only: {} of these {}.",
                       fit.finished_left_out, fit.left_out);
}

std::string uncertainty_text(const Fit& fit, std::size_t parameter) {
    const auto [interval, measured] = fit.parameters[parameter];
    return fmt::format("{}–{} {}{}", interval.min, interval.max, skill_parameters[parameter].unit,
                       measured ? "" : ", mostly assumed");
}

std::string fitted_player_text(const Fit& fit) {
    PlayerRemarks remarks{.heading = {fit_heading(fit) + " Beside each value is its 95% interval."}};
    if (const std::string warning = fit_warning(fit); !warning.empty()) remarks.heading.push_back(warning);
    for (std::size_t i = 0; i < skill_parameters.size(); ++i) remarks.beside[i] = uncertainty_text(fit, i);
    return player_text(fit.skill, remarks);
}

CheckWords words_of(const Fit::Check& check) {
    const auto words = [&](std::string_view key, std::string_view label, int decimals,
                           std::string_view unit = "") {
        const auto number = [&](double value) {
            return fmt::format("{:.{}f}", unit.empty() ? value : 100 * value, decimals);
        };
        return CheckWords{
            key, label, fmt::format("{}{}", number(check.observed), unit),
            fmt::format("{}{}", number(check.predicted), unit),
            fmt::format("{}–{}{}", number(check.interval.min), number(check.interval.max), unit)};
    };
    switch (check.rate) {
        case Rate::wins: return words("win_rate", "Win rate", 0, "%");
        case Rate::foods_a_game: return words("foods_per_game", "Foods a game", 1);
        case Rate::moves_a_food: return words("moves_per_food", "Moves a food", 1);
        case Rate::turns_a_food: return words("turns_per_food", "Turns a food", 1);
        default: return words("missed_turns", "Missed turns", 0, "%");
    }
}

}  // namespace snakelab
