#include <fmt/core.h>

#include <algorithm>

#include "engine/base/text.hpp"
#include "engine/level/formula.hpp"
#include "engine/level/formula_tree.hpp"

namespace snakelab {
namespace {

using Operation = FormulaNode::Operation;

struct BinaryOperator {
    std::string_view sign;
    Operation operation;
    int precedence;
};

/// A prefix `-` or `!` takes in a power and nothing else: -2^2 is -4.
constexpr int power_precedence = 6;

/// A sign comes before any that is the start of it.
constexpr std::array<BinaryOperator, 14> binary_operators{{
    {"||", Operation::logical_or, 1},
    {"&&", Operation::logical_and, 2},
    {"<=", Operation::less_or_equal, 3},
    {">=", Operation::greater_or_equal, 3},
    {"==", Operation::equal, 3},
    {"!=", Operation::not_equal, 3},
    {"<", Operation::less, 3},
    {">", Operation::greater, 3},
    {"+", Operation::add, 4},
    {"-", Operation::subtract, 4},
    {"*", Operation::multiply, 5},
    {"/", Operation::divide, 5},
    {"%", Operation::remainder, 5},
    {"^", Operation::power, power_precedence},
}};

struct Function {
    std::string_view name;
    Operation operation;
    std::size_t least = 1;
    std::size_t most = 1;
};

constexpr std::array<Function, 10> functions{{
    {"floor", Operation::floor},
    {"ceil", Operation::ceil},
    {"round", Operation::round},
    {"abs", Operation::abs},
    {"sqrt", Operation::sqrt},
    {"log", Operation::log},
    {"exp", Operation::exp},
    {"min", Operation::min, 1, max_formula_length},
    {"max", Operation::max, 1, max_formula_length},
    {"clamp", Operation::max, 3, 3},
}};

constexpr std::string_view digits = "0123456789";
constexpr std::string_view name_characters = "abcdefghijklmnopqrstuvwxyz_0123456789";

std::optional<std::int16_t> position_in(std::span<const FormulaWord> words, std::string_view word) {
    const auto found = std::ranges::find(words, word, &FormulaWord::word);
    if (found == words.end()) return std::nullopt;
    return static_cast<std::int16_t>(found - words.begin());
}

/// Precedence climbing: each call reads operands joined by operators that bind at least so tightly. After the
/// first error, the rest of the text counts as read, so that every loop ends.
class FormulaParser {
public:
    explicit FormulaParser(std::string_view text) : typed_(text), text_(lowered(text)) {}

    Result<FormulaTree> parse() {
        choice();
        if (!rest().empty()) refuse_next();
        if (error_) return fail(*error_);
        return std::move(tree_);
    }

private:
    using Node = std::int16_t;

    /// From the next character that is not a space.
    std::string_view rest() {
        at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
        return std::string_view(text_).substr(at_);
    }

    bool take(std::string_view sign) {
        if (!rest().starts_with(sign)) return false;
        at_ += sign.size();
        return true;
    }

    Node add(FormulaNode node) {
        tree_.push_back(node);
        return static_cast<Node>(tree_.size() - 1);
    }

    /// Also takes the node's `length` characters.
    Node add_written(FormulaNode node, std::size_t length) {
        node.first = static_cast<std::int16_t>(at_);
        node.length = static_cast<std::int16_t>(length);
        at_ += length;
        return add(node);
    }

    Node refuse(std::string cause) {
        if (!error_) error_ = Error{.cause = std::move(cause), .column = static_cast<int>(at_) + 1};
        at_ = text_.size();
        return 0;
    }

    const BinaryOperator* next_operator() {
        const std::string_view ahead = rest();
        const auto* found = std::ranges::find_if(
            binary_operators, [&](const BinaryOperator& known) { return ahead.starts_with(known.sign); });
        return found == binary_operators.end() ? nullptr : found;
    }

    Node refuse_next() {
        const std::string_view ahead = rest();
        if (ahead.empty()) return refuse("the formula ends too soon");
        if (ahead[0] == ',')
            return refuse("a comma outside a function; write decimals with a point, as in 2.5");
        std::string_view token = ahead.substr(0, ahead.find_first_not_of(name_characters));
        if (const BinaryOperator* known = next_operator()) token = known->sign;
        if (std::string_view("()?:!").contains(ahead[0]) && token.empty()) token = ahead.substr(0, 1);
        if (!token.empty()) return refuse(in_quotes(token) + " does not belong here");
        if (ahead[0] == '=') return refuse("a formula cannot assign; write == to compare");
        return refuse("cannot read " + in_quotes(typed_.substr(at_)));
    }

    void expect(std::string_view sign, const char* missing) {
        if (take(sign)) return;
        if (rest().empty() || rest()[0] == ')')
            refuse(missing);
        else
            refuse_next();
    }

    Node choice() {
        const Node test = operations(1);
        if (!take("?")) return test;
        const Node then = choice();
        expect(":", "a ? needs a : after it");
        const Node otherwise = choice();
        return add({Operation::choose, {test, then, otherwise}});
    }

    Node operations(int least_precedence) {
        Node left = operand();
        for (const BinaryOperator* next = next_operator();
             next != nullptr && next->precedence >= least_precedence; next = next_operator()) {
            take(next->sign);
            // Only powers group from the right.
            const Node right = operations(std::min(next->precedence + 1, power_precedence));
            left = add({next->operation, {left, right}});
        }
        return left;
    }

    Node operand() {
        if (take("+")) return operations(power_precedence);
        if (take("-")) return add({Operation::negate, {operations(power_precedence)}});
        if (!rest().starts_with("!=") && take("!"))
            return add({Operation::logical_not, {operations(power_precedence)}});
        if (take("(")) {
            const Node inner = choice();
            expect(")", "a closing bracket is missing");
            return inner;
        }
        const std::string_view ahead = rest();
        if (ahead.empty()) return refuse_next();
        if (digits.contains(ahead[0]) || ahead[0] == '.') return number();
        return name_characters.contains(ahead[0]) ? name() : refuse_next();
    }

    Node number() {
        const std::string_view ahead = rest();
        std::size_t end = std::min(ahead.find_first_not_of(".0123456789"), ahead.size());
        if (ahead.substr(end).starts_with('e')) {
            const bool has_sign = ahead.substr(end).starts_with("e-") || ahead.substr(end).starts_with("e+");
            end = std::min(ahead.find_first_not_of(digits, end + (has_sign ? 2 : 1)), ahead.size());
        }
        const std::string_view written = ahead.substr(0, end);
        std::optional<double> value = parse_number(written);
        // One that is too small to hold is 0.
        if (const std::size_t power = written.find("e-"); !value && power != std::string_view::npos &&
                                                          !written.ends_with('-') &&
                                                          parse_number(written.substr(0, power)))
            value = 0;
        if (!value) return refuse("cannot read " + in_quotes(written));
        return add_written({.number = *value}, end);
    }

    Node name() {
        const std::string_view word = rest().substr(0, rest().find_first_not_of(name_characters));
        if (const auto* function = std::ranges::find(functions, word, &Function::name);
            function != functions.end())
            return call(*function);
        if (word == "true" || word == "false") {
            take(word);
            return add({.number = word == "true" ? 1.0 : 0.0});
        }
        if (const std::optional<Node> variable = position_in(formula_variables(), word)) {
            take(word);
            return add({Operation::variable, {*variable}});
        }
        // A parameter may have a counter's name, such as `left`: the bracket tells them apart.
        if (const std::optional<Node> which = position_in(formula_counters(), word);
            which && trimmed(rest().substr(word.size())).starts_with('('))
            return counter(*which, word);
        if (trimmed(rest().substr(word.size())).starts_with('(')) {
            std::vector<std::string_view> known;
            for (const auto words : {formula_functions(), formula_counters()})
                for (const FormulaWord& each : words) known.push_back(each.word());
            return refuse("unknown function " + in_quotes(word) + suggestion(word, known));
        }
        return add_written({Operation::parameter}, word.size());
    }

    Node counter(Node which, std::string_view word) {
        take(word);
        take("(");
        const std::string_view ahead = rest();
        std::size_t length = std::min(ahead.find_first_not_of(name_characters), ahead.size());
        if (ahead.starts_with('"') || ahead.starts_with('\'')) {
            for (length = 1; length < ahead.size() && ahead[length] != ahead[0]; ++length)
                length += ahead[length] == '\\' ? 1 : 0;
            if (length >= ahead.size()) return refuse("a closing quote is missing");
            ++length;
        }
        const std::string_view after = trimmed(ahead.substr(length));
        if (length == 0 || !(after.empty() || after.starts_with(')')))
            return refuse(fmt::format(
                "{} needs the name of a kind; one that is not a plain word goes in quotes", word));
        const Node node = add_written({Operation::counter, {which}}, length);
        expect(")", "a closing bracket is missing");
        return node;
    }

    Node call(const Function& function) {
        take(function.name);
        if (!take("(")) return refuse(fmt::format("{} needs its values in brackets after it", function.name));
        std::vector<Node> values;
        if (!rest().starts_with(')')) {
            do values.push_back(choice());
            while (take(","));
        }
        if (rest().starts_with(')') && (values.size() < function.least || values.size() > function.most))
            return refuse(fmt::format("too {} values for {}", values.size() < function.least ? "few" : "many",
                                      function.name));
        expect(")", "a closing bracket is missing");
        if (error_) return 0;
        if (function.most == 1) return add({function.operation, {values[0]}});
        if (function.name == "clamp")
            return add({Operation::min, {add({Operation::max, {values[0], values[1]}}), values[2]}});
        Node result = values[0];
        for (const Node value : std::span(values).subspan(1))
            result = add({function.operation, {result, value}});
        return result;
    }

    std::string_view typed_;
    std::string text_;  ///< In lower case.
    std::size_t at_ = 0;
    FormulaTree tree_;
    std::optional<Error> error_;
};

}  // namespace

Result<FormulaTree> parse_formula(std::string_view text) {
    if (text.size() > max_formula_length)
        return fail(fmt::format("a formula may have at most {} characters", max_formula_length));
    if (trimmed(text).empty()) return fail("the formula is empty", 0, 1);
    return FormulaParser(text).parse();
}

bool is_plain_word(std::string_view text) {
    return !text.empty() && !digits.contains(text[0]) &&
           lowered(text).find_first_not_of(name_characters) == std::string::npos;
}

bool is_reserved_word(std::string_view word) {
    return word == "true" || word == "false" || position_in(formula_variables(), word) ||
           position_in(formula_functions(), word);
}

std::string name_in_formula(std::string_view name) {
    if (is_plain_word(name)) return std::string(name);
    std::string quoted = "'";
    for (const char c : name) quoted += c == '\'' || c == '\\' ? std::string{'\\', c} : std::string{c};
    return quoted + '\'';
}

std::string name_from_formula(std::string_view written) {
    if (written[0] != '"' && written[0] != '\'') return std::string(written);
    std::string name;
    for (std::size_t at = 1; at + 1 < written.size(); ++at) {
        at += written[at] == '\\' ? 1 : 0;
        name += written[at];
    }
    return name;
}

}  // namespace snakelab
