#pragma once

#include "editor/shell/input_queue.hpp"

struct GLFWgamepadstate;

namespace snakelab {

/// Turns a gamepad into keys: the pad and the left stick steer, A is Enter, Start is Space, X is R and B is
/// Esc.
class Gamepad {
public:
    /// Reads every gamepad. False if there is none.
    bool poll(InputQueue& queue);
    void read(const GLFWgamepadstate& state, InputQueue& queue);

private:
    std::array<bool, 8> down_{};
};

}  // namespace snakelab
