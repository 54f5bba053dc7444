#pragma once

#include "engine/bots/solver_table.hpp"
#include "engine/bots/solver_world.hpp"

namespace snakelab {

/// One game, which is put into state after state.
///
/// A state's code is its snake, two bits a segment; a bit or two for each tile that can change; and the
/// number of its world. Most states share their world with many others, so each world is kept once (collapse
/// compression), and going from one state to the next seldom has to move more than the snake.
class StateCodec {
public:
    StateCodec(const Rules& rules, std::uint64_t seed, Allowance& allowance);

    Game& game() { return game_; }
    /// Of the game, which must be playing. Valid until the next call; none if the allowance ran out.
    std::optional<Code> pack();
    /// Whether the game's next tick may be a fast one. That is no part of a state, since it only saves time.
    bool is_calm() const;
    /// Puts the game into this state. A tick that is played from there must be followed by `pack`, unless it
    /// ends the game.
    void unpack(Code state, bool calm);
    /// The same, faster, where the game is one tick on from this state, which was the last to be unpacked.
    void undo(Code state);

private:
    using World = CodeTable::Number;

    /// All that a tile can become, numbered from itself.
    struct Stages {
        Stages(const Board& board, Tile first);

        static constexpr std::size_t most = plain_letters.size() + max_tile_kinds;
        std::array<Tile, most> tiles{};
        std::array<std::uint8_t, most> numbers{};  ///< By `Tile`.
        int bits = 0;
    };
    struct ChangingCell {
        Index cell;
        const Stages* stages;
    };

    Index next_cell(Index from, int heading) const;
    int heading_between(Index from, Index to) const;
    void restore(Code state, bool one_tick_on);
    void pack_snake();
    void pack_tiles();
    void lay_tiles(BitReader bits);
    void lay_snake(BitReader& bits, int length);
    void move_snake_back(BitReader& bits);

    const Rules& rules_;
    Game game_;
    WorldCodec world_codec_;
    CodeTable worlds_;
    std::vector<Stages> stages_;  ///< For each tile kind.
    std::vector<ChangingCell> changing_;
    std::array<int, 4> deltas_{};
    int cell_bits_;
    BitWriter bits_;

    std::optional<World> game_world_;      ///< The one that the game is in, while it is playing.
    std::optional<World> unpacked_world_;  ///< That of the last state to be unpacked, with its code.
    std::vector<std::uint64_t> unpacked_words_;
    Code unpacked_code_;
    bool unpacked_calm_ = false;
};

}  // namespace snakelab
