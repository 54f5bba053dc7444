#include <fmt/format.h>

#include "engine/base/text.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/formats/toml.hpp"
#include "engine/level/formula.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {
namespace {

std::string list_text(const Field& field, const std::vector<double>& numbers, const ListComments& comments) {
    const bool cells = field.type == FieldType::cells;
    if (!cells && comments == ListComments{}) return fmt::format("[{}]", fmt::join(numbers, ", "));
    // One cell a line, so that placing an item is a one-line change.
    std::vector<std::string> entries;
    for (std::size_t i = 0; i < numbers.size(); i += cells ? 2 : 1)
        entries.push_back(cells ? entry_text({static_cast<int>(numbers[i]), static_cast<int>(numbers[i + 1])})
                                : number_text(numbers[i]));
    return commented_list(entries, comments, !cells);
}

std::string paths_text(const std::vector<std::vector<double>>& paths, const ListComments& comments) {
    std::vector<std::string> entries;
    for (const std::vector<double>& path : paths) {
        std::vector<std::string> cells;
        for (std::size_t i = 0; i < path.size(); i += 2)
            cells.push_back(fmt::format("[{}, {}]", path[i], path[i + 1]));
        entries.push_back(fmt::format("[{}]", fmt::join(cells, ", ")));
    }
    return commented_list(entries, comments);
}

std::string parameter_text(const Parameter& parameter) {
    if (!parameter.min && !parameter.max) return number_text(parameter.value);
    std::string text = "{ value = " + number_text(parameter.value);
    if (parameter.min) text += ", min = " + number_text(*parameter.min);
    if (parameter.max) text += ", max = " + number_text(*parameter.max);
    return text + " }";
}

/// The oldest that can hold the level, so that more people can open it.
int format_for(const Level& level) {
    const Level plain{.parameters = level.parameters,
                      .map = level.map,
                      .portals = level.portals,
                      .tile_kinds = std::vector<TileKind>(level.tile_kinds.size()),
                      .rivals = level.rivals,
                      .items = std::vector<ItemKind>(level.items.size())};
    int format = level.parameters.empty() && level.tile_kinds.empty() && level.rivals.empty() ? 1 : 2;
    if (std::ranges::any_of(level.items, [](const ItemKind& item) { return item.shape > Shape::ring; }))
        format = 2;
    for (const Setting& setting : Setting::all(level))
        if (setting.field().format > format && setting.get(level) != setting.get(plain))
            format = setting.field().format;
    if (format > 1) return format;
    for (const auto& [setting, text] : formulas_of(level))
        if (const Formula formula = Formula::of(text, level);
            setting.field().type == FieldType::condition || formula.uses(Variable::moves) ||
            formula.uses(Variable::rivals) || formula.uses(Variable::rival_score) ||
            !formula.counters().empty())
            return 2;
    return 1;
}

std::string value_text(const Field& field, const Value& value, const ListComments& comments) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* number = std::get_if<double>(&value)) return number_text(*number);
    if (const auto* numbers = std::get_if<std::vector<double>>(&value))
        return list_text(field, *numbers, comments);
    if (const auto* paths = std::get_if<std::vector<std::vector<double>>>(&value))
        return paths_text(*paths, comments);
    const auto& text = std::get<std::string>(value);
    if (field.type == FieldType::headings) {
        std::vector<std::string> words;
        for (const std::string_view word : split(text, ','))
            if (!word.empty()) words.push_back(toml_string(trimmed(word)));
        return comments == ListComments{} ? fmt::format("[{}]", fmt::join(words, ", "))
                                          : commented_list(words, comments);
    }
    if (field.type == FieldType::formula)
        if (const auto number = parse_number(text); number && number_text(*number) == text) return text;
    return toml_paragraph(text);
}

class Writer {
public:
    explicit Writer(Comments comments) : comments_(std::move(comments)) {}

    std::string write(const Level& level, bool with_map) {
        line(SettingPath::of("format"), fmt::format("format = {}", format_for(level)));
        level_table(level, "");
        if (level.items.empty()) line(SettingPath::of("item"), "item = []");
        parameters(level);
        level_table(level, "board");
        if (with_map)
            line({"board", "map"},
                 "map = '''\n" + drawing_text(level.map.tiles(), level.start, level.letters()) + "'''");
        for (const char* table : {"snake", "input", "speed"}) level_table(level, table);
        list_tables("tile", level.tile_kinds, tile_fields());
        list_tables("item", level.items, item_fields());
        list_tables("portal", level.portals, portal_fields());
        list_tables("rival", level.rivals, rival_fields());
        const auto sets_goal = [&](const FieldOf<Level>& field) {
            return field.name.starts_with("goal.") && field.get(level) != field.get(plain_);
        };
        if (std::ranges::any_of(level_fields(), sets_goal) || comments_.contains({"goal"}))
            level_table(level, "goal");

        // Last come those from the end of the file, and any whose setting is gone.
        if (!comments_.empty()) text_ += '\n';
        for (const auto& [path, comment] : comments_) text_ += comment_lines(comment);
        return std::move(text_);
    }

private:
    Comment take(const SettingPath& path) {
        auto taken = comments_.extract(path);
        return taken ? std::move(taken.mapped()) : Comment{};
    }

    void line(const SettingPath& path, std::string_view content) { text_ += commented(content, take(path)); }

    /// A setting that is not `wanted` is written only for the sake of its comments.
    void field_line(const SettingPath& path, const Field& field, const Value& value, bool wanted) {
        if (std::holds_alternative<std::monostate>(value) || !(wanted || comments_.contains(path))) return;
        const Comment comment = take(path);
        const std::string text = value_text(field, value, comment.list);
        if (wanted || text != "[]" || !comment.above.empty() || !comment.beside.empty())
            text_ += commented(fmt::format("{} = {}", path.setting, text), comment);
    }

    void level_table(const Level& level, const std::string& table) {
        if (!table.empty()) {
            text_ += '\n';
            line({table}, "[" + table + "]");
        }
        for (const auto& field : level_fields())
            if (const SettingPath path = SettingPath::of(field.name); path.table == table)
                field_line(path, field, field.get(level),
                           field.format == 1 || field.get(level) != field.get(plain_));
    }

    void parameters(const Level& level) {
        if (level.parameters.empty() && !comments_.contains({"params"})) return;
        text_ += '\n';
        line({"params"}, "[params]");
        for (int i = 0; const Parameter& parameter : level.parameters)
            line({"params", "value", i++}, parameter.name + " = " + parameter_text(parameter));
    }

    template <class Owner>
    void list_tables(const std::string& table, const std::vector<Owner>& owners,
                     std::span<const FieldOf<Owner>> fields) {
        constexpr bool in_full = std::is_same_v<Owner, Portal> || std::is_same_v<Owner, Rival>;
        for (int i = 0; i < std::ssize(owners); ++i) {
            text_ += '\n';
            line({table, "", i}, "[[" + table + "]]");
            for (const auto& field : fields)
                field_line({table, std::string(field.name), i}, field, field.get(owners[i]),
                           (in_full && !field.optional) || field.get(owners[i]) != field.get(Owner{}));
        }
    }

    const Level plain_{.map = Map(min_side, min_side)};
    Comments comments_;
    std::string text_;
};

}  // namespace

std::string level_text(const Level& level, const Comments& comments) {
    return Writer(comments).write(level, true);
}
std::string settings_text(const Level& level) { return Writer({}).write(level, false); }

}  // namespace snakelab
