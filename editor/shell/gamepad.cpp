#include "editor/shell/gamepad.hpp"

#include <GLFW/glfw3.h>

#include <cmath>
#include <utility>

namespace snakelab {

void Gamepad::read(const GLFWgamepadstate& state, InputQueue& queue) {
    // The first four are in the order of `Heading`.
    constexpr std::array<std::pair<int, int>, 8> keys{{{GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW_KEY_UP},
                                                       {GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, GLFW_KEY_RIGHT},
                                                       {GLFW_GAMEPAD_BUTTON_DPAD_DOWN, GLFW_KEY_DOWN},
                                                       {GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GLFW_KEY_LEFT},
                                                       {GLFW_GAMEPAD_BUTTON_A, GLFW_KEY_ENTER},
                                                       {GLFW_GAMEPAD_BUTTON_START, GLFW_KEY_SPACE},
                                                       {GLFW_GAMEPAD_BUTTON_X, GLFW_KEY_R},
                                                       {GLFW_GAMEPAD_BUTTON_B, GLFW_KEY_ESCAPE}}};
    const float x = state.axes[GLFW_GAMEPAD_AXIS_LEFT_X];
    const float y = state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y];
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const auto heading = i < all_headings.size() ? std::optional(all_headings[i]) : std::nullopt;
        bool down = state.buttons[keys[i].first] == GLFW_PRESS;
        if (heading) {
            // A stick that is held counts for longer than it takes to count at first, so that it does not
            // chatter.
            const float along = x * offset(*heading).x + y * offset(*heading).y;
            const float across = std::abs(x * offset(*heading).y) + std::abs(y * offset(*heading).x);
            down =
                down || (down_[i] ? along > 0.35F && along > across * 0.7F : along > 0.55F && along > across);
        }
        if (std::exchange(down_[i], down) != down)
            queue.push({.type = InputEvent::Type::key,
                        .code = keys[i].second,
                        .action = down ? GLFW_PRESS : GLFW_RELEASE,
                        .steers = heading});
    }
}

bool Gamepad::poll(InputQueue& queue) {
    GLFWgamepadstate all{};
    bool any = false;
    for (int pad = GLFW_JOYSTICK_1; pad <= GLFW_JOYSTICK_LAST; ++pad) {
        GLFWgamepadstate state;
        if (glfwGetGamepadState(pad, &state) == GLFW_FALSE) continue;
        any = true;
        for (int i = 0; i <= GLFW_GAMEPAD_BUTTON_LAST; ++i) all.buttons[i] |= state.buttons[i];
        for (int i = 0; i <= GLFW_GAMEPAD_AXIS_LAST; ++i) all.axes[i] += state.axes[i];
    }
    read(all, queue);
    return any;
}

}  // namespace snakelab
