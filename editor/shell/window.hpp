#pragma once

#include <memory>

#include "editor/shell/input_queue.hpp"
#include "engine/level/error.hpp"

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
    float monitor_scale() const;
    static double frame_seconds();
    bool minimised() const;
    bool focused() const;
    bool fullscreen() const;
    void set_fullscreen(bool fullscreen);
    void set_title(const std::string& title);
    static std::string clipboard();
    static void set_clipboard(const std::string& text);
    /// Clears the window for the next frame.
    void clear(std::uint32_t colour) const;
    void swap() const;

private:
    Window() = default;
    void listen();

    GLFWwindow* handle_ = nullptr;
    std::string title_;
    Rect windowed_;
};

}  // namespace snakelab
