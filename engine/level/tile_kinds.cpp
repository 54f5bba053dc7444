#include "engine/level/tile_kinds.hpp"

#include <fmt/format.h>
#include <cctype>
#include <cmath>

#include "engine/base/text.hpp"
#include "engine/level/formula.hpp"
#include "engine/level/settings.hpp"

namespace snakelab {
namespace {

/// The kind's own letter, or else one from its name, or else any. There are more letters than kinds.
std::string free_letter(const Level& level, const TileKind& kind) {
    std::string wanted = kind.letter;
    for (const unsigned char letter : lowered(kind.name))
        if (letter >= 'a' && letter <= 'z')
            wanted += {static_cast<char>(std::toupper(letter)), static_cast<char>(letter)};
    wanted += "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    return {wanted[wanted.find_first_not_of(level.letters())]};
}

void drop_kind_from(Map& map, Tile gone) {
    if (map.highest() < gone) return;
    map.edit([gone](Tiles& tiles) {
        for (Tile& tile : tiles.values())
            if (tile >= gone) tile = tile == gone ? Tile::empty : tile_of_kind(kind_of(tile) - 1);
    });
}

}  // namespace

std::string_view name_of(const Level& level, Tile tile) {
    constexpr std::array<std::string_view, 3> plain{"Floor", "No spawns", "Block"};
    return has_kind(tile) ? level.tile_kinds[kind_of(tile)].name : plain[static_cast<int>(tile)];
}

Tile successor_of(const Level& level, Tile tile) {
    if (!has_kind(tile)) return tile;
    const std::string& letter = level.tile_kinds[kind_of(tile)].becomes;
    return letter.empty() ? tile : static_cast<Tile>(level.letters().find(letter));
}

Result<Tile> add_tile_kind(Level& level, TileKind kind) {
    if (level.tile_kinds.size() >= max_tile_kinds)
        return fail(fmt::format("there is no room for {}: a level may have at most {} tile kinds",
                                in_quotes(kind.name), max_tile_kinds));
    kind.name = free_name(level, Named::Type::tile, kind.name);
    kind.letter = free_letter(level, kind);
    level.tile_kinds.push_back(std::move(kind));
    return static_cast<Tile>(tile_count(level) - 1);
}

std::vector<std::string> uses_of_tile_kind(const Level& level, int kind) {
    std::vector<std::string> uses = uses_of(level, {Named::Type::tile, kind});
    for (const TileKind& other : level.tile_kinds)
        if (other.becomes == level.tile_kinds[kind].letter)
            uses.push_back(tile_table(other.name) + ".becomes");
    for (const auto& field : tile_fields()) std::erase(uses, Setting(level, kind, field).name());
    return uses;
}

Result<> remove_tile_kind(Level& level, Comments& comments, OffBoard& off_board, int kind) {
    if (const std::vector<std::string> uses = uses_of_tile_kind(level, kind); !uses.empty())
        return fail(fmt::format("{} cannot be removed, as it is used by {}",
                                in_quotes(level.tile_kinds[kind].name), fmt::join(uses, ", ")));
    drop_kind_from(level.map, tile_of_kind(kind));
    if (off_board.canvas) drop_kind_from(*off_board.canvas, tile_of_kind(kind));
    remove_comments(comments, "tile", kind);
    level.tile_kinds.erase(level.tile_kinds.begin() + kind);
    return {};
}

bool is_always_solid(const Level& level, const TileKind& kind) {
    const Formula solid = Formula::compile(kind.solid, level).value_or(Formula());
    return solid.is_constant() && std::isfinite(solid({})) && solid({}) != 0;
}

}  // namespace snakelab
