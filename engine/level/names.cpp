#include "engine/level/names.hpp"

#include <fmt/core.h>

#include <ranges>

#include "engine/base/text.hpp"
#include "engine/level/formula.hpp"
#include "engine/level/rivals.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {
namespace {

/// The nodes of `text` that name `named`, last in the text first.
std::vector<FormulaNode> mentions(const Level& level, const std::string& text, Named named) {
    std::vector<FormulaNode> nodes = parse_formula(text).value_or(FormulaTree{});
    std::erase_if(nodes, [&](const FormulaNode& node) {
        if (node.operation != FormulaNode::Operation::parameter &&
            node.operation != FormulaNode::Operation::counter)
            return true;
        const Result<Named> found = look_up(level, node, text);
        return !found || *found != named;
    });
    std::ranges::reverse(nodes);
    return nodes;
}

bool leaves(const Level& level, const Rival& rival, Named named) {
    return named.type == Named::Type::item && remains_of(level, rival) == named.position;
}

}  // namespace

std::vector<std::string_view> names_of(const Level& level, Named::Type type) {
    const auto names = [](const auto& list) {
        std::vector<std::string_view> found;
        found.reserve(list.size());
        for (const auto& each : list) found.emplace_back(each.name);
        return found;
    };
    return type == Named::Type::parameter ? names(level.parameters)
           : type == Named::Type::item    ? names(level.items)
                                          : names(level.tile_kinds);
}

std::vector<int> positions_called(const Level& level, Named::Type type, std::string_view name) {
    std::vector<int> alike;
    for (int i = 0; const std::string_view known : names_of(level, type)) {
        if (known == name) return {i};
        if (lowered(known) == lowered(name)) alike.push_back(i);
        ++i;
    }
    return alike;
}

Result<Named> look_up(const Level& level, const FormulaNode& node, std::string_view text) {
    using enum Named::Type;
    const Named::Type type = node.operation == FormulaNode::Operation::parameter    ? parameter
                             : counts_tiles(static_cast<Counter>(node.operands[0])) ? tile
                                                                                    : item;
    const std::string name = name_from_formula(node.written(text));
    const std::vector<int> found = positions_called(level, type, name);
    if (found.size() == 1) return Named{type, found[0]};
    if (!found.empty()) return fail(in_quotes(name) + " could be two kinds; write the name in its own case");

    std::vector<std::string_view> known = names_of(level, type);
    if (type != parameter) {
        const bool other_sort = !positions_called(level, type == item ? tile : item, name).empty();
        return fail(fmt::format("there is no {} kind {}{}", type == item ? "item" : "tile", in_quotes(name),
                                !other_sort    ? suggestion(name, known)
                                : type == item ? "; a tile is counted by on and entered"
                                               : "; an item is counted by got, left and since"));
    }
    for (const auto words : {formula_variables(), formula_functions(), formula_counters()})
        for (const FormulaWord& word : words) known.push_back(word.word());
    return fail("unknown name " + in_quotes(lowered(name)) + suggestion(name, known));
}

std::string counter_text(const Level& level, CounterUse use) {
    return fmt::format("{}({})", formula_counters()[static_cast<int>(use.counter)].word(),
                       name_in_formula(counts_tiles(use.counter) ? level.tile_kinds[use.kind].name
                                                                 : level.items[use.kind].name));
}

std::vector<std::string> uses_of(const Level& level, Named named) {
    std::vector<std::string> uses;
    for (const auto& [setting, text] : formulas_of(level))
        if (!mentions(level, text, named).empty()) uses.push_back(setting.name());
    for (int rival = 0; rival < std::ssize(level.rivals); ++rival)
        if (leaves(level, level.rivals[rival], named)) uses.push_back(rival_table(rival) + ".remains");
    return uses;
}

void rename(Level& level, Named named, const std::string& name) {
    for (auto& [setting, text] : formulas_of(level)) {
        const std::vector<FormulaNode> nodes = mentions(level, text, named);
        for (const FormulaNode& node : nodes) text.replace(node.first, node.length, name_in_formula(name));
        if (!nodes.empty()) setting.store(level, text);
    }
    for (Rival& rival : level.rivals)
        if (leaves(level, rival, named)) rival.remains = name;
    (named.type == Named::Type::parameter ? level.parameters[named.position].name
     : named.type == Named::Type::item    ? level.items[named.position].name
                                          : level.tile_kinds[named.position].name) = name;
}

std::string free_name(const Level& level, Named::Type type, const std::string& stem) {
    const bool word = type == Named::Type::parameter;
    std::string name = stem;
    for (int number = 2; !positions_called(level, type, name).empty() || (word && is_reserved_word(name));
         ++number)
        name = fmt::format("{}{}{}", stem, word ? "" : " ", number);
    return name;
}

}  // namespace snakelab
