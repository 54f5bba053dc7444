#pragma once

#include "engine/game/game.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// A game in little memory: nothing for the board, and two bits a body segment.
class Snapshot {
public:
    explicit Snapshot(const Game& game);

    Tick tick() const { return state_.tick; }
    std::size_t bytes() const;
    /// `rules` must be those that the game was under.
    void restore(const Rules& rules, Game& game) const;

private:
    /// A body as the heading from each segment to the next.
    class PackedBody {
    public:
        PackedBody(const Body& body, const CellIndexer& indexer);
        void unpack(Body& body, const CellIndexer& indexer) const;
        std::size_t bytes() const { return headings_.size() + jumps_.capacity() * sizeof(Jump); }

    private:
        /// A segment that is not next to the one before it: the tail, or one past a wrapping edge or a
        /// portal.
        struct Jump {
            int segment;
            Index cell;
        };

        int length_;
        std::size_t ring_size_;
        std::vector<std::uint8_t> headings_;  ///< From the tail on, four to a byte.
        std::vector<Jump> jumps_;
    };

    /// Cells in a row that have the same tile, and are all in the region or all outside it.
    struct TileRun {
        Index end;
        Tile tile;
        bool outside;
    };

    GameState state_;
    std::vector<std::pair<SnakeState, PackedBody>> snakes_;
    std::vector<TileRun> tiles_;  ///< Empty if the level has no tile kinds.
};

}  // namespace snakelab
