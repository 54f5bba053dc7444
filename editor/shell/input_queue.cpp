#include "editor/shell/input_queue.hpp"

#include <GLFW/glfw3.h>

namespace snakelab {
namespace {

using enum InputEvent::Type;

bool is_printable(int key) { return key >= GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2; }
bool is_modifier(int key) { return key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER; }

std::string name_of_key(int key) {
    constexpr std::array<std::pair<int, std::string_view>, 14> names{{{GLFW_KEY_SPACE, "Space"},
                                                                      {GLFW_KEY_ESCAPE, "Esc"},
                                                                      {GLFW_KEY_ENTER, "Enter"},
                                                                      {GLFW_KEY_TAB, "Tab"},
                                                                      {GLFW_KEY_BACKSPACE, "Backspace"},
                                                                      {GLFW_KEY_DELETE, "Delete"},
                                                                      {GLFW_KEY_HOME, "Home"},
                                                                      {GLFW_KEY_END, "End"},
                                                                      {GLFW_KEY_PAGE_UP, "PageUp"},
                                                                      {GLFW_KEY_PAGE_DOWN, "PageDown"},
                                                                      {GLFW_KEY_UP, "Up"},
                                                                      {GLFW_KEY_RIGHT, "Right"},
                                                                      {GLFW_KEY_DOWN, "Down"},
                                                                      {GLFW_KEY_LEFT, "Left"}}};
    for (const auto& [code, name] : names)
        if (code == key) return std::string(name);
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F12) return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    return key > GLFW_KEY_SPACE && key <= GLFW_KEY_GRAVE_ACCENT ? std::string(1, static_cast<char>(key)) : "";
}

/// Whether the event changes what those around it mean.
bool needs_own_frame(const InputEvent& event, bool typing) {
    if (event.type != key) return event.type == button;
    const bool pressed = event.action != GLFW_RELEASE && !is_modifier(event.code);
    if (!typing) return pressed && !event.steers;
    // ImGui drops the characters of a frame in which Ctrl is down, even if they came first.
    return edits_text(event) || (event.modifiers & GLFW_MOD_CONTROL) != 0 ||
           (pressed && event.code >= GLFW_KEY_F1 && event.code <= GLFW_KEY_F12);
}

}  // namespace

std::string shortcut_of(const InputEvent& key) {
    const std::string name = name_of_key(key.code);
    if (name.empty() || (key.modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER)) != 0) return {};
    return std::string((key.modifiers & GLFW_MOD_CONTROL) != 0 ? "Ctrl+" : "") +
           ((key.modifiers & GLFW_MOD_SHIFT) != 0 ? "Shift+" : "") + name;
}

bool edits_text(const InputEvent& key) {
    if (is_printable(key.code))
        return (key.modifiers & GLFW_MOD_CONTROL) != 0 &&
               std::string_view("ACVXYZ").contains(static_cast<char>(key.code));
    return key.code >= GLFW_KEY_ESCAPE && key.code <= GLFW_KEY_END;
}

std::vector<InputEvent> InputQueue::take_frame(Keys keys) {
    std::vector<InputEvent> taken;
    // The field that Tab leads to takes a frame to open.
    if (after_tab_) {
        after_tab_ = false;
        return taken;
    }
    const bool typing = keys == Keys::typing;
    bool ordered = false;  // Something was taken whose order against a click or a command matters.
    while (!events_.empty()) {
        const InputEvent event = events_.front();
        const bool keyboard = event.type == key || event.type == character;
        const bool alone = needs_own_frame(event, typing);
        if ((keyboard && keys == Keys::held) || (alone && ordered)) break;
        ordered = ordered || !keyboard || (typing && event.type == character);
        taken.push_back(event);
        events_.pop_front();
        after_tab_ =
            typing && event.type == key && event.code == GLFW_KEY_TAB && event.action != GLFW_RELEASE;
        if (alone) break;
    }
    return taken;
}

}  // namespace snakelab
