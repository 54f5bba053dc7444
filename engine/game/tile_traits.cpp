#include "engine/game/tile_traits.hpp"

#include "engine/level/tile_kinds.hpp"

namespace snakelab {

std::vector<TileTraits> traits_of(const Level& level) {
    std::vector<TileTraits> all;
    for (const TileKind& kind : level.tile_kinds) {
        TileTraits traits{
            .enter = static_cast<Sides>(kind.enter & ~(kind.turn ? bit(opposite(*kind.turn)) : 0)),
            .turn = kind.turn,
            .steer = kind.steer};

        traits.square = square::tile | (kind.spawn ? 0 : square::no_spawn) |
                        (traits.enter != all_sides ? square::one_way : 0) |
                        (is_always_solid(level, kind) ? square::block : 0);
        if (!kind.becomes.empty() && kind.becomes != kind.letter)
            traits.becomes = static_cast<Tile>(level.letters().find(kind.becomes));
        all.push_back(traits);
    }
    return all;
}

}  // namespace snakelab
