#include "engine/level/formula.hpp"

#include <fmt/core.h>
#include <muParser.h>

#include <algorithm>
#include <cmath>

#include "engine/level/portable_math.hpp"
#include "engine/level/text.hpp"

namespace snakelab {
namespace {

constexpr std::array<FormulaWord, variable_count> variable_words{{
    {"length", "cells in the snake, without growth still to come"},
    {"score", "points so far"},
    {"speed", "the start speed, as items have changed it"},
    {"eaten", "pickups that grew the snake"},
    {"seconds", "game time, with fractions"},
    {"free", "empty cells in the snake's region"},
}};

constexpr std::array<FormulaWord, 10> function_words{{
    {"floor(x)", "round down"},
    {"ceil(x)", "round up"},
    {"round(x)", "round to the nearest whole number"},
    {"abs(x)", "x without its sign"},
    {"min(a, b, ...)", "the smallest"},
    {"max(a, b, ...)", "the largest"},
    {"clamp(x, low, high)", "x, held between low and high"},
    {"sqrt(x)", "square root"},
    {"log(x)", "natural logarithm"},
    {"exp(x)", "e to the power x"},
}};

constexpr std::array<FormulaWord, 5> operator_words{{
    {"+ - * /", "arithmetic"},
    {"% ^", "remainder, power"},
    {"< <= == != >= >", "1 if true, 0 if false"},
    {"&& || !", "and, or, not"},
    {"test ? a : b", "a if the test is true, else b"},
}};

double truth(bool value) { return value ? 1 : 0; }

double floored_remainder(double a, double b) {
    const double rest = std::fmod(a, b);
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

// The built-in operators include assignment and the maths library's pow, so all are defined here.
void define_operators(mu::Parser& parser) {
    parser.EnableBuiltInOprt(false);
    const auto define = [&](const char* name, int precedence, double (*apply)(double, double)) {
        parser.DefineOprt(name, apply, precedence, precedence == mu::prPOW ? mu::oaRIGHT : mu::oaLEFT);
    };
    define("||", mu::prLOR, [](double a, double b) { return truth(a != 0 || b != 0); });
    define("&&", mu::prLAND, [](double a, double b) { return truth(a != 0 && b != 0); });
    define("==", mu::prCMP, [](double a, double b) { return truth(a == b); });
    define("!=", mu::prCMP, [](double a, double b) { return truth(a != b); });
    define("<", mu::prCMP, [](double a, double b) { return truth(a < b); });
    define("<=", mu::prCMP, [](double a, double b) { return truth(a <= b); });
    define(">", mu::prCMP, [](double a, double b) { return truth(a > b); });
    define(">=", mu::prCMP, [](double a, double b) { return truth(a >= b); });
    define("+", mu::prADD_SUB, [](double a, double b) { return a + b; });
    define("-", mu::prADD_SUB, [](double a, double b) { return a - b; });
    define("*", mu::prMUL_DIV, [](double a, double b) { return a * b; });
    define("/", mu::prMUL_DIV, [](double a, double b) { return a / b; });
    define("%", mu::prMUL_DIV, floored_remainder);
    define("^", mu::prPOW, portable::pow);
    parser.DefineInfixOprt("!", +[](double x) { return truth(x == 0); });
}

void define_functions(mu::Parser& parser) {
    parser.ClearFun();
    parser.ClearConst();
    parser.DefineConst("true", 1);
    parser.DefineConst("false", 0);
    parser.DefineFun("floor", +[](double x) { return std::floor(x); });
    parser.DefineFun("ceil", +[](double x) { return std::ceil(x); });
    parser.DefineFun("round", +[](double x) { return std::round(x); });
    parser.DefineFun("abs", +[](double x) { return std::abs(x); });
    parser.DefineFun("min", +[](const double* x, int n) { return *std::min_element(x, x + n); });
    parser.DefineFun("max", +[](const double* x, int n) { return *std::max_element(x, x + n); });
    parser.DefineFun("clamp", +[](double x, double lo, double hi) { return std::min(std::max(x, lo), hi); });
    parser.DefineFun("sqrt", +[](double x) { return std::sqrt(x); });
    parser.DefineFun("log", portable::log);
    parser.DefineFun("exp", portable::exp);
}

std::string unknown_word(std::string_view rest) {
    if (rest.starts_with('=')) return "a formula cannot assign; write == to compare";
    const std::string_view word = rest.substr(0, rest.find_first_not_of("abcdefghijklmnopqrstuvwxyz_"));
    if (word.empty()) return "cannot read " + in_quotes(rest);
    std::vector<std::string_view> known;
    known.reserve(variable_words.size() + function_words.size());
    for (const FormulaWord& variable : variable_words) known.push_back(variable.name);
    for (const FormulaWord& function : function_words) {
        known.push_back(function.name.substr(0, function.name.find('(')));
        if (known.back() == word)
            return fmt::format("write {} with its bracket right after the name", function.name);
    }
    return "unknown name " + in_quotes(word) + suggestion(word, known);
}

constexpr std::string_view stray_comma = "a comma outside a function; write decimals with a point, as in 2.5";

Error explain(const mu::ParserError& error, std::string_view text) {
    const int end = static_cast<int>(text.size());
    const int at = error.GetPos() < 0 ? end : std::min(error.GetPos(), end);
    const auto here = [&](std::string cause) { return Error{.cause = std::move(cause), .column = at + 1}; };
    switch (error.GetCode()) {
        case mu::ecUNASSIGNABLE_TOKEN: return here(unknown_word(text.substr(at)));
        case mu::ecUNEXPECTED_EOF: return here("the formula ends too soon");
        case mu::ecMISSING_PARENS: return here("a closing bracket is missing");
        case mu::ecMISSING_ELSE_CLAUSE: return here("a ? needs a : after it");
        case mu::ecTOO_MANY_PARAMS: return here("too many values for " + error.GetToken());
        case mu::ecTOO_FEW_PARAMS: return here("too few values for " + error.GetToken());
        case mu::ecUNEXPECTED_ARG:
        case mu::ecUNEXPECTED_ARG_SEP: return here(std::string(stray_comma));
        default: break;
    }
    if (error.GetToken().empty()) return here("this is not a complete formula");
    return here(in_quotes(trimmed(error.GetToken())) + " does not belong here");
}

int outer_comma(std::string_view text) {
    int depth = 0;
    for (int at = 0; at < std::ssize(text); ++at) {
        depth += (text[at] == '(' ? 1 : 0) - (text[at] == ')' ? 1 : 0);
        if (text[at] == ',' && depth == 0) return at;
    }
    return 0;
}

}  // namespace

std::span<const FormulaWord> formula_variables() { return variable_words; }
std::span<const FormulaWord> formula_functions() { return function_words; }
std::span<const FormulaWord> formula_operators() { return operator_words; }

struct Formula::Program {
    mu::Parser parser;
    Variables inputs;
};

Formula::Formula(double constant) : result_(constant) {}
Formula::Formula(Formula&&) noexcept = default;
Formula& Formula::operator=(Formula&&) noexcept = default;
Formula::~Formula() = default;

Result<Formula> Formula::compile(std::string_view text) {
    if (text.size() > max_formula_length)
        return fail(fmt::format("a formula may have at most {} characters", max_formula_length));
    if (trimmed(text).empty()) return fail("the formula is empty", 0, 1);
    if (const auto number = parse_number(trimmed(text))) return Formula(*number);

    std::string source = lowered(text);
    for (int column = 1; char& c : source) {
        if (c == '\n' || c == '\r' || c == '\t') c = ' ';
        if (c < ' ' || c > '~' || c == '"')
            return fail("cannot read " + in_quotes(text.substr(column - 1)), 0, column);
        ++column;
    }

    Formula formula;
    formula.program_ = std::make_unique<Program>();
    auto& [parser, inputs] = *formula.program_;
    try {
        parser.EnableOptimizer(false);  // It folds `0.5 && 1` to false.
        define_operators(parser);
        define_functions(parser);
        for (int i = 0; i < variable_count; ++i)
            parser.DefineVar(std::string(variable_words[i].name), &inputs.values[i]);
        parser.SetExpr(source);
        formula.result_ = parser.Eval();
        if (parser.GetNumResults() != 1) return fail(std::string(stray_comma), 0, outer_comma(source) + 1);
        for (const auto& [name, address] : parser.GetUsedVar())
            formula.used_ |= 1U << (address - inputs.values.data());
        parser.Eval();  // GetUsedVar drops the byte code, and building it again in a tick would allocate.
    } catch (const mu::ParserError& error) {
        return fail(explain(error, source));
    }
    return formula;
}

double Formula::evaluate(const Variables& variables) {
    for (int i = 0; i < variable_count; ++i) {
        if (uses(static_cast<Variable>(i)) && program_->inputs.values[i] != variables.values[i]) {
            program_->inputs = variables;
            return result_ = program_->parser.Eval();
        }
    }
    return result_;
}

}  // namespace snakelab
