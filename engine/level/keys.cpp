#include "engine/level/keys.hpp"

#include <fmt/core.h>

#include "engine/level/text.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {

std::string item_key(std::string_view kind_name) { return fmt::format("item.{}", kind_name); }
std::string portal_key(int position) { return fmt::format("portal.{}", position + 1); }

Key::Key(const FieldOf<Level>& field) : name_(field.key), field_(&field), table_(Table::level) {}

Key::Key(const Level& level, int item, const FieldOf<ItemKind>& field)
    : name_(fmt::format("{}.{}", item_key(level.items[item].name), field.key)),
      field_(&field),
      table_(Table::item),
      position_(item) {}

Key::Key(int portal, const FieldOf<Portal>& field)
    : name_(fmt::format("{}.{}", portal_key(portal), field.key)),
      field_(&field),
      table_(Table::portal),
      position_(portal) {}

std::vector<Key> Key::all(const Level& level) {
    std::vector<Key> keys(level_fields().begin(), level_fields().end());
    for (int i = 0; i < std::ssize(level.items); ++i)
        for (const auto& field : item_fields()) keys.emplace_back(level, i, field);
    for (int i = 0; i < std::ssize(level.portals); ++i)
        for (const auto& field : portal_fields()) keys.emplace_back(i, field);
    return keys;
}

Result<Key> Key::find(const Level& level, std::string_view name) {
    const std::vector<Key> keys = all(level);
    if (const auto exact = std::ranges::find(keys, name, &Key::name); exact != keys.end()) return *exact;
    std::vector<std::string_view> names;
    for (const Key& key : keys) {
        if (lowered(key.name()) == lowered(name)) return key;
        names.push_back(key.name());
    }
    return fail("unknown key " + in_quotes(name) + suggestion(name, names));
}

template <class L, class Use>
auto Key::with_owner(L& level, Use use) const {
    if (table_ == Table::item)
        return use(static_cast<const FieldOf<ItemKind>&>(*field_), level.items[position_]);
    if (table_ == Table::portal)
        return use(static_cast<const FieldOf<Portal>&>(*field_), level.portals[position_]);
    return use(static_cast<const FieldOf<Level>&>(*field_), level);
}

Value Key::get(const Level& level) const {
    return with_owner(level, [](const auto& field, const auto& owner) { return field.get(owner); });
}

std::optional<double> Key::number(const Level& level) const {
    const Value value = get(level);
    if (const auto* plain = std::get_if<double>(&value)) return *plain;
    if (field_->type == FieldType::formula) return parse_number(std::get<std::string>(value));
    return std::nullopt;
}

Result<> Key::set(Level& level, Value value) const {
    Result<> done =
        with_owner(level, [&](const auto& field, auto& owner) { return field.set(owner, std::move(value)); });
    if (!done) done.error().key = name_;
    // Asking for a start area is asking for a random start.
    if (done && name_ == "snake.start_area" && level.start_area) level.start.reset();
    return done;
}

Result<> apply_settings(Level& level, std::span<const std::string> settings) {
    for (const std::string_view setting : settings) {
        const auto equals = setting.find('=');
        if (equals == std::string_view::npos) return fail("expected KEY=VALUE, not " + in_quotes(setting));
        const Result<Key> key = Key::find(level, trimmed(setting.substr(0, equals)));
        if (!key) return fail(key.error());
        Result<Value> value = parse_value(key->field(), setting.substr(equals + 1));
        if (!value) return fail(blame(key->name(), value.error()));
        if (auto done = key->set(level, std::move(*value)); !done) return done;
    }
    return settings.empty() ? Result<>() : validate(level);
}

}  // namespace snakelab
