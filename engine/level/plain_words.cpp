#include "engine/level/plain_words.hpp"

#include <fmt/format.h>
#include <cmath>

#include "engine/base/text.hpp"
#include "engine/level/condition.hpp"

namespace snakelab {
namespace {

/// A kind of item or tile, as a noun.
struct Noun {
    std::string name;
    std::optional<std::int64_t> total;  ///< How many there are, where that is fixed.

    std::string one() const {
        if (total == 1) return "the " + name;
        if (plural_of(name) == name) return "any " + name;
        return (lowered(name).find_first_of("aeiou") == 0 ? "an " : "a ") + name;
    }
    std::string exactly(double count) const {
        return fmt::format("{:.10g} {}", count, count == 1 ? name : plural_of(name));
    }
    std::string at_least(double count) const {
        if (count == 1) return one();
        if (!total || static_cast<double>(*total) != count) return exactly(count);
        return count == 2 ? "both " + plural_of(name) : "all " + exactly(count);
    }
};

bool is_placed_only(const Level& level, const ItemKind& item) {
    return Formula::of(item.keep, level).always_below(1) && Formula::of(item.quota, level).always_below(1) &&
           Formula::of(item.per_minute, level).always_zero();
}

Noun item_noun(const Level& level, const ItemKind& item) {
    if (!is_placed_only(level, item) || item.total) return {item.name, std::nullopt};
    return {item.name, std::ssize(item.at) + std::ssize(item.paths)};
}

Noun noun_in(const Level& level, const Comparison& test) {
    if (!test.is(Counter::on) && !test.is(Counter::entered))
        return item_noun(level, level.items[test.kind()]);
    const TileKind& kind = level.tile_kinds[test.kind()];
    if (std::ranges::count(level.tile_kinds, kind.letter, &TileKind::becomes) > 0)
        return {kind.name, std::nullopt};
    std::int64_t cells = 0;
    for_each_cell(level.map.bounds(),
                  [&](Cell cell) { cells += level.map[cell] == tile_of_kind(test.kind()) ? 1 : 0; });
    return {kind.name, cells};
}

const ItemKind* first_pushable(const Level& level) {
    const auto found =
        std::ranges::find_if(level.items, [](const ItemKind& item) { return item.push && !item.fatal; });
    return found == level.items.end() ? nullptr : &*found;
}

/// The condition in a level's terms: "exactly 3" of 3 plates is "at least 3".
Condition in_context(const Level& level, Condition condition) {
    for (Condition& part : condition.parts) part = in_context(level, std::move(part));
    Comparison& test = condition.comparison;
    if (condition.type != Condition::Type::comparison || test.period || test.wants_less() ||
        test.wants_more() || !(test.is(Counter::got) || test.is(Counter::on)))
        return condition;
    if (static_cast<double>(noun_in(level, test).total.value_or(0)) != test.number) return condition;
    test.number -= test.relation == Relation::equal ? 0 : 1;
    test.relation = test.relation == Relation::equal ? Relation::at_least : Relation::at_most;
    return condition;
}

std::string amount_of(const Comparison& test) {
    return fmt::format("{} {:.10g}", words_for(test.relation), test.number);
}

std::string quantity_words(const Level& level, const Comparison& test) {
    constexpr std::array<std::string_view, variable_count> variables{"your length",
                                                                     "your score",
                                                                     "your speed",
                                                                     "the number of items eaten",
                                                                     "the time in seconds",
                                                                     "the number of free cells",
                                                                     "the number of moves",
                                                                     "the number of rivals left",
                                                                     "the best rival's score"};
    if (const auto* variable = std::get_if<Variable>(&test.quantity))
        return std::string(variables[static_cast<int>(*variable)]);
    const std::string name = noun_in(level, test).name;
    if (test.is(Counter::since)) return "the time in seconds since the last " + name;
    if (test.is(Counter::entered)) return "the number of steps onto " + noun_in(level, test).one();
    return fmt::format("the number of {} {}", plural_of(name),
                       test.is(Counter::got)    ? "collected"
                       : test.is(Counter::left) ? "left"
                                                : "covered");
}

/// Of a clock that runs round, the part in which the comparison holds: "2 s" of "every 4".
std::optional<std::string> share_of_period(const Comparison& test) {
    const bool moves = test.is(Variable::moves);
    if (!test.period || !(moves || test.is(Variable::seconds)) || !(test.wants_less() || test.wants_more()) ||
        (moves && *test.period != std::floor(*test.period)))
        return std::nullopt;
    const double share = test.wants_more() ? *test.period - test.number : test.number + (moves ? 1 : 0);
    if (share <= 0 || share >= *test.period) return std::nullopt;
    return moves ? Noun{"move", {}}.exactly(share) : fmt::format("{:.10g} s", share);
}

std::string periodic_statement(const Level& level, const Comparison& test) {
    if (const std::optional<std::string> share = share_of_period(test))
        return fmt::format("the game is in the {} {} of every {:.10g}", test.wants_less() ? "first" : "last",
                           *share, *test.period);
    const bool whole = !test.is(Variable::seconds) && !test.is(Variable::speed);
    const bool even = test.relation == Relation::at_most
                          ? test.number == 0
                          : test.relation == Relation::unequal && test.number == 1;
    const bool odd =
        test.number == 1 && (test.relation == Relation::at_least || test.relation == Relation::equal);
    if (whole && test.period == 2 && (even || odd))
        return fmt::format("{} is {}", quantity_words(level, test), even ? "even" : "odd");
    return fmt::format("{}, divided by {:.10g}, leaves {}", quantity_words(level, test), *test.period,
                       amount_of(test));
}

/// Empty where there is nothing plainer than the comparison.
std::string counter_statement(const Level& level, const Comparison& test) {
    const Noun noun = noun_in(level, test);
    if (test.is(Counter::since)) {
        if (test.wants_less()) return fmt::format("you got {} {} s ago", noun.one(), amount_of(test));
        return test.wants_more() ? fmt::format("you have had no {} for {} s", noun.name, amount_of(test))
                                 : "";
    }
    const bool none = test.wants_less() && test.number == 0;
    const bool some = test.wants_more() && test.number == 1;
    if (test.is(Counter::entered))
        return none || some ? fmt::format("you have {}stepped on {}", none ? "not " : "", noun.one()) : "";
    if (test.is(Counter::on) && (none || some))
        return fmt::format("{} on {}",
                           first_pushable(level) != nullptr ? (none ? "nothing is" : "something is")
                                                            : (none ? "you are not" : "you are"),
                           noun.one());
    const std::string things = none                ? "no " + noun.name
                               : test.wants_more() ? noun.at_least(test.number)
                               : test.wants_less() ? "fewer than " + noun.exactly(test.number + 1)
                               : test.relation == Relation::equal ? "exactly " + noun.exactly(test.number)
                                                                  : "";
    if (things.empty()) return {};
    if (test.is(Counter::got)) return "you have " + things;
    const bool single = none || (test.number == 1 && !test.wants_less());
    return fmt::format("{} {} {}", things, single ? "is" : "are", test.is(Counter::on) ? "covered" : "left");
}

std::string statement_of(const Level& level, const Comparison& test) {
    if (test.period) return periodic_statement(level, test);
    if (std::holds_alternative<CounterUse>(test.quantity))
        if (std::string words = counter_statement(level, test); !words.empty()) return words;
    if (test.is(Variable::rivals) && test.wants_less() && test.number == 0) return "no rival is left";
    if (test.is(Variable::rival_score) && test.wants_more())
        return "a rival has " + Noun{"point", {}}.exactly(test.number);
    if (test.is(Variable::seconds)) return fmt::format("{} s have passed", amount_of(test));
    if (test.is(Variable::moves) && test.wants_more())
        return "you have made " + Noun{"move", {}}.exactly(test.number);
    return fmt::format("{} is {}", quantity_words(level, test), amount_of(test));
}

std::string statement_of(const Level& level, const Condition& condition) {
    using enum Condition::Type;
    if (condition.type == certain || condition.type == impossible)
        return condition.type == certain ? "a move is made" : "the impossible happens";
    if (condition.type == other) return condition.words;
    if (condition.type == comparison) return statement_of(level, condition.comparison);
    std::vector<std::string> parts;
    parts.reserve(condition.parts.size());
    for (const Condition& part : condition.parts)
        parts.push_back(part.parts.empty() ? statement_of(level, part)
                                           : "(" + statement_of(level, part) + ")");
    return fmt::format("{}", fmt::join(parts, condition.type == all ? " and " : " or "));
}

/// Whether, once true, it stays true for the rest of the game.
bool lasts(const Level& level, const Condition& condition) {
    if (condition.type != Condition::Type::comparison)
        return !condition.parts.empty() && std::ranges::all_of(condition.parts, [&](const Condition& part) {
            return lasts(level, part);
        });
    const Comparison& test = condition.comparison;
    if (test.period) return false;
    if (test.is(Counter::left)) return test.wants_less() && is_placed_only(level, level.items[test.kind()]);
    return test.wants_more() &&
           (test.is(Counter::got) || test.is(Counter::entered) || test.is(Variable::eaten) ||
            test.is(Variable::seconds) || test.is(Variable::moves));
}

std::string covering_task(const Level& level, const Comparison& test) {
    const Noun tile = noun_in(level, test);
    const ItemKind* pushable = first_pushable(level);
    const bool is_plate =
        level.tile_kinds[test.kind()].pattern == Pattern::plate || lowered(tile.name).contains("plate");
    if (test.number == 1 && (pushable == nullptr || !is_plate)) return "reach " + tile.one();
    if (pushable != nullptr)
        if (const Noun box = item_noun(level, *pushable);
            static_cast<double>(box.total.value_or(0)) >= test.number)
            return fmt::format("push {} onto {}", box.one(), tile.at_least(test.number));
    return fmt::format("cover {}{}", tile.at_least(test.number), test.number > 1 ? " at once" : "");
}

/// Something to do that makes it true. Empty if there is no plain way to say that.
std::string task_of(const Level& level, const Comparison& test) {
    if (test.period) return {};
    if (test.is(Counter::left) || test.is(Counter::got)) {
        const ItemKind& item = level.items[test.kind()];
        const Noun noun = item_noun(level, item);
        if (item.push || item.fatal) return {};
        if (test.is(Counter::got) && test.wants_more())
            return (test.number == 1 ? "get " : "collect ") + noun.at_least(test.number);
        if (test.is(Counter::left) && test.wants_less() && test.number == 0)
            return noun.total == 1 ? "get " + noun.one() : "collect every " + noun.name;
    }
    if (test.is(Variable::rivals) && test.wants_less())
        return test.number == 0 ? "be the last one alive"
                                : fmt::format("be among the last {:.10g} alive", test.number + 1);
    if (!test.wants_more()) return {};
    if (test.is(Counter::on)) return covering_task(level, test);
    if (test.is(Counter::entered))
        return test.number == 1
                   ? "reach " + noun_in(level, test).one()
                   : fmt::format("step on {} {:.10g} times", noun_in(level, test).one(), test.number);
    if (test.is(Variable::length)) return fmt::format("grow to a length of {:.10g}", test.number);
    if (test.is(Variable::score)) return fmt::format("reach a score of {:.10g}", test.number);
    if (test.is(Variable::eaten)) return "eat " + Noun{"item", {}}.exactly(test.number);
    if (test.is(Variable::moves)) return "survive for " + Noun{"move", {}}.exactly(test.number);
    if (test.is(Variable::seconds)) return fmt::format("survive for {:.10g} s", test.number);
    return {};
}

/// A part of a goal that is nothing to do, to follow the tasks.
std::string restriction_of(const Level& level, const Condition& part) {
    const Comparison& test = part.comparison;
    if (part.type == Condition::Type::comparison && !test.period && test.wants_less()) {
        if (test.is(Variable::moves)) return " within " + Noun{"move", {}}.exactly(test.number);
        if (test.is(Variable::seconds)) return fmt::format(" within {:.10g} s", test.number);
    }
    return " while " + statement_of(level, part);
}

std::string task_of(const Level& level, const Condition& condition) {
    if (condition.type == Condition::Type::comparison) return task_of(level, condition.comparison);
    std::vector<std::string> first;
    std::vector<std::string> last;  // Those that must be true at the very end.
    std::string restrictions;
    for (const Condition& part : condition.parts) {
        const bool choice = condition.type == Condition::Type::any;
        std::string task = task_of(level, part);
        if (task.empty() && choice) return {};
        if (task.empty())
            restrictions += (restrictions.empty() ? "" : " and") + restriction_of(level, part);
        else if (choice || !part.parts.empty())
            first.push_back(choice ? task : "(" + task + ")");
        else
            (part.comparison.is(Counter::on) ? last : first).push_back(std::move(task));
    }
    if (condition.type == Condition::Type::any) return fmt::format("{}", fmt::join(first, "; or "));
    if (first.empty() && last.empty()) return {};
    return fmt::format("{}{}{}{}{}", fmt::join(first, " and "),
                       first.empty() || last.empty() ? "" : ", then ", fmt::join(last, " and "),
                       last.size() > 1 ? " at the same time" : "", restrictions);
}

std::string instruction_of(const Level& level, const Condition& condition) {
    if (condition.type == Condition::Type::certain) return "Make a move";
    if (condition.type == Condition::Type::impossible) return "Last as long as you can";
    const std::string task = task_of(level, condition);
    return task.empty() ? "Win when " + statement_of(level, condition) : capitalised(task);
}

void add_targets(const Level& level, const Condition& condition, std::vector<Target>& targets) {
    for (const Condition& part : condition.parts) add_targets(level, part, targets);
    const Comparison& test = condition.comparison;
    if (condition.type != Condition::Type::comparison || test.period || test.is(Counter::since)) return;
    const auto* variable = std::get_if<Variable>(&test.quantity);
    const std::string name =
        capitalised(variable != nullptr ? std::string(formula_variables()[static_cast<int>(*variable)].name)
                    : test.is(Counter::entered) ? noun_in(level, test).name
                                                : plural_of(noun_in(level, test).name));
    if (test.is(Variable::rival_score)) return;
    if ((test.is(Counter::left) || test.is(Variable::rivals)) && test.wants_less())
        targets.push_back({name + " left", test.quantity, std::nullopt});
    else if (test.wants_more() && (test.number > 1 || test.is(Counter::got)))
        targets.push_back({name, test.quantity, test.number});
}

}  // namespace

std::string instruction_for(const Level& level, const std::string& formula) {
    return instruction_of(level, in_context(level, condition_of(level, formula)));
}

GoalWords words_for_goal(const Level& level) {
    Condition goal = in_context(level, condition_of(level, level.goal_when));
    if (const Comparison test = goal.comparison; goal.type == Condition::Type::comparison && !test.period &&
                                                 test.wants_more() &&
                                                 (test.is(Counter::on) || test.is(Counter::entered))) {
        // A tile sees the move before, so its count of moves would be one out in the goal's sentence.
        const std::string& solid = level.tile_kinds[test.kind()].solid;
        if (!Formula::compile(solid, level).value_or(Formula()).uses(Variable::moves))
            goal = joined(true, in_context(level, condition_of(level, solid, false)), goal);
    }
    GoalWords words{instruction_of(level, goal), {}};
    add_targets(level, goal, words.targets);
    return words;
}

std::string statement_for(const Level& level, const std::string& formula) {
    return statement_of(level, in_context(level, condition_of(level, formula)));
}

std::string clause_for(const Level& level, const std::string& formula) {
    const Condition condition = in_context(level, condition_of(level, formula));
    const Condition contrary = in_context(level, condition_of(level, formula, false));
    if (condition.type == Condition::Type::certain) return "always";
    if (condition.type == Condition::Type::impossible) return "never";
    if (lasts(level, condition)) return "once " + statement_of(level, condition);
    if (lasts(level, contrary)) return "until " + statement_of(level, contrary);
    if (const Comparison& test = condition.comparison; condition.type == Condition::Type::comparison) {
        if (const std::optional<std::string> share = share_of_period(test))
            return fmt::format("for {} in every {:.10g}", *share, *test.period);
        if (test.is(Counter::since) && (test.wants_less() || test.wants_more()))
            return fmt::format("{}for {:.10g} s after you get {}", test.wants_more() ? "except " : "",
                               test.number, noun_in(level, test).one());
        if (test.wants_less() && !test.period &&
            (test.is(Counter::on) || test.is(Variable::length) || test.is(Variable::score)))
            return "unless " + statement_of(level, contrary);
    }
    return "while " + statement_of(level, condition);
}

std::string plural_of(std::string_view name) {
    constexpr std::array<std::string_view, 9> uncounted{"food", "fruit",  "gold", "ice",  "lava",
                                                        "mud",  "poison", "sand", "water"};
    const std::string word = lowered(name.substr(name.rfind(' ') + 1));
    if (word.size() < 2 || word.back() < 'a' || word.back() > 'z' || word.ends_with('s') ||
        std::ranges::count(uncounted, word) > 0)
        return std::string(name);
    if (word.ends_with('y') && !std::string_view("aeiou").contains(word[word.size() - 2]))
        return fmt::format("{}ies", name.substr(0, name.size() - 1));
    return fmt::format("{}{}", name,
                       word.ends_with('x') || word.ends_with("ch") || word.ends_with("sh") ? "es" : "s");
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

}  // namespace snakelab
