#include <fmt/core.h>

#include <cmath>
#include <set>

#include "engine/base/text.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/formats/toml.hpp"
#include "engine/level/settings.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

constexpr std::array<std::string_view, 5> table_names{"board", "snake", "input", "speed", "goal"};

bool append_numbers(const toml::array& list, bool as_pairs, std::vector<double>& numbers) {
    for (const toml::node& element : list) {
        const toml::array* pair = element.as_array();
        if (as_pairs && pair != nullptr && pair->size() == 2 && append_numbers(*pair, false, numbers))
            continue;
        if (as_pairs || !element.is_number()) return false;
        numbers.push_back(element.value_or(1e300));
    }
    return true;
}

/// Anything that is no value at all becomes one that no field accepts.
Value value_of(const toml::node& node, const Field& field) {
    if (const auto* flag = node.as_boolean()) return flag->get();
    if (const auto* text = node.as_string()) return text->get();
    if (const auto* whole = node.as_integer()) return static_cast<double>(whole->get());
    if (const auto* number = node.as_floating_point()) return number->get();
    if (const toml::array* list = node.as_array()) {
        if (field.type == FieldType::headings) {
            std::string words;
            for (const toml::node& word : *list) words += word.value_or(std::string("?")) + ',';
            return words;
        }
        if (field.type == FieldType::paths) {
            // A lone path may go without the brackets of the list.
            std::vector<std::vector<double>> paths(1);
            if (!list->empty() && append_numbers(*list, true, paths[0])) return paths;
            paths.clear();
            for (const toml::node& path : *list)
                if (!path.is_array() || !append_numbers(*path.as_array(), true, paths.emplace_back()))
                    return false;
            return paths;
        }
        std::vector<double> numbers;
        const bool as_pairs =
            field.type == FieldType::cells && !(list->size() == 2 && list->front().is_number());
        if (append_numbers(*list, as_pairs, numbers)) return numbers;
    }
    return std::vector<double>(3);
}

/// A table's entries in the order of the file, with their settings in lower case.
std::vector<std::pair<std::string, const toml::node*>> entries_of(const toml::table& table) {
    std::vector<std::pair<std::string, const toml::node*>> entries;
    for (const auto& [setting, node] : table) entries.emplace_back(lowered(setting.str()), &node);
    std::ranges::stable_sort(entries, {}, [](const auto& entry) { return line_of(*entry.second); });
    return entries;
}

const toml::node* find_entry(const toml::table& table, std::string_view name) {
    for (const auto& [setting, node] : table)
        if (lowered(setting.str()) == name) return &node;
    return nullptr;
}

std::string hint_for_level_setting(const std::string& setting) {
    const std::size_t dot = setting.find('.');
    const std::string_view table = std::string_view(setting).substr(0, dot + 1);
    const std::string_view word = std::string_view(setting).substr(dot + 1);
    std::vector<std::string_view> known;
    if (table.empty())
        known = {"format", "params", "board",  "snake", "input", "speed",
                 "tile",   "item",   "portal", "rival", "goal"};
    if (table == "board.") known = {"map"};
    for (const Field& field : level_fields()) {
        const std::size_t start = field.name.find('.') + 1;
        if (field.name.substr(0, start) == table)
            known.push_back(field.name.substr(start));
        else if (field.name.substr(start) == word)
            return start == 0 ? "; it belongs at the top of the file"
                              : fmt::format("; it belongs under [{}]", field.name.substr(0, start - 1));
    }
    return suggestion(word, known);
}

class Reader {
public:
    Result<LevelFile> read(std::string_view text) {
        const Result<toml::table> root = parse_toml(text);
        if (!root) return fail(root.error());
        Result<> done =
            read_root(*root).and_then([&] { return read_map(); }).and_then([&] { return validate(level_); });
        if (!done) return fail(located(done.error()));
        return LevelFile{.level = std::move(level_), .comments = find_comments(text, lines_)};
    }

private:
    /// The setting or table that `validate` names in an error.
    SettingPath path_of(const std::string& name) const {
        if (const Result<Setting> setting = Setting::find(level_, name)) return setting->path();
        for (int i = 0; i < std::ssize(level_.portals); ++i)
            if (name == portal_table(i)) return {"portal", "", i};
        return name.contains('.') ? SettingPath::of(name) : SettingPath{name};
    }

    /// Gives an error the line of its setting or, failing that, of the table around it.
    Error located(Error error) const {
        if (error.line > 0) return error;
        const SettingPath path = path_of(error.setting);
        auto found = lines_.find(path);
        if (found == lines_.end()) found = lines_.find({path.table, "", path.position});
        error.line = found != lines_.end() ? std::max(found->second.first, 1) : 1;
        return error;
    }

    /// `name` is for messages.
    Result<> claim(const SettingPath& path, const std::string& name, SettingLines lines) {
        if (lines_.contains(path))
            return fail(Error{.cause = "it is given twice", .line = lines.first, .setting = name});
        lines_.emplace(path, std::move(lines));
        return {};
    }

    template <class Owner>
    Result<> read_field(const FieldOf<Owner>& field, Owner& owner, const SettingPath& path,
                        const std::string& name, const toml::node& node) {
        if (Result<> done = field.set(owner, value_of(node, field)); !done) {
            done.error().line = line_of(node);
            return fail(blame(name, done.error()));
        }
        SettingLines lines = lines_of(node);
        // A lone [x, y] is saved as a list of one cell, so its two numbers are no entries.
        if (field.type == FieldType::cells && !lines.entries.empty() && lines.entries[0].empty())
            lines = {lines.first, lines.last};
        return claim(path, name, std::move(lines));
    }

    Result<> read_root(const toml::table& root) {
        if (const toml::node* format = find_entry(root, "format")) {
            const double version = format->is_number() ? format->value_or(1e300) : 0;
            if (version > level_format)
                return fail(
                    fmt::format(
                        "this file has format {}, and this Snakelab reads up to {}; use a newer Snakelab",
                        version, level_format),
                    line_of(*format));
            if (version < 1 || version != std::floor(version))
                return fail("format must be the number 1 or 2", line_of(*format));
        }
        if (find_entry(root, "replay") != nullptr) return fail("this is a replay, not a level", 1);
        for (const auto& [setting, node] : entries_of(root))
            if (auto done = read_top_entry(setting, *node); !done) return done;
        return {};
    }

    Result<> read_top_entry(const std::string& setting, const toml::node& node) {
        if (setting == "format") return claim(SettingPath::of(setting), setting, lines_of(node));
        if (setting == "item") return read_list(setting, node, level_.items, item_fields(), max_item_kinds);
        if (setting == "tile")
            return read_list(setting, node, level_.tile_kinds, tile_fields(), max_tile_kinds);
        if (setting == "rival") return read_list(setting, node, level_.rivals, rival_fields(), max_rivals);
        if (setting == "params") return read_parameters(node);
        if (setting == "portal")
            return read_list(setting, node, level_.portals, portal_fields(), max_portals);
        if (std::ranges::find(table_names, setting) == table_names.end())
            return read_level_setting(setting, node);
        if (!node.is_table())
            return fail(fmt::format("{0} must be a table: write [{0}]", setting), line_of(node));
        if (auto fresh = claim({setting}, setting, lines_of(node)); !fresh) return fresh;
        for (const auto& [inner, value] : entries_of(*node.as_table()))
            if (auto done = read_level_setting(fmt::format("{}.{}", setting, inner), *value); !done)
                return done;
        return {};
    }

    Result<> read_parameters(const toml::node& node) {
        if (!node.is_table()) return fail("params must be a table: write [params]", line_of(node));
        if (auto fresh = claim({"params"}, "params", lines_of(node)); !fresh) return fresh;
        if (node.as_table()->size() > max_parameters)
            return fail(fmt::format("a level may have at most {} parameters", max_parameters), line_of(node));
        for (const auto& [name, value] : entries_of(*node.as_table())) {
            lines_.emplace(SettingPath{"params", "value", static_cast<int>(level_.parameters.size())},
                           lines_of(*value));
            if (Result<> done = read_parameter(level_.parameters.emplace_back(name), *value); !done)
                return fail(Error{.cause = done.error().cause,
                                  .line = line_of(*value),
                                  .setting = "params." + name.substr(0, 40)});
        }
        return {};
    }

    static Result<> read_parameter(Parameter& parameter, const toml::node& node) {
        const auto read = [&](const FieldOf<Parameter>& field, const toml::node& number) -> Result<> {
            if (number.is_string())
                return fail(
                    "a parameter is a number, not a formula, so that no formula can depend on itself");
            return field.set(parameter, value_of(number, field));
        };
        if (!node.is_table()) return read(*find_field(parameter_fields(), "value"), node);
        constexpr std::array<std::string_view, 3> known{"value", "min", "max"};
        for (const auto& [name, number] : entries_of(*node.as_table())) {
            if (std::ranges::count(known, name) == 0)
                return fail("unknown key " + in_quotes(name) + suggestion(name, known));
            if (auto done = read(*find_field(parameter_fields(), name), *number); !done) return done;
        }
        if (find_entry(*node.as_table(), "value") == nullptr) return fail("it has no \"value\"");
        return {};
    }

    Result<> read_level_setting(const std::string& setting, const toml::node& node) {
        if (setting == "board.map") {
            map_ = &node;
            return claim(SettingPath::of(setting), setting, lines_of(node));
        }
        if (const auto* field = find_field(level_fields(), setting))
            return read_field(*field, level_, SettingPath::of(setting), setting, node);
        return fail("unknown key " + in_quotes(setting) + hint_for_level_setting(setting), line_of(node));
    }

    template <class Owner>
    Result<> read_list(const std::string& name, const toml::node& node, std::vector<Owner>& owners,
                       std::span<const FieldOf<Owner>> fields, std::size_t most) {
        const toml::array* list = node.as_array();
        if (list == nullptr || !(list->empty() || list->is_array_of_tables()))
            return fail(fmt::format("write each {0} under [[{0}]], with two brackets", name), line_of(node));
        if (list->size() > most)
            return fail(fmt::format("a level may have at most {} [[{}]] tables", most, name),
                        line_of((*list)[most]));
        if (lists_.contains(name)) return fail(name + " is given twice, in different case", line_of(node));
        lists_.insert(name);
        owners.clear();
        if (list->empty()) return claim(SettingPath::of(name), name, {line_of(node), lines_of(node).last});
        for (const toml::node& element : *list) {
            const Result<std::string> table = table_name(*element.as_table(), owners);
            if (!table) return fail(table.error().cause, line_of(element));
            const SettingPath path{name, "", static_cast<int>(owners.size())};
            lines_.emplace(path, lines_of(element));
            if (auto done = read_entries(path, *table, *element.as_table(), owners.emplace_back(), fields);
                !done)
                return done;
            for (const std::string_view setting : required_settings(owners.back()))
                if (find_entry(*element.as_table(), setting) == nullptr)
                    return fail(fmt::format("this {} has no \"{}\"", name, setting), line_of(element));
        }
        return {};
    }

    template <class Owner>
    Result<> read_entries(const SettingPath& path, const std::string& table_name, const toml::table& table,
                          Owner& owner, std::span<const FieldOf<Owner>> fields) {
        for (const auto& [setting, node] : entries_of(table)) {
            const auto* field = find_field(fields, setting);
            if (field == nullptr) {
                std::vector<std::string_view> known(fields.size());
                std::ranges::transform(fields, known.begin(), &Field::name);
                return fail("unknown key " + in_quotes(setting) + suggestion(setting, known), line_of(*node));
            }
            if (auto done = read_field(*field, owner, {path.table, setting, path.position},
                                       fmt::format("{}.{}", table_name, setting), *node);
                !done)
                return done;
        }
        return {};
    }

    static std::vector<std::string_view> required_settings(const ItemKind&) { return {"name"}; }
    static std::vector<std::string_view> required_settings(const TileKind&) { return {"name", "letter"}; }
    static std::vector<std::string_view> required_settings(const Portal&) { return {"from", "to"}; }
    static std::vector<std::string_view> required_settings(const Rival&) { return {"start"}; }

    Result<std::string> table_name(const toml::table& table, const std::vector<ItemKind>&) const {
        const toml::node* node = find_entry(table, "name");
        const std::string name = node != nullptr ? node->value_or(std::string()) : "";
        if (level_.find_item(name)) return fail("two kinds are called " + in_quotes(name));
        return item_table(name.substr(0, static_cast<std::size_t>(item_fields()[0].limits.max)));
    }
    static Result<std::string> table_name(const toml::table& table, const std::vector<TileKind>& earlier) {
        const toml::node* node = find_entry(table, "name");
        const std::string name = node != nullptr ? node->value_or(std::string()) : "";
        if (std::ranges::count(earlier, name, &TileKind::name) > 0)
            return fail("two tiles are called " + in_quotes(name));
        return tile_table(name.substr(0, static_cast<std::size_t>(tile_fields()[0].limits.max)));
    }
    static Result<std::string> table_name(const toml::table&, const std::vector<Portal>& earlier) {
        return portal_table(static_cast<int>(earlier.size()));
    }

    static Result<std::string> table_name(const toml::table&, const std::vector<Rival>& earlier) {
        return rival_table(static_cast<int>(earlier.size()));
    }

    Result<> read_map() {
        const bool has_width = lines_.contains({"board", "width"});
        const bool has_height = lines_.contains({"board", "height"});
        if (map_ == nullptr) {
            if (has_width && has_height) return {};
            return fail_at("board", "a level needs a [board] with a map, or with both width and height");
        }
        if (!map_->is_string()) return fail_at("board.map", "expected rows of text between ''' and '''");
        const std::string& text = map_->as_string()->get();
        if (auto good = validate_tile_kinds(level_); !good) return good;
        Result<Drawing> drawing = parse_drawing(text, level_.letters());
        if (!drawing) {
            // Counted from the end, because a line end straight after the opening quotes is not in the text.
            const int first_line = static_cast<int>(map_->source().end.line - std::ranges::count(text, '\n'));
            drawing.error().line = std::max(line_of(*map_), first_line + drawing.error().line - 1);
            drawing.error().setting = "board.map";
            return fail(drawing.error());
        }
        const Tiles& tiles = drawing->tiles;
        if (has_width && tiles.width() != level_.width())
            return fail_at("board.width",
                           fmt::format("it is {}, but the map is {} wide", level_.width(), tiles.width()));
        if (has_height && tiles.height() != level_.height())
            return fail_at("board.height", fmt::format("it is {}, but the map has {}", level_.height(),
                                                       counted(tiles.height(), "row")));
        level_.map = Map(tiles);
        level_.start = drawing->start;
        return {};
    }

    Level level_;
    std::map<SettingPath, SettingLines> lines_;
    std::set<std::string> lists_;
    const toml::node* map_ = nullptr;
};

}  // namespace

Result<LevelFile> parse_level(std::string_view toml) { return Reader().read(toml); }

}  // namespace snakelab
