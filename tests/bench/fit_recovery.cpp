#include <fmt/core.h>

#include "engine/analysis/fit.hpp"
#include "engine/base/random.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

/// Each parameter is on its own anywhere from half of the lowest usual value to a third above the highest.
Skill odd_skill(Random& random) {
    Skill skill;
    for (const SkillParameter& parameter : skill_parameters) {
        const auto [low, high] = std::minmax(
            {usual_skill(BotKind::novice).*parameter.member, usual_skill(BotKind::expert).*parameter.member});
        skill.*parameter.member =
            std::max(low / 2 + random.below(high * 4 / 3 - low / 2 + 1), parameter.least);
    }
    return skill;
}

struct Recovered {
    std::vector<double> errors;  ///< In points of win rate.
    std::vector<double> seconds;
    int intervals = 0;
    int intervals_right = 0;
    int warnings = 0;

    /// Fits 30 games of `skill` on each level, and predicts its win rate on the others.
    void add(const Skill& skill, std::span<const Rules> levels, Random& random) {
        const auto win_rate = [](const Rules& rules, const Skill& player) {
            return summarise(must(run_batch(rules, {.bot = {.skill = player}})).outcomes).win_rate();
        };
        std::vector<double> truth;
        for (const Rules& rules : levels) truth.push_back(win_rate(rules, skill));
        for (const Rules& played : levels) {
            ObservedRuns observed;
            const BotMaker maker = must(BotMaker::prepare(played, {.skill = skill}));
            for (int game = 0; game < 30; ++game)
                must(observed.add(record_game(played, maker, random.bits())));
            Fit fit;
            seconds.push_back(seconds_for([&] { fit = must(fit_player(observed)); }));
            for (std::size_t i = 0; i < levels.size(); ++i)
                if (&levels[i] != &played)
                    errors.push_back(100 * std::abs(win_rate(levels[i], fit.skill) - truth[i]));
            for (std::size_t i = 0; i < skill_parameters.size(); ++i, ++intervals) {
                const int value = skill.*skill_parameters[i].member;
                intervals_right +=
                    value >= fit.parameters[i].interval.min && value <= fit.parameters[i].interval.max;
            }
            warnings += std::ranges::count(fit.checks, false, &Fit::Check::agrees) > 1;
        }
    }

    void print(std::string_view players) const {
        fmt::print(
            "{}: {} fits, {:.1f} s at most; error {:.1f} points in the median, {:.1f} at the 90th percentile "
            "and {:.1f} at worst; "
            "{} of {} within 7; {} of {} intervals hold the true value; {} false warnings\n",
            players, seconds.size(), quantile(seconds, 1), quantile(errors, 0.5), quantile(errors, 0.9),
            quantile(errors, 1), std::ranges::count_if(errors, [](double error) { return error <= 7; }),
            errors.size(), intervals_right, intervals, warnings);
        std::fflush(stdout);
    }
};

}  // namespace

void compare_fits() {
    std::vector<Rules> levels;
    for (const char* name : {"garden", "campaign/meadow", "campaign/orchard", "campaign/carousel",
                             "campaign/twin-rooms", "campaign/citadel"})
        levels.emplace_back(shipped(name));
    Random random(2);
    for (const BotKind kind : {BotKind::novice, BotKind::regular, BotKind::expert}) {
        Recovered usual;
        usual.add(usual_skill(kind), levels, random);
        usual.print(name_of(kind));
    }
    Recovered odd;
    for (int player = 0; player < 4; ++player) odd.add(odd_skill(random), levels, random);
    odd.print("Odd players");
}

}  // namespace snakelab
