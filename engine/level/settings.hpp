#pragma once

#include "engine/level/fields.hpp"
#include "engine/level/names.hpp"
#include "engine/level/reframe.hpp"

namespace snakelab {

/// One value in a level, found from a setting such as "board.walls", "item.food.keep", "tile.door.solid",
/// "params.base" or "portal.1.to". It stays good for any level with the same kinds, parameters and portals.
class Setting {
public:
    /// A kind's name is all between the first dot and the last, and may be in quotes. Case matters only
    /// where two kinds differ in nothing else.
    static Result<Setting> find(const Level& level, std::string_view name);
    /// Every setting of the level, in file order.
    static std::vector<Setting> all(const Level& level);

    Setting(const FieldOf<Level>& field);
    Setting(const Level& level, int item, const FieldOf<ItemKind>& field);
    Setting(int portal, const FieldOf<Portal>& field);
    Setting(int rival, const FieldOf<Rival>& field);
    Setting(const Level& level, int tile, const FieldOf<TileKind>& field);
    Setting(const Level& level, int parameter, const FieldOf<Parameter>& field);

    const std::string& name() const { return name_; }
    SettingPath path() const;
    const Field& field() const { return *field_; }
    /// The position of its item kind, if it has one.
    std::optional<int> item() const {
        return table_ == Table::item ? std::optional(position_) : std::nullopt;
    }
    /// The position of its rival, if it has one.
    std::optional<int> rival() const {
        return table_ == Table::rival ? std::optional(position_) : std::nullopt;
    }
    /// The parameter or kind that it belongs to, if any.
    std::optional<Named> owner() const;
    /// What its slider spans.
    Range usual(const Level& level) const;
    Value get(const Level& level) const;
    /// The value, if it is a plain number.
    std::optional<double> number(const Level& level) const;
    /// Checks the value alone; `validate` checks the level as a whole.
    /// What a smaller board has no room for goes to `off_board`.
    Result<> set(Level& level, Value value, Comments& comments, OffBoard& off_board,
                 Anchor anchor = {}) const;
    /// The same, but it is dropped.
    Result<> set(Level& level, Value value) const;
    /// For a value that is known to be good. Nothing else changes with it.
    void store(Level& level, const Value& value) const;

private:
    enum class Table { level, item, portal, tile, parameter, rival };

    template <class L, class Use>
    auto with_owner(L& level, Use use) const;

    std::string name_;
    const Field* field_;
    Table table_;
    int position_ = 0;
};

/// Every setting that holds a formula as text, with that text.
std::vector<std::pair<Setting, std::string>> formulas_of(const Level& level);

/// For messages. A name with a dot makes it look like a setting, so nothing is looked up by it.
std::string item_table(std::string_view kind_name);
std::string tile_table(std::string_view kind_name);
/// Portals and rivals are numbered from 1 in settings and messages.
std::string portal_table(int position);
std::string rival_table(int position);

/// Applies "KEY=VALUE" settings in order, then validates the level. The board shrinks last, so that a setting
/// can still move a thing that would be cut off. What is cut off goes to `off_board`.
Result<> apply_settings(Level& level, std::span<const std::string> assignments, Comments& comments,
                        OffBoard& off_board);
/// The same, but it is dropped.
Result<> apply_settings(Level& level, std::span<const std::string> assignments);

}  // namespace snakelab
