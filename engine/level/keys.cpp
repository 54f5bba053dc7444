#include "engine/level/keys.hpp"

#include <fmt/core.h>

#include "engine/level/text.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

/// The kinds that `name` may stand for: the one that it spells, or else those that differ from it in case.
std::vector<int> kinds_called(const Level& level, std::string_view name) {
    const bool quoted =
        name.size() >= 2 && name.front() == name.back() && (name[0] == '"' || name[0] == '\'');
    const std::string_view bare = quoted ? name.substr(1, name.size() - 2) : name;
    for (const std::string_view spelling : {name, bare})
        if (const std::optional<int> kind = level.find_item(spelling)) return {*kind};
    std::vector<int> kinds;
    for (int i = 0; i < std::ssize(level.items); ++i)
        if (const std::string known = lowered(level.items[i].name);
            known == lowered(name) || known == lowered(bare))
            kinds.push_back(i);
    return kinds;
}

/// The keys that `name` may stand for. No table and no field has a dot in its name, so the parts are certain.
std::vector<Key> keys_called(const Level& level, std::string_view name) {
    constexpr std::size_t longest_name = 200;
    if (name.size() > longest_name) return {};
    if (const auto* field = find_field(level_fields(), lowered(name))) return {Key(*field)};
    const std::size_t first = name.find('.');
    const std::size_t last = name.rfind('.');
    if (first == last) return {};
    const std::string table = lowered(name.substr(0, first));
    const std::string_view owner = name.substr(first + 1, last - first - 1);
    const std::string word = lowered(name.substr(last + 1));

    std::vector<Key> keys;
    if (const auto* field = find_field(item_fields(), word); field != nullptr && table == "item")
        for (const int kind : kinds_called(level, owner)) keys.emplace_back(level, kind, *field);
    if (const auto* field = find_field(portal_fields(), word); field != nullptr && table == "portal")
        if (const int number = parse_integer<int>(owner).value_or(0);
            number >= 1 && number <= std::ssize(level.portals))
            keys.emplace_back(number - 1, *field);
    return keys;
}

/// Where the key of "KEY=VALUE" ends. A kind's name may hold an = too, so it is the last that follows a key.
std::size_t end_of_key(const Level& level, std::string_view setting) {
    std::size_t end = setting.find('=');
    for (std::size_t at = end; at != std::string_view::npos; at = setting.find('=', at + 1))
        if (!keys_called(level, trimmed(setting.substr(0, at))).empty()) end = at;
    return end;
}

/// The side of the board that `key` sets; null for any other key.
int Cell::* side_set_by(const Key& key) {
    return key.name() == "board.width" ? &Cell::x : key.name() == "board.height" ? &Cell::y : nullptr;
}

/// `size`, with the side that `key` sets at `value`.
Result<Cell> with_side(Cell size, const Key& key, Value value) {
    const Result<Value> good = checked(key.field(), std::move(value));
    if (!good) return fail(blame(key.name(), good.error()));
    size.*side_set_by(key) = static_cast<int>(std::get<double>(*good));
    return size;
}

}  // namespace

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
    const std::vector<Key> found = keys_called(level, name);
    if (found.size() == 1) return found[0];
    if (!found.empty())
        return fail(fmt::format("{} could be {} or {}; write the kind's name in its own case",
                                in_quotes(name), in_quotes(found[0].name()), in_quotes(found[1].name())));
    const std::vector<Key> keys = all(level);
    std::vector<std::string_view> names(keys.size());
    std::ranges::transform(keys, names.begin(), &Key::name);
    return fail("unknown key " + in_quotes(name) + suggestion(name, names));
}

KeyPath Key::path() const {
    if (table_ == Table::level) return KeyPath::of(field_->key);
    return {table_ == Table::item ? "item" : "portal", std::string(field_->key), position_};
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
    Comments comments;
    OffBoard dropped;
    return set(level, std::move(value), comments, dropped);
}

Result<> Key::set(Level& level, Value value, Comments& comments, OffBoard& off_board, Anchor anchor) const {
    if (side_set_by(*this) != nullptr)
        return with_side(level.map.bounds().size(), *this, std::move(value)).transform([&](Cell size) {
            resize(level, comments, off_board, size, anchor);
        });
    const std::string old_name = table_ == Table::item ? level.items[position_].name : "";
    Result<> done =
        with_owner(level, [&](const auto& field, auto& owner) { return field.set(owner, std::move(value)); });
    if (!done) done.error().key = name_;
    if (table_ == Table::item) off_board.rename_kind(old_name, level.items[position_].name);
    // Asking for a start area is asking for a random start.
    if (done && name_ == "snake.start_area" && level.start_area) level.start.reset();
    return done;
}

Result<> apply_settings(Level& level, std::span<const std::string> settings) {
    Comments comments;
    OffBoard dropped;
    return apply_settings(level, settings, comments, dropped);
}

Result<> apply_settings(Level& level, std::span<const std::string> settings, Comments& comments,
                        OffBoard& off_board) {
    if (settings.empty()) return {};
    Cell size = level.map.bounds().size();
    for (const std::string_view setting : settings) {
        const std::size_t equals = end_of_key(level, setting);
        if (equals == std::string_view::npos) return fail("expected KEY=VALUE, not " + in_quotes(setting));
        const Result<Key> key = Key::find(level, trimmed(setting.substr(0, equals)));
        if (!key) return fail(key.error());
        Result<Value> value = parse_value(key->field(), setting.substr(equals + 1));
        if (!value) return fail(blame(key->name(), value.error()));
        const Result<> done =
            side_set_by(*key) != nullptr
                ? with_side(size, *key, std::move(*value)).transform([&](Cell asked) { size = asked; })
                : key->set(level, std::move(*value), comments, off_board);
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
