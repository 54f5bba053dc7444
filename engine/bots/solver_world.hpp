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
    /// Clears the board of items and dropped blocks, so that a snake and tiles can be put anywhere.
    void take_off(Game& game) const;
    /// After `take_off`, makes the game one with this code.
    void unpack(Code code, Game& game) const;
    static int snake_length(Code code) { return static_cast<int>(BitReader(code).take_number()); }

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
    void unpack_items(BitReader& bits, Game& game) const;
    void pack_region(const Game& game);
    void unpack_region(BitReader& bits, Game& game) const;
    void pack_orders_and_blocks(const Game& game);
    void unpack_orders_and_blocks(BitReader& bits, Game& game) const;

    const Rules& rules_;
    Readings readings_;
    std::vector<SupplyParts> parts_;
    int cell_bits_;
    int kind_bits_;
    bool has_lifetimes_ = false;
    bool has_orders_or_blocks_ = false;

    BitWriter bits_;
    std::vector<std::uint64_t> sorted_;
    std::vector<Order> orders_;
};

}  // namespace snakelab
