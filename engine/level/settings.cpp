#include "engine/level/settings.hpp"

#include <fmt/core.h>

#include "engine/base/text.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

/// As `positions_called`, with or without quotes around the name.
std::vector<int> kinds_called(const Level& level, Named::Type type, std::string_view name) {
    const bool quoted =
        name.size() >= 2 && name.front() == name.back() && (name[0] == '"' || name[0] == '\'');
    std::vector<int> kinds = positions_called(level, type, name);
    return kinds.empty() && quoted ? positions_called(level, type, name.substr(1, name.size() - 2)) : kinds;
}

/// The settings that `name` may stand for. No table and no field has a dot in its name, so the parts are
/// certain.
std::vector<Setting> settings_called(const Level& level, std::string_view name) {
    constexpr std::size_t longest_name = 200;
    if (name.size() > longest_name) return {};
    if (const auto* field = find_field(level_fields(), lowered(name))) return {Setting(*field)};
    const std::size_t first = name.find('.');
    const std::size_t last = name.rfind('.');
    if (first == last)
        return lowered(name).starts_with("params.") ? settings_called(level, std::string(name) + ".value")
                                                    : std::vector<Setting>();
    const std::string table = lowered(name.substr(0, first));
    const std::string_view owner = name.substr(first + 1, last - first - 1);
    const std::string word = lowered(name.substr(last + 1));

    std::vector<Setting> settings;
    if (const auto* field = find_field(item_fields(), word); field != nullptr && table == "item")
        for (const int kind : kinds_called(level, Named::Type::item, owner))
            settings.emplace_back(level, kind, *field);
    if (const auto* field = find_field(tile_fields(), word); field != nullptr && table == "tile")
        for (const int kind : kinds_called(level, Named::Type::tile, owner))
            settings.emplace_back(level, kind, *field);
    if (const auto* field = find_field(parameter_fields(), word); field != nullptr && table == "params")
        for (const int parameter : kinds_called(level, Named::Type::parameter, owner))
            settings.emplace_back(level, parameter, *field);
    const int number = parse_integer<int>(owner).value_or(0);
    if (const auto* field = find_field(portal_fields(), word);
        field != nullptr && table == "portal" && number >= 1 && number <= std::ssize(level.portals))
        settings.emplace_back(number - 1, *field);
    if (const auto* field = find_field(rival_fields(), word);
        field != nullptr && table == "rival" && number >= 1 && number <= std::ssize(level.rivals))
        settings.emplace_back(number - 1, *field);
    return settings;
}

/// Where the setting of "KEY=VALUE" ends. A kind's name may hold an = too, so it is the last that follows a
/// setting.
std::size_t end_of_name(const Level& level, std::string_view assignment) {
    std::size_t end = assignment.find('=');
    for (std::size_t at = end; at != std::string_view::npos; at = assignment.find('=', at + 1))
        if (!settings_called(level, trimmed(assignment.substr(0, at))).empty()) end = at;
    return end;
}

/// The side of the board that `setting` sets; null for any other setting.
int Cell::* side_set_by(const Setting& setting) {
    return setting.name() == "board.width" ? &Cell::x : setting.name() == "board.height" ? &Cell::y : nullptr;
}

/// `size`, with the side that `setting` sets at `value`.
Result<Cell> with_side(Cell size, const Setting& setting, Value value) {
    const Result<Value> good = checked(setting.field(), std::move(value));
    if (!good) return fail(blame(setting.name(), good.error()));
    size.*side_set_by(setting) = static_cast<int>(std::get<double>(*good));
    return size;
}

}  // namespace

std::string item_table(std::string_view kind_name) { return fmt::format("item.{}", kind_name); }
std::string tile_table(std::string_view kind_name) { return fmt::format("tile.{}", kind_name); }
std::string portal_table(int position) { return fmt::format("portal.{}", position + 1); }

std::string rival_table(int position) { return fmt::format("rival.{}", position + 1); }

Setting::Setting(const FieldOf<Level>& field) : name_(field.name), field_(&field), table_(Table::level) {}

Setting::Setting(const Level& level, int item, const FieldOf<ItemKind>& field)
    : name_(fmt::format("{}.{}", item_table(level.items[item].name), field.name)),
      field_(&field),
      table_(Table::item),
      position_(item) {}

Setting::Setting(int portal, const FieldOf<Portal>& field)
    : name_(fmt::format("{}.{}", portal_table(portal), field.name)),
      field_(&field),
      table_(Table::portal),
      position_(portal) {}

Setting::Setting(int rival, const FieldOf<Rival>& field)
    : name_(fmt::format("{}.{}", rival_table(rival), field.name)),
      field_(&field),
      table_(Table::rival),
      position_(rival) {}

Setting::Setting(const Level& level, int tile, const FieldOf<TileKind>& field)
    : name_(fmt::format("{}.{}", tile_table(level.tile_kinds[tile].name), field.name)),
      field_(&field),
      table_(Table::tile),
      position_(tile) {}

Setting::Setting(const Level& level, int parameter, const FieldOf<Parameter>& field)
    : name_("params." + level.parameters[parameter].name +
            (field.name == "value" ? "" : "." + std::string(field.name))),
      field_(&field),
      table_(Table::parameter),
      position_(parameter) {}

std::vector<Setting> Setting::all(const Level& level) {
    std::vector<Setting> settings(level_fields().begin(), level_fields().end());
    for (int i = 0; i < std::ssize(level.parameters); ++i)
        for (const auto& field : parameter_fields()) settings.emplace_back(level, i, field);
    for (int i = 0; i < std::ssize(level.tile_kinds); ++i)
        for (const auto& field : tile_fields()) settings.emplace_back(level, i, field);
    for (int i = 0; i < std::ssize(level.items); ++i)
        for (const auto& field : item_fields()) settings.emplace_back(level, i, field);
    for (int i = 0; i < std::ssize(level.portals); ++i)
        for (const auto& field : portal_fields()) settings.emplace_back(i, field);
    for (int i = 0; i < std::ssize(level.rivals); ++i)
        for (const auto& field : rival_fields()) settings.emplace_back(i, field);
    return settings;
}

Result<Setting> Setting::find(const Level& level, std::string_view name) {
    const std::vector<Setting> found = settings_called(level, name);
    if (found.size() == 1) return found[0];
    if (!found.empty())
        return fail(fmt::format("{} could be {} or {}; write the kind's name in its own case",
                                in_quotes(name), in_quotes(found[0].name()), in_quotes(found[1].name())));
    const std::vector<Setting> settings = all(level);
    std::vector<std::string_view> names(settings.size());
    std::ranges::transform(settings, names.begin(), &Setting::name);
    return fail("unknown key " + in_quotes(name) + suggestion(name, names));
}

SettingPath Setting::path() const {
    if (table_ == Table::level) return SettingPath::of(field_->name);
    // A parameter is one line of its table.
    if (table_ == Table::parameter) return {"params", "value", position_};
    return {table_ == Table::item    ? "item"
            : table_ == Table::tile  ? "tile"
            : table_ == Table::rival ? "rival"
                                     : "portal",
            std::string(field_->name), position_};
}

std::optional<Named> Setting::owner() const {
    if (table_ == Table::level || table_ == Table::portal || table_ == Table::rival) return std::nullopt;
    return Named{table_ == Table::item   ? Named::Type::item
                 : table_ == Table::tile ? Named::Type::tile
                                         : Named::Type::parameter,
                 position_};
}

Range Setting::usual(const Level& level) const {
    if (table_ != Table::parameter) return field_->usual;
    const Parameter& parameter = level.parameters[position_];
    // Without ends of its own, it spans the power of ten that holds it.
    double span = 1;
    while (span < std::abs(parameter.value)) span *= 10;
    const double least =
        parameter.min.value_or(std::min(parameter.value < 0 ? -span : 0, parameter.max.value_or(1) - 1));
    return {least, parameter.max.value_or(std::max(parameter.value < 0 ? 0 : span, least + 1))};
}

template <class L, class Use>
auto Setting::with_owner(L& level, Use use) const {
    if (table_ == Table::item)
        return use(static_cast<const FieldOf<ItemKind>&>(*field_), level.items[position_]);
    if (table_ == Table::portal)
        return use(static_cast<const FieldOf<Portal>&>(*field_), level.portals[position_]);
    if (table_ == Table::rival)
        return use(static_cast<const FieldOf<Rival>&>(*field_), level.rivals[position_]);
    if (table_ == Table::tile)
        return use(static_cast<const FieldOf<TileKind>&>(*field_), level.tile_kinds[position_]);
    if (table_ == Table::parameter)
        return use(static_cast<const FieldOf<Parameter>&>(*field_), level.parameters[position_]);
    return use(static_cast<const FieldOf<Level>&>(*field_), level);
}

Value Setting::get(const Level& level) const {
    return with_owner(level, [](const auto& field, const auto& owner) { return field.get(owner); });
}

void Setting::store(Level& level, const Value& value) const {
    with_owner(level, [&](const auto& field, auto& owner) { field.store(owner, value); });
}

std::optional<double> Setting::number(const Level& level) const {
    const Value value = get(level);
    if (const auto* plain = std::get_if<double>(&value)) return *plain;
    if (field_->type == FieldType::formula) return parse_number(std::get<std::string>(value));
    return std::nullopt;
}

Result<> Setting::set(Level& level, Value value) const {
    Comments comments;
    OffBoard dropped;
    return set(level, std::move(value), comments, dropped);
}

Result<> Setting::set(Level& level, Value value, Comments& comments, OffBoard& off_board,
                      Anchor anchor) const {
    if (side_set_by(*this) != nullptr)
        return with_side(level.map.bounds().size(), *this, std::move(value)).transform([&](Cell size) {
            resize(level, comments, off_board, size, anchor);
        });
    Result<Value> good = checked(*field_, std::move(value));
    if (!good) {
        good.error().setting = name_;
        return fail(good.error());
    }
    if (const std::optional<Named> named = owner(); named && field_->name == "name") {
        const std::string& name = std::get<std::string>(*good);
        if (table_ == Table::item) off_board.rename_kind(level.items[position_].name, name);
        const std::string word = lowered(trimmed(name));
        // `validate` should refuse a bad name, and not the formulas that it would spoil.
        if (table_ == Table::parameter && (!is_plain_word(word) || is_reserved_word(word)))
            store(level, word);
        else
            rename(level, *named, table_ == Table::parameter ? word : name);
        return {};
    }
    if (table_ == Table::tile && field_->name == "letter")
        for (const std::string old = level.tile_kinds[position_].letter; TileKind & kind : level.tile_kinds)
            if (kind.becomes == old) kind.becomes = std::get<std::string>(*good);
    store(level, *good);
    // Asking for a start area is asking for a random start.
    if (name_ == "snake.start_area" && level.start_area) level.start.reset();
    return {};
}

std::vector<std::pair<Setting, std::string>> formulas_of(const Level& level) {
    std::vector<std::pair<Setting, std::string>> formulas;
    for (Setting& setting : Setting::all(level)) {
        if (!setting.field().takes_formula()) continue;
        Value value = setting.get(level);
        if (auto* text = std::get_if<std::string>(&value); text != nullptr && !text->empty())
            formulas.emplace_back(std::move(setting), std::move(*text));
    }
    return formulas;
}

Result<> apply_settings(Level& level, std::span<const std::string> assignments) {
    Comments comments;
    OffBoard dropped;
    return apply_settings(level, assignments, comments, dropped);
}

Result<> apply_settings(Level& level, std::span<const std::string> assignments, Comments& comments,
                        OffBoard& off_board) {
    if (assignments.empty()) return {};
    Cell size = level.map.bounds().size();
    for (const std::string_view assignment : assignments) {
        const std::size_t equals = end_of_name(level, assignment);
        if (equals == std::string_view::npos) return fail("expected KEY=VALUE, not " + in_quotes(assignment));
        const Result<Setting> setting = Setting::find(level, trimmed(assignment.substr(0, equals)));
        if (!setting) return fail(setting.error());
        Result<Value> value = parse_value(setting->field(), assignment.substr(equals + 1));
        if (!value) return fail(blame(setting->name(), value.error()));
        const Result<> done =
            side_set_by(*setting) != nullptr
                ? with_side(size, *setting, std::move(*value)).transform([&](Cell asked) { size = asked; })
                : setting->set(level, std::move(*value), comments, off_board);
        if (!done) return done;
    }
    // Checked before it shrinks, so that a place which was never on the board is an error and not a loss.
    const Cell room{std::max(size.x, level.width()), std::max(size.y, level.height())};
    if (room != level.map.bounds().size()) level.map = resized(level.map, room);
    if (auto good = validate(level); !good || size == room) return good;
    resize(level, comments, off_board, size);
    return validate(level);
}

}  // namespace snakelab
