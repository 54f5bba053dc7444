#include "editor/shell/gamepad.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace snakelab {

void Gamepad::read(const GLFWgamepadstate& state, InputQueue& queue, int number) {
    // The first four are in the order of `Heading`.
    constexpr std::array<std::pair<int, int>, 9> keys{{{GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW_KEY_UP},
                                                       {GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, GLFW_KEY_RIGHT},
                                                       {GLFW_GAMEPAD_BUTTON_DPAD_DOWN, GLFW_KEY_DOWN},
                                                       {GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GLFW_KEY_LEFT},
                                                       {GLFW_GAMEPAD_BUTTON_A, GLFW_KEY_ENTER},
                                                       {GLFW_GAMEPAD_BUTTON_START, GLFW_KEY_SPACE},
                                                       {GLFW_GAMEPAD_BUTTON_X, GLFW_KEY_R},
                                                       {GLFW_GAMEPAD_BUTTON_Y, GLFW_KEY_BACKSPACE},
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
            down = down || (down_[number][i] ? along > 0.35F && along > across * 0.7F
                                             : along > 0.55F && along > across);
        }
        if (down_[number][i] == down) continue;
        down_[number][i] = down;
        queue.push({.type = InputEvent::Type::key,
                    .code = keys[i].second,
                    .action = down ? GLFW_PRESS : GLFW_RELEASE,
                    .steers = heading,
                    .device = {Device::Kind::gamepad, number}});
    }
}

std::optional<GLFWgamepadstate> Gamepad::guess(int slot, const Raw& raw) {
    if (raw.hats.empty() && raw.buttons.size() < 6) return std::nullopt;
    GLFWgamepadstate state{};
    // An axis that has never been in the middle is a pedal or a trigger.
    auto& seen_centred = unmapped_[slot].seen_centred;
    for (std::size_t i = 0; i < std::min(raw.axes.size(), seen_centred.size()); ++i) {
        seen_centred[i] = seen_centred[i] || std::abs(raw.axes[i]) < 0.3F;
        if (seen_centred[i]) state.axes[i] = raw.axes[i];
    }
    // A hat's bits are in the order of the pad's buttons.
    for (int i = 0; i < 4 && !raw.hats.empty(); ++i)
        state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_UP + i] = raw.hats[0] >> i & 1;
    for (std::size_t i = GLFW_GAMEPAD_BUTTON_A; i <= GLFW_GAMEPAD_BUTTON_Y && i < raw.buttons.size(); ++i)
        state.buttons[i] = raw.buttons[i];
    return state;
}

std::optional<GLFWgamepadstate> Gamepad::state_of(int slot) {
    if (glfwJoystickPresent(slot) == GLFW_FALSE) {
        unmapped_[slot] = {};
        return std::nullopt;
    }
    if (GLFWgamepadstate state; glfwGetGamepadState(slot, &state) == GLFW_TRUE) return state;
    const auto list = [slot](auto get) {
        int count = 0;
        const auto* values = get(slot, &count);
        return std::vector(values, values + count);
    };
    const auto state =
        guess(slot, {list(glfwGetJoystickAxes), list(glfwGetJoystickButtons), list(glfwGetJoystickHats)});
    const char* const name = glfwGetJoystickName(slot);
    if (state && name != nullptr && !unmapped_[slot].announced) {
        unmapped_[slot].announced = true;
        notice = fmt::format("Unknown gamepad: buttons 1 to 4 confirm, go back, restart and undo ({})", name);
    }
    return state;
}

bool Gamepad::poll(InputQueue& queue) {
    std::vector<GLFWgamepadstate> states;
    for (int slot = GLFW_JOYSTICK_1; slot <= GLFW_JOYSTICK_LAST; ++slot)
        if (const std::optional<GLFWgamepadstate> state = state_of(slot)) states.push_back(*state);
    const int before = std::exchange(count_, static_cast<int>(states.size()));
    // One that has gone lets go of its buttons.
    states.resize(std::max(before, count_));
    for (int number = 0; const GLFWgamepadstate& state : states) read(state, queue, number++);
    return count_ > 0;
}

}  // namespace snakelab
