#include "engine/level/completion.hpp"

#include "engine/base/text.hpp"
#include "engine/level/names.hpp"

namespace snakelab {
namespace {

bool continues_word(char letter) { return is_plain_word(std::string{'_', letter}); }

std::size_t start_of_word(std::string_view text, std::size_t at) {
    while (at > 0 && continues_word(text[at - 1])) --at;
    return at;
}

/// A counter whose bracket is still open.
struct OpenCounter {
    Counter counter;
    std::size_t name_starts;
};

std::optional<OpenCounter> open_counter(std::string_view text) {
    const std::span<const FormulaWord> counters = formula_counters();
    std::optional<OpenCounter> open;
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (quote != 0) {
            if (text[at] == quote) quote = 0;
            at += text[at] == '\\' ? 1 : 0;
        } else if (text[at] == '\'' || text[at] == '"') {
            quote = text[at];
        } else if (text[at] == '(' || text[at] == ')') {
            const std::string_view before = trimmed(text.substr(0, at));
            const auto word = std::ranges::find(
                counters, lowered(before.substr(start_of_word(before, before.size()))), &FormulaWord::word);
            open.reset();
            if (text[at] == '(' && word != counters.end())
                open = {static_cast<Counter>(word - counters.begin()), at + 1};
        }
    }
    return open;
}

std::vector<Completion> kinds_for(const Level& level, const std::string& formula, OpenCounter open,
                                  std::size_t cursor) {
    std::string typed = lowered(trimmed(formula.substr(open.name_starts, cursor - open.name_starts)));
    if (typed.starts_with('\'') || typed.starts_with('"')) typed.erase(0, 1);
    // The rest of an earlier name goes too, with the bracket after it.
    const std::size_t close = formula.find_first_of("()", cursor);
    const std::size_t end = close != std::string::npos && formula[close] == ')' &&
                                    formula.find_first_of("<>=&|?,+*/", cursor) > close
                                ? close + 1
                                : cursor;
    const bool tiles = counts_tiles(open.counter);
    std::vector<Completion> list;
    for (const std::string_view name : names_of(level, tiles ? Named::Type::tile : Named::Type::item)) {
        const std::string start = formula.substr(0, open.name_starts) + name_in_formula(name) + ')';
        if (lowered(name).starts_with(typed) && start + formula.substr(end) != formula)
            list.push_back(
                {std::string(name), tiles ? "a tile" : "an item", start + formula.substr(end), start.size()});
    }
    return list;
}

}  // namespace

std::vector<Completion> completions_at(const Level& level, const std::string& formula, std::size_t cursor) {
    if (const std::optional<OpenCounter> open = open_counter(std::string_view(formula).substr(0, cursor)))
        return kinds_for(level, formula, *open, cursor);
    const std::size_t first = start_of_word(formula, cursor);
    const std::string typed = lowered(formula.substr(first, cursor - first));
    if (!is_plain_word(typed)) return {};
    std::size_t end = cursor;
    while (end < formula.size() && continues_word(formula[end])) ++end;

    std::vector<Completion> list;
    const auto offer = [&](FormulaWord word) {
        if (!word.word().starts_with(typed) || word.name == typed) return;
        const bool opens = word.name.contains('(');
        const std::string start = formula.substr(0, first).append(word.word()).append(opens ? "(" : "");
        const bool has_bracket = opens && end < formula.size() && formula[end] == '(';
        list.push_back({std::string(word.name), std::string(word.meaning),
                        start + formula.substr(end + (has_bracket ? 1 : 0)), start.size()});
    };
    for (const Parameter& parameter : level.parameters)
        offer({parameter.name, "a parameter: " + number_text(parameter.value)});
    for (const auto words : {formula_variables(), formula_counters(), formula_functions()})
        for (const FormulaWord& word : words) offer(word);
    return list;
}

}  // namespace snakelab
