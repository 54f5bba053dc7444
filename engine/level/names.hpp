#pragma once

#include "engine/level/formula.hpp"
#include "engine/level/formula_tree.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// Something in a level that formulas can name.
struct Named {
    enum class Type : std::uint8_t { parameter, item, tile };

    Type type;
    int position = 0;  ///< In the level's list of that type.

    friend bool operator==(const Named&, const Named&) = default;
};

std::vector<std::string_view> names_of(const Level& level, Named::Type type);
/// The positions that `name` may stand for: the one that it spells, or else those that differ from it in
/// case.
std::vector<int> positions_called(const Level& level, Named::Type type, std::string_view name);
/// What a `parameter` or `counter` node of the formula `text` names.
Result<Named> look_up(const Level& level, const FormulaNode& node, std::string_view text);

/// As in a formula, such as "got(key)".
std::string counter_text(const Level& level, CounterUse use);

/// The names of the settings that name it, in a formula or as remains.
std::vector<std::string> uses_of(const Level& level, Named named);
/// Gives it a new name, in its own table and wherever it is used.
void rename(Level& level, Named named, const std::string& name);
/// `stem`, or else `stem` with the first number that makes it a name that is not taken.
std::string free_name(const Level& level, Named::Type type, const std::string& stem);

}  // namespace snakelab
