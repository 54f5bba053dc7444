#pragma once

#include <cmath>

#include "engine/game/events.hpp"
#include "engine/game/random.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// The phases of a tick, and the bookkeeping that they share with starts and edits. Internal to the game
/// layer: everything else goes through step.hpp, start.hpp and edit.hpp.
class Referee {
public:
    Referee(const Rules& rules, Game& game, Events* events) : rules_(rules), game_(game), events_(events) {}

    // tick.cpp
    void run_tick(int elapsed_ms);
    /// Sets the next tick's length, and how long the game can go on with nothing but moves.
    void plan_ahead();

    // squares.cpp
    /// Lays out the empty board for the game's region, then the body.
    void lay_out_body();
    void lay_out_items_and_blocks();
    void put(Index cell, Square value);
    void add_item(Item item);
    void remove_item(int position);
    /// Moves the region to the zone that the head has just entered.
    void follow_head();

    // spawn.cpp
    Supply new_supply(int kind) const;
    void expire_items();
    void restock(bool take_orders);
    void read_limits(int kind);
    Milliseconds expiry_of_new(int kind);

    // blocks.cpp
    void drop_blocks(int count);
    bool can_hold_block(Index cell) const;
    void add_block(Index cell);

private:
    struct Effects {
        int grow = 0;
        int blocks = 0;
    };

    void tally(const Item& item, int change);

    Effects pick_up(Index cell);
    bool move(Index target, int grow);
    void judge(bool grew);
    bool fills_region() const;

    int place_listed(int kind);
    void count_arrivals(int kind);
    void order(int kind);
    bool may_spawn(int kind) const;
    bool spawn_anywhere(int kind);
    void spawn_at(int kind, Index cell, bool placed);
    double arrival_gap(int kind, std::uint32_t number) const;

    void note(const Event& event) {
        if (events_ != nullptr) events_->push_back(event);
    }

    /// The formula's result held within `low` and `high`, or `fallback` if it is not finite.
    double evaluate(const Formula& formula, const Variables& inputs, int kind, std::string_view key,
                    double low, double high, double fallback) {
        const double value = formula(inputs);
        const bool good = std::isfinite(value);
        if (events_ != nullptr && !formula.is_constant()) note_formula(good, inputs, kind, key, value);
        return good ? std::clamp(value, low, high) : fallback;
    }
    int count(const Formula& formula, const Variables& inputs, int kind, std::string_view key, int low,
              int high, int fallback) {
        const double value = evaluate(formula, inputs, kind, key, low, high, fallback);
        const int toward_zero = static_cast<int>(value);
        return toward_zero > value ? toward_zero - 1 : toward_zero;
    }
    void note_formula(bool good, const Variables& inputs, int kind, std::string_view key, double value);

    const Rules& rules_;
    Game& game_;
    Events* events_;
};

/// Draws cells of `area` from `stream` and takes the first that `legal(Index)` accepts, so that a change
/// elsewhere on the board does not move the result. One scan is the fallback. Returns 0 if none is legal.
template <class Legal>
Index draw_cell(const Lattice& lattice, Rect area, std::uint64_t stream, Legal legal) {
    const int attempts = 32 + area.width() * area.height() / 2;
    const Index corner = lattice.index(area.corner());
    for (int attempt = 0; attempt < attempts; ++attempt) {
        const std::uint64_t bits = combine(stream, attempt);
        const Index cell = corner + scaled(static_cast<std::uint32_t>(bits), area.width()) +
                           scaled(static_cast<std::uint32_t>(bits >> 32), area.height()) * lattice.stride();
        if (legal(cell)) return cell;
    }
    Index best = 0;
    std::uint64_t best_lot = 0;
    for_each_cell(area, [&](Cell cell) {
        const Index index = lattice.index(cell);
        if (!legal(index)) return;
        if (const std::uint64_t lot = combine(~stream, index); lot >= best_lot) {
            best = index;
            best_lot = lot;
        }
    });
    return best;
}

}  // namespace snakelab
