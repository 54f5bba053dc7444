#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/level/level.hpp"

namespace snakelab {

/// Where a direction key comes from.
struct Device {
    enum class Kind : std::uint8_t {
        screen,  ///< The on-screen pad.
        arrows,  ///< With the keypad's.
        letters,
        gamepad,
    };

    Kind kind = Kind::screen;
    int gamepad = 0;  ///< Its position among those that are plugged in.

    friend bool operator==(const Device&, const Device&) = default;
};

/// The snake that the device steers, if any. A person alone has every device. Of several, the first has the
/// arrows and the second the letters. Gamepads go in order, but to those two only if no one is left without.
/// The on-screen pad steers `leader`.
std::optional<int> snake_of(Device device, const Level& level, int gamepads, int leader);
/// What steers that snake of one of several people: "Arrows or gamepad 1". Empty if nothing does.
std::string devices_of(int snake, const Level& level, int gamepads, std::string_view letters);

}  // namespace snakelab
