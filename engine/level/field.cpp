#include "engine/level/field.hpp"

#include <fmt/core.h>

#include <cmath>

#include "engine/base/text.hpp"
#include "engine/level/formula.hpp"
#include "engine/level/look.hpp"

namespace snakelab {
namespace {

using Numbers = std::vector<double>;

std::string_view wanted(FieldType type) {
    switch (type) {
        case FieldType::toggle: return "true or false";
        case FieldType::integer: return "a whole number";
        case FieldType::number: return "a number";
        case FieldType::formula: return "a number, or a formula in quotes";
        case FieldType::choice: return "a word in quotes";
        case FieldType::text:
        case FieldType::paragraph: return "text in quotes";
        case FieldType::colour: return R"(a colour such as "#ff8800" or "orange")";
        case FieldType::cell: return "[x, y]";
        case FieldType::size: return "[width, height]";
        case FieldType::interval: return "[min, max]";
        case FieldType::rect: return "[x0, y0, x1, y1]";
        case FieldType::cells: return "a list of cells, such as [[1, 2], [3, 4]]";
    }
    return {};
}

std::unexpected<Error> wrong_type(const Field& field) {
    return fail(fmt::format("expected {}", wanted(field.type)));
}

Result<Value> checked_number(const Field& field, double number, bool whole) {
    if (!(number >= field.limits.min && number <= field.limits.max))
        return fail(fmt::format("{} is out of range; it must be from {} to {}", number, field.limits.min,
                                field.limits.max));
    if (whole && number != std::floor(number)) return fail(fmt::format("{} is not a whole number", number));
    return number;
}

Result<Value> checked_formula(const Field& field, const Value& value) {
    std::string text;
    if (const auto* flag = std::get_if<bool>(&value))
        text = *flag ? "1" : "0";
    else if (const auto* number = std::get_if<double>(&value))
        text = number_text(*number);
    else if (const auto* typed = std::get_if<std::string>(&value))
        text = *typed;
    else
        return wrong_type(field);
    if (field.optional && trimmed(text).empty()) return std::string();

    Result<Formula> formula = Formula::compile(text);
    if (!formula) return fail(formula.error());
    if (formula->is_constant())
        if (auto in_range = checked_number(field, (*formula)({}), false); !in_range) return in_range;
    return std::string(trimmed(text));
}

Result<Value> checked_word(const Field& field, const std::string& text) {
    std::string word = lowered(trimmed(text));
    if (field.type == FieldType::colour) {
        if (word.empty() || parse_colour(word)) return word;
        return wrong_type(field);
    }
    std::ranges::replace(word, '_', '-');
    if (std::ranges::find(field.choices, word) != field.choices.end()) return word;
    return fail("unknown value " + in_quotes(text) + suggestion(word, field.choices));
}

Result<Value> checked_list(const Field& field, Value value) {
    if (const auto* number = std::get_if<double>(&value);
        number != nullptr && (field.type == FieldType::size || field.type == FieldType::interval))
        value = Numbers(2, *number);
    const auto* list = std::get_if<Numbers>(&value);
    if (list == nullptr) return wrong_type(field);
    const Numbers& n = *list;
    if (field.type == FieldType::cells ? n.size() % 2 != 0
                                       : n.size() != (field.type == FieldType::rect ? 4U : 2U))
        return wrong_type(field);
    if (n.size() / 2 > max_items) return fail(fmt::format("at most {} cells are allowed", max_items));
    for (const double number : n)
        if (auto good = checked_number(field, number, true); !good) return good;
    if (field.type == FieldType::interval && n[0] > n[1]) return fail("min is larger than max");
    if (field.type == FieldType::rect && (n[0] > n[2] || n[1] > n[3]))
        return fail("the top left corner must come first");
    return value;
}

}  // namespace

Result<Value> checked(const Field& field, Value value) {
    if (field.optional && std::holds_alternative<std::monostate>(value))
        return field.type == FieldType::formula || field.type == FieldType::colour ? Value(std::string())
                                                                                   : value;
    const auto* text = std::get_if<std::string>(&value);
    const auto* number = std::get_if<double>(&value);
    switch (field.type) {
        case FieldType::toggle:
            if (!std::holds_alternative<bool>(value)) break;
            return value;
        case FieldType::integer:
        case FieldType::number:
            if (number == nullptr) break;
            return checked_number(field, *number, field.is_whole());
        case FieldType::formula: return checked_formula(field, value);
        case FieldType::choice:
        case FieldType::colour:
            if (text == nullptr) break;
            return checked_word(field, *text);
        case FieldType::text:
        case FieldType::paragraph:
            if (text == nullptr) break;
            if (text->size() > field.limits.max)
                return fail(fmt::format("the text is longer than {} bytes", field.limits.max));
            if (!is_utf8(*text)) return fail("the text is not UTF-8");
            return value;
        default: return checked_list(field, std::move(value));
    }
    return wrong_type(field);
}

Result<Value> parse_value(const Field& field, std::string_view text) {
    text = trimmed(text);
    if (text.size() >= 2 && text.front() == text.back() && (text[0] == '"' || text[0] == '\''))
        text = text.substr(1, text.size() - 2);
    const std::string word = lowered(text);
    if (field.optional && (word.empty() || word == "none")) return checked(field, {});
    switch (field.type) {
        case FieldType::toggle:
            if (word != "true" && word != "false") return wrong_type(field);
            return word == "true";
        case FieldType::formula:
            if (const auto number = parse_number(text)) return checked(field, *number);
            [[fallthrough]];
        case FieldType::choice:
        case FieldType::colour:
        case FieldType::text:
        case FieldType::paragraph: return checked(field, std::string(text));
        default: break;
    }
    std::string bare(text);
    std::erase_if(bare, [](char c) { return c == '[' || c == ']'; });
    Numbers numbers;
    if (!trimmed(bare).empty()) {
        for (const std::string_view piece : split(bare, ',')) {
            const auto number = parse_number(trimmed(piece));
            if (!number) return wrong_type(field);
            numbers.push_back(*number);
        }
    }
    return checked(field, numbers.size() == 1 ? Value(numbers[0]) : Value(numbers));
}

}  // namespace snakelab
