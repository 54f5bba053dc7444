#pragma once

#include "engine/base/error.hpp"
#include "engine/level/level.hpp"

namespace snakelab {

/// Ready-made mechanics. Each is only tile kinds, item kinds, parameters and formulas, as a designer could
/// type them.
enum class Mechanic : std::uint8_t {
    key_and_door,
    floor_switch,
    plate_and_box,
    timed_gate,
    length_gate,
    one_way_gate,
    arrow,
    ice,
    mud,
    boost,
    crumbling_floor,
    exit,
    patrol,
    moving_food,
    slow,
    ghost
};

struct MechanicRow {
    Mechanic mechanic;
    std::string_view name;
    std::string_view label;
    std::string_view help;
};

inline constexpr auto mechanic_table = std::to_array<MechanicRow>({
    {Mechanic::key_and_door, "key", "Key and door", "The door opens when the snake has its key."},
    {Mechanic::floor_switch, "switch", "Switch",
     "Each time that the head crosses it, its door opens or shuts."},
    {Mechanic::plate_and_box, "plate", "Pressure plate and box",
     "The door is open while a box or the snake is on the plate."},
    {Mechanic::timed_gate, "timed_gate", "Timed gate",
     "Opens and shuts by the clock, or by moves in a turn-based level."},
    {Mechanic::length_gate, "length_gate", "Length gate", "Opens when the snake is long enough."},
    {Mechanic::one_way_gate, "one_way_gate", "One-way gate", "Lets the head in from one side only."},
    {Mechanic::arrow, "arrow", "Arrow", "Sends the head its way, whatever is pressed."},
    {Mechanic::ice, "ice", "Ice", "The snake cannot turn on it."},
    {Mechanic::mud, "mud", "Mud", "The snake is half as fast on it."},
    {Mechanic::boost, "boost", "Boost", "The snake is twice as fast on it."},
    {Mechanic::crumbling_floor, "crumbling_floor", "Crumbling floor",
     "Becomes a block when the snake has passed."},
    {Mechanic::exit, "exit", "Exit", "Reaching it wins. If the level has goals, it opens when one is met."},
    {Mechanic::patrol, "patrol", "Patrol", "Walks a path, and is fatal to touch."},
    {Mechanic::moving_food, "moving_food", "Moving food", "Walks a path until it is caught."},
    {Mechanic::slow, "slow", "Slow power-up", "Halves the speed for a few seconds."},
    {Mechanic::ghost, "ghost", "Ghost power-up", "Lets the snake cross itself for a few seconds."},
});

struct AddedMechanic {
    Level level;
    std::optional<int> tile;  ///< The kinds to place more of.
    std::optional<int> item;
    std::optional<Rect> sample;  ///< Where one was put; none if the board has no clear space.
};

/// Adds what the mechanic needs, and puts a sample of it on clear floor near the start. A kind that the level
/// has already is used again where a second would be no different. Fails at the limits on kinds and formulas.
Result<AddedMechanic> add_mechanic(const Level& level, Mechanic mechanic);

}  // namespace snakelab
