#include "engine/level/plain_words.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "engine/level/condition.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

Level level_with_nouns() {
    return drawn(".@...PPP.E .....S.... ..........", R"(
[params]
need = 2
[[tile]]
name = "plate"
letter = "P"
[[tile]]
name = "exit"
letter = "E"
[[tile]]
name = "switch"
letter = "S"
[[item]]
name = "key"
at = [[0, 2]]
[[item]]
name = "gem"
at = [[1, 2], [2, 2], [3, 2], [4, 2]]
[[item]]
name = "box"
push = true
at = [[2, 1], [3, 1], [4, 1]]
[[item]]
name = "apple"
keep = 1
)");
}

using WordsTable = std::initializer_list<std::pair<std::string, std::string_view>>;

TEST(PlainWords, AGoalIsAnInstruction) {
    const Level level = level_with_nouns();
    for (const auto& [formula, words] :
         WordsTable{{"on(exit) > 0 && left(gem) == 0", "Collect every gem, then reach the exit"},
                    {"on(plate) == 3", "Push a box onto all 3 plates"},
                    {"on(plate) >= need", "Push a box onto 2 plates"},
                    {"on(plate) == 2", "Win when exactly 2 plates are covered"},
                    {"got(key)", "Get the key"},
                    {"got(key) == 1", "Get the key"},
                    {"!(got(apple) < 1)", "Get an apple"},
                    {"need * 2 <= got(gem)", "Collect all 4 gems"},
                    {"got(gem) > 1.5 && moves < 20", "Collect 2 gems within 19 moves"},
                    {"score >= 10 || entered(exit)", "Reach a score of 10; or reach the exit"},
                    {"on(exit) && !got(apple)", "Reach the exit while you have no apple"},
                    {"score > need * length", "Win when score is more than 2 * length"},
                    {"false", "Last as long as you can"}})
        EXPECT_EQ(instruction_for(level, formula), words) << formula;
}

TEST(PlainWords, AClauseSaysWhenADoorIsSolid) {
    const Level level = level_with_nouns();
    for (const auto& [formula, words] :
         WordsTable{{"got(key) == 0", "until you have the key"},
                    {"left(gem) > 0", "until no gem is left"},
                    {"left(apple) > 0", "while an apple is left"},
                    {"got(key) == 0 || got(gem) < need", "until you have the key and you have 2 gems"},
                    {"entered(switch) > 0", "once you have stepped on the switch"},
                    {"entered(switch) % 2 == 0", "while the number of steps onto the switch is even"},
                    {"seconds % 4 < 2", "for 2 s in every 4"},
                    {"moves % 6 > 3", "for 2 moves in every 6"},
                    {"on(plate) == 0", "unless something is on a plate"},
                    {"length < 8", "unless your length is at least 8"},
                    {"since(apple) >= 5", "except for 5 s after you get an apple"},
                    {"!(sqrt(score) < length)", "while sqrt(score) is not less than length"},
                    {"got(key) >= 0", "always"},
                    {"", "never"}})
        EXPECT_EQ(clause_for(level, formula), words) << formula;
}

bool holds_for(const Condition& condition, const Variables& now) {
    const auto part_holds = [&](const Condition& part) { return holds_for(part, now); };
    if (condition.type == Condition::Type::all) return std::ranges::all_of(condition.parts, part_holds);
    if (condition.type == Condition::Type::any) return std::ranges::any_of(condition.parts, part_holds);
    if (condition.type != Condition::Type::comparison) return condition.type == Condition::Type::certain;
    const Comparison& test = condition.comparison;
    double value = std::visit([&](auto quantity) { return now[quantity]; }, test.quantity);
    if (test.period) value -= *test.period * std::floor(value / *test.period);
    const double n = test.number;
    return std::array{value < n, value <= n, value == n, value != n, value >= n, value > n}[static_cast<int>(
        test.relation)];
}

std::string random_test(std::mt19937& random, int depth) {
    const auto one_of = [&](std::initializer_list<std::string_view> words) {
        return words.begin()[random() % words.size()];
    };
    if (depth > 0 && random() % 3 != 0)
        return fmt::format("{}({} {} {})", one_of({"", "!"}), random_test(random, depth - 1),
                           one_of({"&&", "||"}), random_test(random, depth - 1));
    const std::string quantity =
        fmt::format("{}{}", one_of({"score", "moves", "seconds", "got(apple)", "entered(exit)"}),
                    one_of({"", "", " % 2", " % 1.5"}));
    const std::string_view sign = one_of({"<", "<=", "==", "!=", ">=", ">"});
    const std::string_view number = one_of({"-1", "0", "0.5", "1", "need", "2.5", "3"});
    return random() % 2 == 0 ? fmt::format("({} {} {})", quantity, sign, number)
                             : fmt::format("({} {} {})", number, sign, quantity);
}

TEST(PlainWords, TheLogicThatIsPutIntoWordsAgreesWithTheFormula) {
    const Level level = level_with_nouns();
    std::mt19937 random(1);
    for (int round = 0; round < 1500; ++round) {
        const std::string text = random_test(random, 2);
        const Formula formula = Formula::of(text, level);
        const Condition condition = condition_of(level, text);
        const Condition contrary = condition_of(level, text, false);
        EXPECT_FALSE(instruction_for(level, text).empty() || clause_for(level, text).empty());
        for (int state = 0; state < 20; ++state) {
            const double count = static_cast<double>(random() % 5);
            Variables now{.counts = &count, .read_count = [](const void* held, CounterUse) {
                              return *static_cast<const double*>(held);
                          }};
            now[Variable::score] = static_cast<double>(random() % 7) - 2;
            now[Variable::moves] = static_cast<double>(random() % 5);
            now[Variable::seconds] = static_cast<double>(random() % 16) / 4;
            ASSERT_EQ(holds_for(condition, now), formula(now) != 0) << text;
            ASSERT_EQ(holds_for(contrary, now), formula(now) == 0) << text;
        }
    }
}

}  // namespace
}  // namespace snakelab
