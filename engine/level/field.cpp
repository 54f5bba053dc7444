#include "engine/level/field.hpp"

#include <fmt/core.h>

#include <cmath>

#include "engine/base/text.hpp"
#include "engine/level/formula.hpp"
#include "engine/level/formula_tree.hpp"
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
        case FieldType::condition: return "true, false, or a formula in quotes";
        case FieldType::headings: return R"(a list of headings, such as ["up", "left"])";
        case FieldType::paths: return "a list of paths, each a list of cells, such as [[[1, 2], [5, 2]]]";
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

    if (const Result<FormulaTree> tree = parse_formula(text); !tree) return fail(tree.error());
    if (const Result<Formula> formula = Formula::compile(text); formula && formula->is_constant()) {
        if (field.type == FieldType::condition) return (*formula)({}) != 0;
        if (auto in_range = checked_number(field, (*formula)({}), false); !in_range) return in_range;
    }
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

Result<Value> checked_headings(const Field& field, const std::string& text) {
    Sides sides = 0;
    for (const std::string_view word : split(text, ',')) {
        if (trimmed(word).empty()) continue;
        const auto* found = std::ranges::find(heading_names, lowered(trimmed(word)));
        if (found == heading_names.end())
            return fail("unknown heading " + in_quotes(trimmed(word)) +
                        suggestion(trimmed(word), field.choices));
        sides |= 1U << (found - heading_names.begin());
    }
    return sides_text(sides);
}

Result<Value> checked_paths(const Field& field, const Value& value) {
    const auto* paths = std::get_if<std::vector<Numbers>>(&value);
    if (paths == nullptr) return wrong_type(field);
    if (paths->size() > max_paths) return fail(fmt::format("at most {} paths are allowed", max_paths));
    for (int number = 1; const Numbers& n : *paths) {
        if (n.empty() || n.size() % 2 != 0) return wrong_type(field);
        if (n.size() / 2 > max_items) return fail(fmt::format("a path may have at most {} cells", max_items));
        for (const double coordinate : n)
            if (auto good = checked_number(field, coordinate, true); !good) return good;
        for (std::size_t i = 2; i < n.size(); i += 2)
            if (n[i] != n[i - 2] && n[i + 1] != n[i - 1])
                return fail(fmt::format(
                    "path {} goes from [{}, {}] to [{}, {}], which is not along a row or a column", number,
                    n[i - 2], n[i - 1], n[i], n[i + 1]));
        ++number;
    }
    return value;
}

/// With or without brackets.
std::optional<Numbers> parse_numbers(std::string_view text) {
    std::string bare(text);
    std::erase_if(bare, [](char c) { return c == '[' || c == ']'; });
    Numbers numbers;
    if (trimmed(bare).empty()) return numbers;
    for (const std::string_view piece : split(bare, ',')) {
        const auto number = parse_number(trimmed(piece));
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    return numbers;
}

/// A path ends where two brackets close.
Result<Value> parse_paths(const Field& field, std::string_view text) {
    std::string tight(text);
    std::erase(tight, ' ');
    std::vector<Numbers> paths;
    for (std::string_view rest = tight; !rest.empty();) {
        const std::size_t end = std::min(rest.find("]],"), rest.size());
        const std::optional<Numbers> path = parse_numbers(rest.substr(0, end));
        if (!path) return wrong_type(field);
        if (!path->empty()) paths.push_back(*path);
        rest.remove_prefix(std::min(end + 3, rest.size()));
    }
    return checked_paths(field, paths);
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
        return field.takes_formula() || field.type == FieldType::colour || field.type == FieldType::text
                   ? Value(std::string())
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
        case FieldType::formula:
        case FieldType::condition: return checked_formula(field, value);
        case FieldType::headings:
            if (text == nullptr) break;
            return checked_headings(field, *text);
        case FieldType::paths: return checked_paths(field, value);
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
        case FieldType::paths: return parse_paths(field, text);
        case FieldType::headings: {
            std::string words = word;
            std::erase_if(words, [](char c) { return std::string_view("[]\"'").contains(c); });
            return checked(field, words);
        }
        case FieldType::condition:
        case FieldType::formula:
            if (const auto number = parse_number(text)) return checked(field, *number);
            [[fallthrough]];
        case FieldType::choice:
        case FieldType::colour:
        case FieldType::text:
        case FieldType::paragraph: return checked(field, std::string(text));
        default: break;
    }
    const std::optional<Numbers> numbers = parse_numbers(text);
    if (!numbers) return wrong_type(field);
    return checked(field, numbers->size() == 1 ? Value(numbers->front()) : Value(*numbers));
}

std::string sides_text(Sides sides) {
    std::string text;
    for (const Heading heading : all_headings)
        if ((sides & bit(heading)) != 0)
            text += fmt::format("{}{}", text.empty() ? "" : ", ", name_of(heading));
    return text;
}

Sides sides_in(std::string_view text) {
    Sides sides = 0;
    for (const Heading heading : all_headings)
        if (text.contains(name_of(heading))) sides |= bit(heading);
    return sides;
}

}  // namespace snakelab
