#pragma once

#include "engine/bots/solver_bits.hpp"
#include "engine/bots/solver_readings.hpp"
#include "engine/game/update.hpp"

namespace snakelab {

/// Packs a game's world: all that its future depends on but the snake's cells, its heading and the tiles.
///
/// Counts are folded as `Readings` allows, times are taken from now, and items are sorted and lose their
/// identity. So games that differ in nothing that a rule reads get one code.
class WorldCodec {
public:
    explicit WorldCodec(const Rules& rules);

    /// Valid until the next call.
    Code pack(const Game& game);
    /// Makes this the world that the next three are about. The code must outlast that.
    void choose(Code code);
    int snake_length() const { return chosen_length_; }
    /// Takes dropped blocks off the board, and items that do not belong there, to make room for the snake.
    void take_off(Game& game) const;
    /// After `take_off`, puts the game into the world.
    void unpack(Game& game) const;
    /// Whether a tick that only moves the snake, and counts on the clock, leaves the code as it is.
    bool ignores_plain_ticks() const { return ignores_plain_ticks_; }

private:
    /// Which parts of a `Supply` can change and matter.
    struct SupplyParts {
        bool spawned;
        bool random;
        bool limits;
        bool arrivals;
    };

    template <class Transfer, class AnyGame>
    void transfer_counts(Transfer transfer, AnyGame& game) const;
    template <class Transfer, class AnySupply>
    void transfer_supply(Transfer transfer, AnySupply& supply, int kind, Milliseconds now_ms) const;
    void pack_items(const Game& game);
    void read_items(BitReader& bits);
    void pack_region(const Game& game);
    void unpack_region(BitReader& bits, Game& game) const;
    void pack_orders_and_blocks(const Game& game);
    void unpack_orders_and_blocks(BitReader& bits, Game& game) const;

    const Rules& rules_;
    Readings readings_;
    std::vector<SupplyParts> parts_;
    std::vector<std::uint64_t> mobility_;  ///< For each item kind: 0 stays, 1 is pushed, 2 walks.
    int cell_bits_;
    int kind_bits_;
    bool ignores_plain_ticks_;
    bool has_lifetimes_ = false;
    bool has_orders_or_blocks_ = false;

    BitWriter bits_;
    std::vector<std::uint64_t> sorted_;
    std::vector<Order> orders_;

    int chosen_length_ = 0;
    std::vector<Item> chosen_items_;  ///< With `expires_ms` counted from now.
    BitReader chosen_rest_{{}};
};

}  // namespace snakelab
