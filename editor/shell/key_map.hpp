#pragma once

#include <map>

#include "editor/shell/input_queue.hpp"

namespace snakelab {

/// What the keys mean on one keyboard layout. Steering and digits go by position, and letters and symbols by
/// what is on the key. A shortcut whose key steers moves to the one of W, A, S and D that has come free.
class KeyMap {
public:
    /// What each key types when it is pressed alone. Positions are GLFW's key codes.
    using Labels = std::map<int, std::string>;

    explicit KeyMap(Labels labels = {});
    const Labels& labels() const { return labels_; }

    /// `modifiers` include Num Lock.
    InputEvent event_of(int position, int action, int modifiers) const;
    /// Whether the key has typed a symbol that needs Shift or AltGr, and that counts as a key of its own.
    bool is_raised_symbol(int position, unsigned character) const;
    /// What to press for one of `shortcuts`, which have spaces between them. "WASD" gives the steering keys.
    std::string shown(std::string_view shortcuts) const;

private:
    std::string_view label_at(int position) const;
    std::optional<int> position_of(char label) const;
    int code_at(int position) const;
    std::string steering_keys() const;

    Labels labels_;
    std::map<int, int> moved_;  ///< From the code of a steering key to the letter that has its shortcut.
};

}  // namespace snakelab
