#include "engine/game/contest.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <bit>
#include <functional>
#include <limits>

#include "engine/game/evaluation.hpp"
#include "engine/game/narrate.hpp"
#include "engine/level/people.hpp"
#include "engine/level/plain_words.hpp"

namespace snakelab {
namespace {

Milliseconds lived_until(const Snake& snake) { return snake.alive() ? never : snake.left_ms; }

template <class Test>
SnakeSet snakes_that(const Game& game, Test test) {
    SnakeSet snakes = 0;
    for (const Snake& snake : game.snakes)
        if (test(snake)) snakes |= only(game.number_of(snake));
    return snakes;
}

/// The snakes that share the highest `rank`.
template <class Rank>
SnakeSet highest(const Game& game, Rank rank) {
    const auto best = rank(*std::ranges::max_element(game.snakes, {}, rank));
    return snakes_that(game, [&](const Snake& snake) { return rank(snake) == best; });
}

SnakeSet living(const Game& game) { return snakes_that(game, std::mem_fn(&Snake::alive)); }

SnakeSet just_died(const Game& game) {
    return snakes_that(
        game, [&](const Snake& snake) { return snake.fate != Cause::none && snake.left_ms == game.time_ms; });
}

bool holds(const Formula& formula, const Variables& seen) {
    return Evaluation{seen}.test(formula, {}, false);
}

/// Whether the formula is true for this snake, and would not be with `variable` at `otherwise`.
bool holds_because_of(const Formula& formula, Variables seen, Variable variable, double otherwise) {
    if (!holds(formula, seen)) return false;
    seen[variable] = otherwise;
    return !holds(formula, seen);
}

bool asks_to_outlive(const Rules& rules, const Game& game, const Snake& snake) {
    Variables alone = game.variables(snake);
    alone[Variable::rivals] = 0;
    return holds_because_of(rules.goal_when(), alone, Variable::rivals, 1);
}

bool breaks_rule(const Rules& rules, const Game& game, const Snake& snake) {
    return snake.alive() && holds(rules.lose_when(), game.variables(snake));
}

/// The step has named the winners, but not why.
Contest::Reason reason_of_winner(const Rules& rules, const Game& game) {
    using enum Contest::Reason;
    const Snake& winner = game.snakes[std::countr_zero(game.winners)];
    if (living(game) == only(game.number_of(winner)) && asks_to_outlive(rules, game, winner))
        return last_alive;
    const Standing standing{winner.eaten, winner.score, winner.length(), game.time_ms};
    if (judge_goals(rules.level(), standing) == Cause::goal ||
        holds(rules.goal_when(), game.variables(winner)))
        return goal;
    const auto forfeits = [&](const Snake& other) {
        return &other != &winner && rules.is_human(game.number_of(other)) && breaks_rule(rules, game, other);
    };
    return std::ranges::any_of(game.snakes, forfeits) ? rule : goal;
}

/// Who has broken the rule, and how. Empty if no one has.
std::string broken_rule(const Rules& rules, const Game& game, SnakeSet winners) {
    SnakeSet snakes = 0;
    for (const int number : people_of(rules.level()))
        if (breaks_rule(rules, game, game.snakes[number]) && !has(winners, number)) snakes |= only(number);
    if (snakes == 0) return {};
    const std::string statement = statement_for(rules.level(), rules.level().lose_when);
    if (!has_several_people(rules.level())) return capitalised(statement);
    return fmt::format("{} broke the rule: you lose when {}", snake_names(rules.level(), snakes), statement);
}

std::string reason_words(const Rules& rules, const Game& game, const Contest& contest) {
    const Level& level = rules.level();
    const std::string names = snake_names(level, contest.winners);
    const bool draw = !std::has_single_bit(contest.winners);
    switch (contest.reason) {
        case Contest::Reason::goal:
            return names + (game.cause == Cause::full ? " filled the board"
                            : draw                    ? " reached the goal together"
                                                      : " reached the goal");
        case Contest::Reason::last_alive:
            if (draw && (contest.winners & living(game)) == 0)
                return (contest.winners == just_died(game) ? "They" : names) + " died at the same moment";
            return names + (draw             ? " were the last ones alive"
                            : names == "You" ? " were the last one alive"
                                             : " was the last one alive");
        case Contest::Reason::score:
            return fmt::format("{} {} the highest score, {}", names, draw ? "shared" : "had",
                               game.snakes[std::countr_zero(contest.winners)].score);
        case Contest::Reason::rule: return {};
        case Contest::Reason::none: return has_several_people(level) ? "No one reached the goal" : "";
    }
    return {};
}

}  // namespace

// The step knows only of people's goals. Where it has named no winner, the level says what the snakes were
// competing for: a score by its rule, to outlive the others by its goal, or with no goal the highest score.
Contest contest_of(const Rules& rules, const Game& game) {
    using enum Contest::Reason;
    if (game.winners != 0) return {game.winners, reason_of_winner(rules, game)};
    const Snake& leader = game.leader();
    if (breaks_rule(rules, game, leader)) {
        if (!holds_because_of(rules.lose_when(), game.variables(leader), Variable::rival_score,
                              std::numeric_limits<int>::min()))
            return {};
        const SnakeSet best =
            highest(game, [&](const Snake& snake) { return std::pair(&snake != &leader, snake.score); });
        return {best, game.snakes[std::countr_zero(best)].score > leader.score ? score : rule};
    }
    if (!rules.level().has_goal()) {
        const SnakeSet best =
            highest(game, [](const Snake& snake) { return std::pair(snake.score, lived_until(snake)); });
        return {best,
                best == highest(game, [](const Snake& snake) { return snake.score; }) ? score : last_alive};
    }
    if (leader.alive() || std::popcount(living(game)) > 1 || !asks_to_outlive(rules, game, leader)) return {};
    return {highest(game, lived_until), last_alive};
}

bool is_won_by_a_person(const Rules& rules, const Game& game) {
    if (game.playing() || game.winners != 0 || !has_several_people(rules.level())) return game.winners != 0;
    const SnakeSet winners = contest_of(rules, game).winners;
    return std::has_single_bit(winners) && rules.is_human(std::countr_zero(winners));
}

EndingWords ending_words(const Rules& rules, const Game& game) {
    const Level& level = rules.level();
    if (!game.has_rivals()) {
        const std::string more = explain_ending(level, game);
        return {game.status == Status::won ? "You win" : "Game over",
                describe_ending(level, game) + (more.empty() ? "" : ". " + more + ".")};
    }
    const Contest contest = contest_of(rules, game);
    std::vector<std::string> sentences = describe_deaths(level, game, just_died(game));
    if (contest.reason == Contest::Reason::rule || contest.reason == Contest::Reason::none)
        sentences.push_back(broken_rule(rules, game, contest.winners));
    if (game.winners == 0 && game.leader().alive() && !breaks_rule(rules, game, game.leader()))
        sentences.emplace_back("Time ran out");
    sentences.push_back(reason_words(rules, game, contest));
    std::erase(sentences, "");

    // A person alone wins only by the level's goal, as in the records.
    const bool lost_alone = !has_several_people(level) && game.status == Status::lost;
    std::string title = snake_names(level, contest.winners) + " wins";
    if (contest.winners == only(0) && !has_several_people(level))
        title = lost_alone ? "Game over" : "You win";
    if (!std::has_single_bit(contest.winners))
        title = contest.winners == 0 || (lost_alone && !has(contest.winners, 0)) ? "Game over" : "A draw";
    return {title, fmt::format("{}.", fmt::join(sentences, ". "))};
}

std::string ending_message(const Rules& rules, const Game& game) {
    if (!game.has_rivals()) return describe_ending(rules.level(), game);
    const EndingWords words = ending_words(rules, game);
    return words.title + ". " + words.reason;
}

}  // namespace snakelab
