#pragma once

#include <memory>

#include "editor/shell/key_map.hpp"
#include "engine/base/error.hpp"

struct GLFWwindow;

namespace snakelab {

/// The one window, with its OpenGL context current.
class Window {
public:
    /// `size` is at 100%. A `scale` of 0 follows the monitor.
    static Result<std::unique_ptr<Window>> open(Cell size, double scale);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    InputQueue input;
    /// What has happened since they were last cleared.
    struct News {
        bool changed = false;
        bool lost_focus = false;
        bool close_asked = false;
        std::vector<std::string> dropped;
    } news;

    /// Returns when an event comes, `wake` is called, or the time is up.
    static void wait(double seconds);
    static void wake();
    static double now();

    /// In pixels.
    Cell size() const;
    /// What to give `open`, with the same `scale`, to get this size again.
    Cell size_to_reopen(double scale) const;
    float monitor_scale() const;
    /// The least time to leave between frames.
    static double frame_gap();
    const KeyMap& keys() const { return keys_; }
    /// GLFW does not say when the keyboard's layout changes, so call this before showing keys.
    void follow_layout();
    bool minimised() const;
    bool focused() const;
    bool fullscreen() const;
    void set_fullscreen(bool fullscreen);
    void set_title(const std::string& title);
    /// Clears the window for the next frame.
    void clear(std::uint32_t colour) const;
    void swap() const;

private:
    Window() = default;
    void listen();
    void read_layout();
    void take_key(int position, int action, int modifiers);
    void take_character(unsigned code);

    GLFWwindow* handle_ = nullptr;
    std::string title_;
    Rect windowed_;
    KeyMap keys_;
    /// A character comes straight after the key that typed it.
    int last_position_ = 0;
    bool last_repeated_ = false;
};

}  // namespace snakelab
