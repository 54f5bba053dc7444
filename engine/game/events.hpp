#pragma once

#include <vector>

#include "engine/game/game.hpp"
#include "engine/game/status.hpp"

namespace snakelab {

/// One thing that happened in a tick, for the message line, the inspector and breakpoints.
struct Event {
    enum class Type : std::uint8_t {
        key,      ///< `heading` and `verdict`
        turn,     ///< `heading`
        pickup,   ///< `kind` and `cell`
        speed,    ///< The pickup of `kind` changed the speed from `before` to `value`.
        formula,  ///< `setting` of `kind`, of `tile` or else of the level gave `value` from `inputs`.
        fault,    ///< As `formula`, but the result could not be used.
        spawn,    ///< `kind` and `cell`
        expiry,   ///< `kind` and `cell`
        order,    ///< `kind`, due in `value` ms
        block,    ///< Dropped on `cell`.
        push,     ///< `kind`, on to `cell`
        opened,   ///< `tile`
        shut,     ///< `tile`
        changed,  ///< `cell` was a `tile`, and has become what that says.
        death,    ///< In a level with rivals, `snake` ran into `cell`, and died of `cause`.
        entry,    ///< `snake` came on to the board, at `cell`.
    };
    static constexpr int no_kind = -1;

    Type type;
    int kind = no_kind;
    int tile = no_kind;  ///< A position in `Level::tile_kinds`.
    Cell cell;
    Heading heading = Heading::up;
    Verdict verdict = Verdict::taken;
    std::string_view setting;  ///< "grow", "speed.tick_ms" and so on.
    double value = 0;
    double before = 0;
    Variables inputs;            ///< Without counters.
    std::vector<double> counts;  ///< The values of the formula's `counters()`.
    int snake = 0;               ///< Whose key, turn, pickup, push, death or entry it is.
    Cause cause = Cause::none;
};

using Events = std::vector<Event>;

}  // namespace snakelab
