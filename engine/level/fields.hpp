#pragma once

#include "engine/level/field.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// Settings carry their table's name ("board.walls"), and are in file order.
std::span<const FieldOf<Level>> level_fields();
std::span<const FieldOf<ItemKind>> item_fields();
std::span<const FieldOf<Portal>> portal_fields();
std::span<const FieldOf<TileKind>> tile_fields();
std::span<const FieldOf<Rival>> rival_fields();
/// The name, the value, and the ends of the slider.
std::span<const FieldOf<Parameter>> parameter_fields();

/// Null if there is no such setting.
template <class Owner>
const FieldOf<Owner>* find_field(std::span<const FieldOf<Owner>> fields, std::string_view setting) {
    const auto found = std::ranges::find(fields, setting, &Field::name);
    return found == fields.end() ? nullptr : &*found;
}

}  // namespace snakelab
