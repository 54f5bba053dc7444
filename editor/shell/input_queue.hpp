#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "editor/play/devices.hpp"
#include "engine/base/geometry.hpp"

namespace snakelab {

/// Codes, actions and modifiers are GLFW's.
struct InputEvent {
    enum class Type : std::uint8_t { key, character, button, pointer, wheel };

    Type type;
    int code = 0;  ///< For a key, what `KeyMap` makes of it.
    int action = 0;
    int modifiers = 0;
    float x = 0;
    float y = 0;
    std::optional<Heading> steers;  ///< By the key's position.
    std::optional<double> time;     ///< When a key reached the window, by `Window::now`.
    Device device;                  ///< Of a key that steers.
};

/// Such as "Ctrl+Shift+S"; empty for a key that no shortcut can have.
std::string shortcut_of(const InputEvent& key);
/// Whether a text field needs to see this key itself, and not only its character.
bool edits_text(const InputEvent& key);

/// ImGui looks at its input once a frame. This hands on only as much as one look can tell apart, and keeps
/// the rest, so that no key or click is lost however short it is.
class InputQueue {
public:
    enum class Keys : std::uint8_t {
        free,    ///< They go to the game and the shortcuts.
        typing,  ///< They go to a text field.
        held,    ///< A text field is about to open, and they wait for it.
    };

    void push(const InputEvent& event) { events_.push_back(event); }
    bool empty() const { return events_.empty(); }
    /// Whether a key or a click is waiting.
    bool backlog() const {
        return std::ranges::any_of(
            events_, [](const InputEvent& event) { return event.type != InputEvent::Type::pointer; });
    }
    std::vector<InputEvent> take_frame(Keys keys);

private:
    std::deque<InputEvent> events_;
    bool after_tab_ = false;
};

}  // namespace snakelab
