#include <gmock/gmock.h>

#include <bit>
#include <cmath>

#include "engine/base/portable_math.hpp"
#include "engine/base/text.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

TEST(Formulas, GiveWhatPeopleExpect) {
    const Variables now{{7, 20, 12.5, 4, 1.5, 90}};
    for (const auto& [text, value] : {std::pair{"length + score * 2", 47.0},
                                      {"floor(3000 / speed)", 240},
                                      {"length % 4", 3},
                                      {"-1 % 4", 3},
                                      {"2 ^ 3 ^ 2", 512},
                                      {"-2 ^ 2", -4},
                                      {"0.5 && 1", 1},
                                      {"!0 + !5", 1},
                                      {"eaten >= 4 ? seconds : free", 1.5},
                                      {"clamp(free, 0, 50)", 50},
                                      {"min(3, 1, 2) + max(1, 2)", 3},
                                      {"ceil(1.2) + round(2.5) + abs(-1) + sqrt(9)", 9},
                                      {"length != 7 || score == 20", 1},
                                      {"Length + 1", 8}}) {
        Result<Formula> formula = Formula::compile(text);
        ASSERT_TRUE(formula) << text << ": " << error_of(formula);
        EXPECT_EQ((*formula)(now), value) << text;
    }
}

TEST(Formulas, AnErrorHasItsPosition) {
    for (const auto& [text, column] :
         {std::pair{"2,5", 2}, {"length = 5", 8}, {"1 + lenght", 5}, {"1 + * 2", 5}, {"", 1}}) {
        const Result<Formula> formula = Formula::compile(text);
        ASSERT_FALSE(formula) << text;
        EXPECT_EQ(formula.error().column, column) << text << ": " << formula.error().cause;
    }
    EXPECT_THAT(error_of(Formula::compile("lenght")), testing::HasSubstr("\"length\""));
    EXPECT_THAT(error_of(Formula::compile(std::string(1001, '1'))), testing::HasSubstr("1000"));
}

TEST(Formulas, PortableMathAgreesWithTheLibrary) {
    for (const double x : {1e-9, 0.3, 1.0, 2.5, 77.0, 600.0}) {
        EXPECT_NEAR(portable::log(x), std::log(x), 1e-13);
        EXPECT_NEAR(portable::exp(x) / std::exp(x), 1, 1e-13);
        EXPECT_NEAR(portable::pow(x, 1.7) / std::pow(x, 1.7), 1, 1e-12);
    }
}

// The file has random formulas, with what version 0.1.0 gave for each under these two sets of variables.
TEST(Formulas, KeepTheirFormat1ValuesToTheLastBit) {
    const std::string file = must(read_file(source_path("tests/engine/formula_values.tsv")));
    const std::array<Variables, 2> inputs{{{{7, 20, 12.5, 4, 1.5, 90}}, {{1, -3, 0.3, 0, 0, 2}}}};
    int lines = 0;
    for (std::string_view rest = file; !rest.empty(); ++lines) {
        const auto columns = split(take_line(rest), '\t');
        const Formula formula = must(Formula::compile(columns[0]));
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            const double expected = std::stod(std::string(columns[i + 1]));
            const double value = formula(inputs[i]);
            EXPECT_TRUE(std::isnan(expected)
                            ? std::isnan(value)
                            : std::bit_cast<std::uint64_t>(value) == std::bit_cast<std::uint64_t>(expected))
                << columns[0];
        }
    }
    EXPECT_EQ(lines, 600);
}

TEST(Formulas, MayNestAsDeeplyAsTheirLengthAllows) {
    EXPECT_EQ(must(Formula::compile(std::string(499, '(') + "7" + std::string(499, ')')))({}), 7);
    EXPECT_EQ(must(Formula::compile(std::string(998, '-') + "7"))({}), 7);
    EXPECT_THAT(error_of(Formula::compile(std::string(1000, '('))), testing::HasSubstr("ends too soon"));
}

}  // namespace
}  // namespace snakelab
