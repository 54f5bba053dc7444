#include "engine/game/tile_traits.hpp"

#include <cmath>

#include "engine/level/formula.hpp"

namespace snakelab {

std::vector<TileTraits> traits_of(const Level& level) {
    std::vector<TileTraits> all;
    for (const TileKind& kind : level.tile_kinds) {
        TileTraits traits{
            .enter = static_cast<Sides>(kind.enter & ~(kind.turn ? bit(opposite(*kind.turn)) : 0)),
            .turn = kind.turn,
            .steer = kind.steer};
        const Formula solid = Formula::of(kind.solid, level);
        const bool always_solid = solid.is_constant() && std::isfinite(solid({})) && solid({}) != 0;
        traits.square = square::tile | (kind.spawn ? 0 : square::no_spawn) |
                        (traits.enter != all_sides ? square::one_way : 0) |
                        (always_solid ? square::block : 0);
        if (!kind.becomes.empty() && kind.becomes != kind.letter)
            traits.becomes = static_cast<Tile>(level.letters().find(kind.becomes));
        all.push_back(traits);
    }
    return all;
}

}  // namespace snakelab
