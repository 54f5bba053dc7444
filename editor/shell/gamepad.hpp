#pragma once

#include <GLFW/glfw3.h>

#include <span>

#include "editor/shell/input_queue.hpp"

namespace snakelab {

/// Turns gamepads into keys: the pad and the left stick steer, A is Enter, Start is Space, X is R, Y is
/// Backspace and B is Esc.
class Gamepad {
public:
    /// A device for which GLFW has no mapping.
    struct Raw {
        std::span<const float> axes;
        std::span<const unsigned char> buttons;
        std::span<const unsigned char> hats;
    };

    /// Reads every gamepad. False if there is none.
    bool poll(InputQueue& queue);
    /// Takes the first hat for the pad, the first two axes for the stick, and the first buttons for A, B, X
    /// and Y. Empty for what has too few buttons to be a gamepad, such as a tablet or a motion sensor.
    std::optional<GLFWgamepadstate> guess(int slot, const Raw& raw);
    /// `number` is its position among those that are plugged in.
    void read(const GLFWgamepadstate& state, InputQueue& queue, int number = 0);
    /// As of the last `poll`.
    int count() const { return count_; }

    /// For the user, when a gamepad with no mapping has been found.
    std::string notice;

private:
    struct Unmapped {
        bool announced = false;
        std::array<bool, 2> seen_centred{};
    };

    std::optional<GLFWgamepadstate> state_of(int slot);

    std::array<Unmapped, GLFW_JOYSTICK_LAST + 1> unmapped_{};
    std::array<std::array<bool, 9>, GLFW_JOYSTICK_LAST + 1> down_{};
    int count_ = 0;
};

}  // namespace snakelab
