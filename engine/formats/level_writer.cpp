#include <fmt/format.h>

#include "engine/formats/level_file.hpp"
#include "engine/formats/toml.hpp"
#include "engine/level/keys.hpp"
#include "engine/level/text.hpp"

namespace snakelab {
namespace {

std::string list_text(const Field& field, const std::vector<double>& numbers) {
    if (field.type != FieldType::cells) return fmt::format("[{}]", fmt::join(numbers, ", "));
    if (numbers.empty()) return "[]";
    // One cell a line, so that placing an item is a one-line change.
    std::string text = "[\n";
    for (std::size_t i = 0; i < numbers.size(); i += 2)
        text += fmt::format("    [{}, {}],\n", numbers[i], numbers[i + 1]);
    return text + "]";
}

std::string value_text(const Field& field, const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    if (const auto* number = std::get_if<double>(&value)) return number_text(*number);
    if (const auto* numbers = std::get_if<std::vector<double>>(&value)) return list_text(field, *numbers);
    const auto& text = std::get<std::string>(value);
    if (field.type == FieldType::formula)
        if (const auto number = parse_number(text); number && number_text(*number) == text) return text;
    return toml_paragraph(text);
}

class Writer {
public:
    explicit Writer(Comments comments) : comments_(std::move(comments)) {}

    std::string write(const Level& level, bool with_map) {
        line("format", fmt::format("format = {}", level_format));
        level_table(level, "");
        if (level.items.empty()) line("item", "item = []");
        level_table(level, "board");
        if (with_map) line("board.map", "map = '''\n" + drawing_text(level.map.tiles(), level.start) + "'''");
        for (const char* table : {"snake", "input", "speed"}) level_table(level, table);
        for (const ItemKind& item : level.items)
            list_table(item_key(item.name), "[[item]]", item, item_fields());
        for (int i = 0; const Portal& portal : level.portals)
            list_table(portal_key(i++), "[[portal]]", portal, portal_fields());
        if (level.has_goal() || level.time_limit_ms || comments_.contains("goal")) level_table(level, "goal");

        // Last come those from the end of the file, and any whose key is gone.
        if (!comments_.empty()) text_ += '\n';
        for (const auto& [key, comment] : comments_) {
            for (const std::string& above : comment.above) text_ += above + '\n';
            if (!comment.beside.empty()) text_ += comment.beside + '\n';
        }
        return std::move(text_);
    }

private:
    void line(const std::string& key, std::string_view content) {
        const auto taken = comments_.extract(key);
        const Comment comment = taken ? taken.mapped() : Comment{};
        for (const std::string& above : comment.above) text_ += above + '\n';
        text_ += content;
        text_ += comment.beside.empty() ? "\n" : "  " + comment.beside + '\n';
    }

    void field_line(const std::string& key, const Field& field, const Value& value, bool wanted) {
        if (std::holds_alternative<std::monostate>(value) || !(wanted || comments_.contains(key))) return;
        line(key,
             fmt::format("{} = {}", field.key.substr(field.key.find('.') + 1), value_text(field, value)));
    }

    void level_table(const Level& level, const std::string& table) {
        if (!table.empty()) {
            text_ += '\n';
            line(table, "[" + table + "]");
        }
        for (const auto& field : level_fields())
            if (table.empty() ? !field.key.contains('.') : field.key.starts_with(table + '.'))
                field_line(std::string(field.key), field, field.get(level), true);
    }

    template <class Owner>
    void list_table(const std::string& key, std::string_view header, const Owner& owner,
                    std::span<const FieldOf<Owner>> fields) {
        text_ += '\n';
        line(key, header);
        for (const auto& field : fields)
            field_line(fmt::format("{}.{}", key, field.key), field, field.get(owner),
                       std::is_same_v<Owner, Portal> || field.get(owner) != field.get(Owner{}));
    }

    Comments comments_;
    std::string text_;
};

}  // namespace

std::string level_text(const Level& level, const Comments& comments) {
    return Writer(comments).write(level, true);
}
std::string settings_text(const Level& level) { return Writer({}).write(level, false); }

}  // namespace snakelab
