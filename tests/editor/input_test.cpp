#include <gmock/gmock.h>

#include <GLFW/glfw3.h>

#include "editor/shell/gamepad.hpp"

namespace snakelab {
namespace {

InputEvent key_event(int code, int action = GLFW_PRESS, int modifiers = 0) {
    return {InputEvent::Type::key, code, action, modifiers};
}

TEST(InputQueues, NoFrameHoldsBothEndsOfAClickOrAnEditingKey) {
    InputQueue queue;
    for (int i = 0; i < 40; ++i)
        for (const int action : {GLFW_PRESS, GLFW_RELEASE})
            queue.push(i % 2 == 0 ? key_event(GLFW_KEY_BACKSPACE, action)
                                  : InputEvent{InputEvent::Type::button, 0, action});
    for (int frame = 0; frame < 80; ++frame) EXPECT_EQ(queue.take_frame(InputQueue::Keys::typing).size(), 1U);
    EXPECT_TRUE(queue.empty());
}

TEST(InputQueues, SteeringKeysAndPointerMovesDoNotWait) {
    InputQueue queue;
    for (int i = 0; i < 10; ++i) {
        queue.push({InputEvent::Type::pointer});
        for (const int action : {GLFW_PRESS, GLFW_RELEASE})
            queue.push({.type = InputEvent::Type::key,
                        .code = GLFW_KEY_UP,
                        .action = action,
                        .steers = Heading::up});
    }
    EXPECT_EQ(queue.take_frame(InputQueue::Keys::free).size(), 30U);
}

TEST(Shortcuts, AreNamedWithTheirModifiers) {
    EXPECT_EQ(shortcut_of(key_event(GLFW_KEY_S, GLFW_PRESS, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT)),
              "Ctrl+Shift+S");
    EXPECT_EQ(shortcut_of(key_event(GLFW_KEY_F11)), "F11");
    EXPECT_EQ(shortcut_of(key_event(GLFW_KEY_TAB, GLFW_PRESS, GLFW_MOD_ALT)), "");
}

TEST(Gamepads, SteerOnceForEachPushAndConfirmWithA) {
    InputQueue queue;
    Gamepad pad;
    GLFWgamepadstate state{};
    for (const float tilt : {-0.2F, -0.6F, -0.5F, -0.9F}) {
        state.axes[GLFW_GAMEPAD_AXIS_LEFT_X] = tilt;
        pad.read(state, queue);
    }
    state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_UP] = state.buttons[GLFW_GAMEPAD_BUTTON_A] = GLFW_PRESS;
    pad.read(state, queue);
    const std::vector<InputEvent> events = queue.take_frame(InputQueue::Keys::free);
    ASSERT_EQ(events.size(), 3U);
    EXPECT_EQ(std::tuple(events[0].steers, events[1].steers, shortcut_of(events[2])),
              std::tuple(Heading::left, Heading::up, "Enter"));
}

}  // namespace
}  // namespace snakelab
