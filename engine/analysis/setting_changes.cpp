#include "engine/analysis/setting_changes.hpp"

#include <fmt/core.h>
#include <cmath>

#include "engine/base/text.hpp"
#include "engine/level/formula_tree.hpp"
#include "engine/level/parameters.hpp"
#include "engine/level/people.hpp"
#include "engine/level/relevance.hpp"

namespace snakelab {
namespace {

/// Round numbers about 2% apart, from next to `from` as far as `to`.
std::vector<double> round_values(double from, double to, bool whole) {
    const double smallest = std::max(std::abs(from), std::abs(to)) / 50;
    const Range range{std::min(from, to), std::max(from, to)};
    std::vector<double> values;
    for (double value = from; value != to;) {
        const double fine = round_step(std::max(std::abs(value), smallest) / 70);
        const double step = whole ? std::max(fine, 1.0) : fine;
        const double next = std::round(value / step + (to > from ? 0.6 : -0.6)) * step;
        // Through text, since 3 × 0.1 is not 0.3.
        const double round = parse_number(fmt::format("{:.9g}", next)).value_or(to);
        value = round == value ? to : std::clamp(round, range.min, range.max);
        values.push_back(value);
    }
    return values;
}

/// Whether the number is one side of a remainder or of a test for equality, which a fraction would never
/// meet.
bool must_be_exact(const std::string& formula, const FormulaNode& number) {
    using Operation = FormulaNode::Operation;
    const FormulaTree tree = parse_formula(formula).value();
    const auto is_it = [&](int position) {
        return tree[position].length > 0 && tree[position].first == number.first;
    };
    return std::ranges::any_of(tree, [&](const FormulaNode& node) {
        return (node.operation == Operation::remainder || node.operation == Operation::equal ||
                node.operation == Operation::not_equal) &&
               (is_it(node.operands[0]) || is_it(node.operands[1]));
    });
}

class SettingChanges {
public:
    explicit SettingChanges(const Variant& unchanged) : unchanged_(unchanged) {}

    std::vector<Series> all;

    /// The setting's new value, and the change in words.
    using Assignment = std::pair<Value, std::string>;

    void add(const Setting& setting, const std::vector<double>& numbers,
             const std::function<Assignment(double)>& assignment_for) {
        all.push_back(
            {setting.name(), static_cast<int>(numbers.size()), [=, unchanged = unchanged_](int step) {
                 const auto [value, words] = assignment_for(numbers[step - 1]);
                 Variant variant{words, unchanged.level, unchanged.comments};
                 const bool set = setting.set(variant.level, value).has_value();
                 return set ? std::optional(variant) : std::nullopt;
             }});
    }

    void add_values(const Setting& setting, const std::string& was, const std::vector<double>& numbers) {
        add(setting, numbers, [setting, was](double number) {
            const std::string text = number_text(number);
            return Assignment(setting.field().type == FieldType::formula ? Value(text) : Value(number),
                              set_to(setting, text, was));
        });
    }

    void add_number(const Setting& setting, double now) {
        const Field& field = setting.field();
        const bool is_parameter = setting.name().starts_with("params.");
        // What is off stays off: five more keys would make another level of it.
        if (now == 0 && !is_parameter) return;
        Range range = setting.usual(unchanged_.level);
        if (!is_parameter) {
            const double size = std::abs(now);
            range = {std::min(std::max(range.min, 0.0), size / 4), std::max(range.max, 4 * size)};
            if (setting.item()) range.max = std::min(range.max, 8 * size);
            if (now < 0) range = {-range.max, -range.min};
        }
        const bool whole = field.is_whole() || (is_parameter && counts(setting, now));
        for (double end : {range.min, range.max}) {
            end = std::clamp(whole ? std::ceil(end) : end, field.limits.min, field.limits.max);
            add_values(setting, number_text(now), round_values(now, end, whole));
        }
    }

    void add_formula(const Setting& setting, const std::string& text) {
        constexpr std::size_t most_numbers = 4;
        const std::vector<FormulaNode> numbers = numbers_in(text);
        for (const FormulaNode& node : std::span(numbers).first(std::min(numbers.size(), most_numbers))) {
            const double now = node.number;
            const bool whole = now == std::floor(now) && (!is_measure(setting) || must_be_exact(text, node));
            for (const double end : {whole ? std::ceil(now / 10) : now / 10, 8 * now})
                add(setting, round_values(now, end, whole), [setting, text, node](double number) {
                    const std::string formula =
                        std::string(text).replace(node.first, node.length, number_text(number));
                    return Assignment(formula, fmt::format("change {} to {} in {}: {}", node.written(text),
                                                           number_text(number), setting.name(), formula));
                });
        }
    }

    void add_choices(const Setting& setting) {
        const auto now = std::get<std::string>(setting.get(unchanged_.level));
        // A rival must stay one that a batch can play, and that plays for the food.
        constexpr std::array<std::string_view, 3> no_rivals{"human", "cycle", "filler"};
        for (const std::string_view choice : setting.field().choices)
            if (now != "human" && std::ranges::count(no_rivals, choice) == 0)
                add(setting, {0},
                    [=](double) { return Assignment(std::string(choice), set_to(setting, choice, now)); });
    }

    void add_removal(int rival) {
        all.push_back({rival_table(rival), 1, [rival, unchanged = unchanged_](int) {
                           Variant variant = unchanged;
                           variant.change = "remove " + snake_name(variant.level, rival + 1);
                           variant.level.rivals.erase(variant.level.rivals.begin() + rival);
                           remove_comments(variant.comments, "rival", rival);
                           return std::optional(variant);
                       }});
    }

private:
    /// Whether its formula gives a speed, a rate or a time, where a fraction makes sense.
    static bool is_measure(const Setting& setting) {
        return setting.field().fractional || setting.name() == "speed.tick_ms";
    }

    /// Whether a parameter is a whole number that only counts things.
    bool counts(const Setting& parameter, double now) const {
        const Level& level = unchanged_.level;
        return now == std::floor(now) && std::ranges::none_of(formulas_of(level), [&](const auto& formula) {
                   return is_measure(formula.first) &&
                          std::ranges::count(parameters_in(level, formula.second),
                                             parameter.owner()->position) > 0;
               });
    }

    static std::string set_to(const Setting& setting, std::string_view value, std::string_view was) {
        return fmt::format("set {} to {} (from {})", setting.name(), value, was);
    }

    const Variant& unchanged_;
};

}  // namespace

std::vector<Series> setting_changes(const Trial& origin, bool harder) {
    const Level& level = origin.variant.level;
    std::vector<Setting> settings = Setting::all(level);
    std::ranges::stable_sort(settings, {}, [](const Setting& setting) {
        constexpr std::array<std::string_view, 3> first{"params.", "speed.start", "goal."};
        return std::ranges::find_if(first, [&](auto start) { return setting.name().starts_with(start); }) -
               first.begin();
    });

    SettingChanges changes(origin.variant);
    for (const Setting& setting : settings) {
        const std::string& name = setting.name();
        const Value value = setting.get(level);
        const std::optional<double> number = setting.number(level);
        const auto* text = std::get_if<std::string>(&value);
        if (name == "board.walls" || (setting.rival() && setting.field().name == "player")) {
            changes.add_choices(setting);
        } else if (name.starts_with("board.") || !why_irrelevant(level, setting).empty()) {
            continue;
        } else if (number && can_vary(level, setting)) {
            changes.add_number(setting, *number);
        } else if (setting.field().takes_formula() && text != nullptr) {
            changes.add_formula(setting, *text);
        } else if (name == "goal.time_limit_ms" && harder && !level.survive_ms) {
            const auto longest =
                static_cast<double>(std::ranges::max(origin.outcomes, {}, &Outcome::time_ms).time_ms);
            changes.add_values(setting, "none", round_values(std::max(longest, 1000.0), 500, true));
        }
    }
    for (int rival = 0; rival < std::ssize(level.rivals); ++rival) changes.add_removal(rival);
    return std::move(changes.all);
}

}  // namespace snakelab
