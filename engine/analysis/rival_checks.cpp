#include "engine/analysis/rival_checks.hpp"

#include <fmt/core.h>
#include <algorithm>
#include <optional>

#include "engine/game/start.hpp"
#include "engine/game/step.hpp"
#include "engine/level/people.hpp"

namespace snakelab {
namespace {

bool is_walled_in(const Board& board, Index head, const Rival& rival) {
    return std::ranges::none_of(std::array{-1, 0, 1}, [&](int quarters) {
        return board
            .landing(head,
                     board.leaving(head, rival.heading, turned(rival.heading, quarters), board.widest()))
            .on_floor();
    });
}

bool can_meet_player(const Rules& rules, Index head) {
    const Zones& zones = rules.board().zones();
    const auto zones_from = [&](Zone zone) {
        std::vector<Zone> all = zones.beyond(zone);
        all.push_back(zone);
        return all;
    };
    if (zones.of(head) == no_zone) return true;
    const std::vector<Zone> rivals = zones_from(zones.of(head));
    return std::ranges::any_of(start_zones(rules.board(), rules.level()), [&](Zone start) {
        return std::ranges::find_first_of(rivals, zones_from(start)) != rivals.end();
    });
}

/// Each snake as it was when it first died, or a moment after the start, if no key is pressed.
std::vector<Snake> snakes_without_keys(const Rules& rules) {
    Game game = new_game(rules, 1);
    std::vector<Snake> snakes = game.snakes;
    while (game.playing() && game.time_ms + game.tick_ms < least_start_ms && !rules.level().turn_based) {
        step(rules, game);
        for (std::size_t i = 0; i < snakes.size(); ++i)
            if (snakes[i].alive() && !game.snakes[i].alive()) snakes[i] = game.snakes[i];
    }
    return snakes;
}

std::string_view what_it_faces(Cause fate) {
    return fate == Cause::snake   ? "another snake"
           : fate == Cause::item  ? "a fatal item"
           : fate == Cause::block ? "a block"
                                  : "a wall";
}

void check_starts(const Rules& rules, std::vector<Finding>& findings) {
    const Level& level = rules.level();
    const std::vector<Snake> unsteered = snakes_without_keys(rules);
    for (int number = 1; number <= std::ssize(level.rivals); ++number) {
        const Rival& rival = level.rivals[number - 1];
        const Index head = rules.rival(number).start[0];
        const auto report = [&](const std::string& words, bool is_problem) {
            findings.push_back(
                {"rival", fmt::format("{} {}", snake_name(level, number), words), rival.start, is_problem});
        };
        if (is_walled_in(rules.board(), head, rival)) {
            report("is walled in, and dies on its first move", true);
            continue;
        }
        if (const Snake& snake = unsteered[number]; !snake.alive() && snake.fate != Cause::self)
            report(fmt::format(
                       "faces {}, and {}", what_it_faces(snake.fate),
                       rival.is_human()
                           ? fmt::format("dies after {} ms, sooner than a person can react", snake.left_ms)
                           : "must turn at once"),
                   rival.is_human());
        const auto lies_on_start = [&](const ItemKind& kind) {
            return std::ranges::count(kind.at, rival.start) > 0;
        };
        if (const auto kind = std::ranges::find_if(level.items, lies_on_start);
            rival.respawn_ms && kind != level.items.end())
            report(
                fmt::format("cannot respawn while the {} that is placed on its start lies there", kind->name),
                kind->fatal);
        if (!can_meet_player(rules, head))
            report(fmt::format("is walled off from the player{}",
                               rival.is_human() ? ". Random items appear only where the player is" : ""),
                   false);
        if (rival.is_human() && level.turn_based)
            report("is a person in a turn-based level, and moves whenever the player does, even into a wall",
                   true);
    }
}

void check_goals(const Rules& rules, std::vector<Finding>& findings) {
    const Level& level = rules.level();
    for (const auto& [setting, formula] :
         {std::pair{"goal.when", &rules.goal_when()}, {"goal.lose_when", &rules.lose_when()}})
        if (level.rivals.empty() && (formula->uses(Variable::rivals) || formula->uses(Variable::rival_score)))
            findings.push_back(
                {"goal",
                 fmt::format("{} speaks of rivals, but there are none: rivals and rival_score are always 0",
                             setting)});
    const auto returns = [](const Rival& rival) { return rival.respawn_ms.has_value(); };
    if (const auto first = std::ranges::find_if(level.rivals, returns);
        first != level.rivals.end() && rules.goal_when().uses(Variable::rivals))
        findings.push_back(
            {"goal",
             level.rivals.size() == 1
                 ? snake_name(level, 1) + " respawns, but goal.when counts it as gone from its first death"
                 : "goal.when counts the rivals that are alive, and some respawn: they must "
                   "be dead at the same time",
             first->start, false});
}

}  // namespace

std::vector<Finding> check_rivals(const Rules& rules) {
    std::vector<Finding> findings;
    if (rules.has_rivals()) check_starts(rules, findings);
    check_goals(rules, findings);
    return findings;
}

}  // namespace snakelab
