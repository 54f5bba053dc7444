#include "engine/level/kind_transfer.hpp"

#include "engine/level/settings.hpp"
#include "engine/level/tile_kinds.hpp"
#include "engine/level/tile_turns.hpp"

namespace snakelab {
namespace {

std::optional<int> namesake(Named named, const Level& from, const Level& to) {
    const std::string_view name = names_of(from, named.type)[named.position];
    // A level's lists of things go by the exact name of their item kind.
    if (named.type == Named::Type::item) return to.find_item(name);
    const std::vector<int> found = positions_called(to, named.type, name);
    return found.empty() ? std::nullopt : std::optional(found[0]);
}

Result<> add_copy(Named named, const Level& from, Level& to) {
    if (named.type == Named::Type::tile)
        return add_tile_kind(to, from.tile_kinds[named.position]).transform([](Tile) {});
    if (named.type == Named::Type::parameter) {
        to.parameters.push_back(from.parameters[named.position]);
        return {};
    }
    // A formula that names a kind in another case would otherwise mean the new one.
    const std::vector<int> alike = positions_called(to, named.type, from.items[named.position].name);
    for (const int kind : alike) rename(to, {named.type, kind}, std::string(to.items[kind].name));
    ItemKind& kind = to.items.emplace_back(from.items[named.position]);
    kind.at.clear();
    kind.paths.clear();
    kind.area.reset();
    return {};
}

/// What the formulas of `owner` name.
std::vector<Named> named_by(Named owner, const Level& level) {
    std::vector<Named> all;
    for (const auto& [setting, text] : formulas_of(level)) {
        if (setting.owner() != owner) continue;
        for (const FormulaNode& node : parse_formula(text).value_or(FormulaTree{}))
            if (node.operation == FormulaNode::Operation::parameter ||
                node.operation == FormulaNode::Operation::counter)
                all.push_back(*look_up(level, node, text));
    }
    return all;
}

/// A turn that makes `own` point as `other` does, or none.
Transform turn_between(const TileKind& own, const TileKind& other) {
    for (Transform turn : {Transform{}, Transform::flip(true, false)})
        for (int quarters = 0; quarters < 4; ++quarters, turn = turn.then(Transform::quarter_turn()))
            if (const TileKind kind = pointed(own, turn);
                kind.turn == other.turn && kind.enter == other.enter)
                return turn;
    return {};
}

}  // namespace

Result<int> transfer(Named named, const Level& from, Level& to) {
    if (const std::optional<int> known = namesake(named, from, to)) return *known;
    // It is added before what it names, so that kinds which name each other come to an end.
    const auto position = static_cast<int>(names_of(to, named.type).size());
    if (const Result<> added = add_copy(named, from, to); !added) return fail(added.error());
    for (const Named needed : named_by(named, from))
        if (Result<int> done = transfer(needed, from, to); !done) return done;
    if (named.type != Named::Type::tile || to.tile_kinds[position].becomes.empty()) return position;

    Tile next = successor_of(from, tile_of_kind(named.position));
    if (has_kind(next)) {
        const Result<int> kind = transfer({Named::Type::tile, kind_of(next)}, from, to);
        if (!kind) return kind;
        next = tile_of_kind(*kind);
    }
    to.tile_kinds[position].becomes = letter_of(to, next);
    return position;
}

Result<Tile> transfer(Tile tile, const Level& from, Level& to, const Transform& transform) {
    if (!has_kind(tile)) return tile;
    return transfer({Named::Type::tile, kind_of(tile)}, from, to).and_then([&](int kind) {
        // A namesake may point another way.
        const Transform align = turn_between(to.tile_kinds[kind], from.tile_kinds[kind_of(tile)]);
        return turned_tile(to, tile_of_kind(kind), align.then(transform));
    });
}

}  // namespace snakelab
