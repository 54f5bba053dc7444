#include "engine/level/parameters.hpp"

#include <cmath>
#include <ranges>
#include <set>

#include "engine/base/text.hpp"

namespace snakelab {
namespace {

/// A short plain word for a setting: "tick", "goal", or its kind's name.
std::string subject_of(const Level& level, const Setting& setting) {
    const std::optional<Named> owner = setting.owner();
    const std::string_view name = setting.field().name;
    if (!owner)
        return name == "speed.tick_ms"    ? "tick"
               : name == "goal.when"      ? "goal"
               : name == "goal.lose_when" ? "lose"
                                          : "snake";
    constexpr std::size_t longest_kind = 16;
    std::string word = lowered(names_of(level, owner->type)[owner->position]);
    std::ranges::replace(word, ' ', '_');
    return is_plain_word(word) && word.size() <= longest_kind ? word : std::string(name);
}

bool is_operand_of(const FormulaNode& parent, int at) {
    using enum FormulaNode::Operation;
    const int count = parent.operation < negate   ? 0
                      : parent.operation < add    ? 1
                      : parent.operation < choose ? 2
                                                  : 3;
    return std::ranges::count(std::span(parent.operands).first(count), at) > 0;
}

/// What a number does in its formula.
struct Role {
    std::string word;
    bool must_be_positive = false;
};

Role role_of(const FormulaTree& tree, int at, const Field& field) {
    using enum FormulaNode::Operation;
    const auto parent =
        std::ranges::find_if(tree, [&](const FormulaNode& node) { return is_operand_of(node, at); });
    if (parent == tree.end() || parent->operation < add || parent->operation == choose)
        return {std::string(field.name.substr(field.name.rfind('.') + 1))};
    const bool second = parent->operands[1] == at;
    const FormulaNode& other = tree[parent->operands[second ? 0 : 1]];
    const std::string variable_name(other.operation == variable ? formula_variables()[other.operands[0]].name
                                                                : "");
    switch (parent->operation) {
        case add:
        case subtract: return {second ? "step" : "base"};
        case multiply: return {variable_name.empty() ? "factor" : "per_" + variable_name};
        case divide: return {second ? "divisor" : "scale", true};
        case remainder: return {"period", true};
        case power: return {second ? "power" : "ratio"};
        case min: return {"max"};
        case max: return {"min"};
        default: break;
    }
    if (other.operation == counter)
        return {other.operands[0] == static_cast<int>(Counter::since) ? "seconds" : "count"};
    return {variable_name.empty() ? "limit" : variable_name};
}

}  // namespace

void add_parameter(Level& level) {
    level.parameters.push_back(
        {.name = free_name(level, Named::Type::parameter, "number"), .value = 1, .min = 0, .max = 10});
}

void remove_parameter(Level& level, Comments& comments, int position) {
    const Parameter& parameter = level.parameters[position];
    const std::string value =
        parameter.value < 0 ? "(" + number_text(parameter.value) + ")" : number_text(parameter.value);
    for (auto& [setting, text] : formulas_of(level)) {
        const FormulaTree tree = parse_formula(text).value();
        for (const FormulaNode& node : std::views::reverse(tree))
            if (node.operation == FormulaNode::Operation::parameter &&
                lowered(node.written(text)) == parameter.name)
                text.replace(node.first, node.length, value);
        // A condition that is left with nothing to depend on becomes a plain true or false.
        setting.store(level, checked(setting.field(), text).value_or(text));
    }
    remove_comments(comments, "params", position);
    level.parameters.erase(level.parameters.begin() + position);
}

std::vector<int> parameters_in(const Level& level, const std::string& formula) {
    const FormulaTree tree = parse_formula(formula).value();
    std::set<int> positions;
    for (const FormulaNode& node : tree)
        if (node.operation == FormulaNode::Operation::parameter)
            positions.insert(look_up(level, node, formula)->position);
    return {positions.begin(), positions.end()};
}

std::vector<FormulaNode> numbers_in(const std::string& formula) {
    FormulaTree nodes = parse_formula(formula).value_or(FormulaTree{});
    std::erase_if(nodes, [](const FormulaNode& node) {
        return node.operation != FormulaNode::Operation::number || node.length == 0 || node.number == 0;
    });
    return nodes;
}

Result<> make_parameter(Level& level, const Setting& setting, int which) {
    const Value held = setting.get(level);
    std::string text = std::holds_alternative<std::string>(held) ? std::get<std::string>(held) : "";
    const std::vector<FormulaNode> numbers = numbers_in(text);
    if (which >= std::ssize(numbers)) return fail_at(setting.name(), "its formula has no such number");
    const FormulaNode& number = numbers[which];
    const FormulaTree tree = parse_formula(text).value();
    const auto node = std::ranges::find_if(
        tree, [&](const FormulaNode& each) { return each.length > 0 && each.first == number.first; });
    const Role role = role_of(tree, static_cast<int>(node - tree.begin()), setting.field());
    const Parameter parameter{
        .name = free_name(level, Named::Type::parameter, subject_of(level, setting) + "_" + role.word),
        .value = number.number,
        .min = role.must_be_positive ? round_step(number.number / 10) : 0,
        .max = std::min(round_step(2 * number.number), find_field(parameter_fields(), "max")->limits.max)};
    level.parameters.push_back(parameter);
    setting.store(level, text.replace(number.first, number.length, parameter.name));
    return {};
}

double round_in(Range range, double value) {
    const double step = round_step((range.max - range.min) / 100);
    // Dividing by a whole number gives 0.3 where multiplying would give 0.30000000000000004.
    const double steps = std::round(value / step);
    return std::clamp(step < 1 ? steps / std::round(1 / step) : steps * step, range.min, range.max) + 0.0;
}

}  // namespace snakelab
