#include "editor/shell/window.hpp"

#include <GLFW/glfw3.h>
#include <dlfcn.h>
#include <glad/gl.h>

#include <cmath>
#include <utility>

namespace snakelab {
namespace {

using enum InputEvent::Type;

Window& owner(GLFWwindow* handle) { return *static_cast<Window*>(glfwGetWindowUserPointer(handle)); }

std::unexpected<Error> glfw_failure(const std::string& what) {
    const char* reason = nullptr;
    glfwGetError(&reason);
    return fail(what + (reason != nullptr ? std::string(" (") + reason + ")" : ""));
}

// From GLFW 3.4, which a program that was built with 3.3 may find at run time.
constexpr int wayland_platform = 0x00060003;
constexpr int wayland_app_id_hint = 0x00026001;

bool on_wayland() {
    static const auto platform = reinterpret_cast<int (*)()>(dlsym(RTLD_DEFAULT, "glfwGetPlatform"));
    return platform != nullptr && platform() == wayland_platform;
}

double primary_scale() {
    float scale = 1;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return scale;
}

/// X11 sizes windows in pixels, and Wayland in units that the monitor's scale enlarges.
double pixels_per_unit() { return on_wayland() ? primary_scale() : 1; }
/// How many of those make one pixel of the interface at 100%.
double units_at(double scale) { return (scale > 0 ? scale : primary_scale()) / pixels_per_unit(); }

Cell scaled_size(Cell size, double factor) {
    return {static_cast<int>(std::lround(size.x * factor)), static_cast<int>(std::lround(size.y * factor))};
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(Cell size, double scale) {
    glfwInitHint(GLFW_JOYSTICK_HAT_BUTTONS, GLFW_FALSE);
    if (glfwInit() == GLFW_FALSE) return glfw_failure("there is no display to open a window on");
    std::unique_ptr<Window> window(new Window);
    size = scaled_size(size, units_at(scale));
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        Cell room;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
        room = scaled_size(room, 1 / pixels_per_unit());
        size = {std::min(size.x, room.x), std::min(size.y, room.y)};
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "snakelab");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "snakelab");
    if (on_wayland()) glfwWindowHintString(wayland_app_id_hint, "snakelab");
    window->handle_ = glfwCreateWindow(size.x, size.y, "Snakelab", nullptr, nullptr);
    if (window->handle_ == nullptr) return glfw_failure("this display has no OpenGL 3.3");
    glfwMakeContextCurrent(window->handle_);
    if (gladLoadGL(glfwGetProcAddress) == 0) return fail("this display has no OpenGL 3.3");
    // Wayland never tears, and there a swap that waits for the monitor waits for as long as the window is
    // hidden.
    glfwSwapInterval(on_wayland() ? 0 : 1);
    glfwSetWindowSizeLimits(window->handle_, 640, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
    window->listen();
    return window;
}

Window::~Window() { glfwTerminate(); }

void Window::read_layout() {
    KeyMap::Labels labels;
    for (int position = GLFW_KEY_APOSTROPHE; position <= GLFW_KEY_WORLD_2; ++position) {
        const bool exists = position <= GLFW_KEY_GRAVE_ACCENT || position >= GLFW_KEY_WORLD_1;
        if (!exists || glfwGetKeyScancode(position) <= 0) continue;
        if (const char* label = glfwGetKeyName(position, 0)) labels[position] = label;
    }
    if (labels != keys_.labels()) keys_ = KeyMap(std::move(labels));
}

void Window::follow_layout() {
    // On Wayland there is none to read until a keyboard has come.
    if (focused()) read_layout();
}

void Window::take_key(int position, int action, int modifiers) {
    read_layout();
    // GLFW does not count AltGr among the modifiers.
    if (glfwGetKey(handle_, GLFW_KEY_RIGHT_ALT) == GLFW_PRESS) modifiers |= GLFW_MOD_ALT;
    InputEvent event = keys_.event_of(position, action, modifiers);
    event.time = now();
    input.push(event);
    if (action == GLFW_RELEASE) return;
    last_position_ = position;
    last_repeated_ = action == GLFW_REPEAT;
}

void Window::take_character(unsigned code) {
    input.push({character, static_cast<int>(code)});
    if (keys_.is_raised_symbol(last_position_, code))
        input.push({key, static_cast<int>(code), last_repeated_ ? GLFW_REPEAT : GLFW_PRESS});
}

void Window::listen() {
    glfwSetWindowUserPointer(handle_, this);
    glfwSetInputMode(handle_, GLFW_LOCK_KEY_MODS, GLFW_TRUE);
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int position, int, int action, int modifiers) {
        owner(handle).take_key(position, action, modifiers);
    });
    glfwSetCharCallback(handle_,
                        [](GLFWwindow* handle, unsigned code) { owner(handle).take_character(code); });
    glfwSetMouseButtonCallback(handle_, [](GLFWwindow* handle, int code, int action, int modifiers) {
        if (code <= GLFW_MOUSE_BUTTON_MIDDLE) owner(handle).input.push({button, code, action, modifiers});
    });
    static constexpr auto moved = [](GLFWwindow* handle, double x, double y) {
        int width = 1;
        glfwGetWindowSize(handle, &width, nullptr);
        const double pixels = static_cast<double>(owner(handle).size().x) / std::max(width, 1);
        owner(handle).input.push(
            {.type = pointer, .x = static_cast<float>(x * pixels), .y = static_cast<float>(y * pixels)});
    };
    glfwSetCursorPosCallback(handle_, moved);
    glfwSetCursorEnterCallback(handle_, [](GLFWwindow* handle, int entered) {
        for (const int held : {GLFW_MOUSE_BUTTON_LEFT, GLFW_MOUSE_BUTTON_RIGHT, GLFW_MOUSE_BUTTON_MIDDLE})
            if (entered == GLFW_TRUE || glfwGetMouseButton(handle, held) == GLFW_PRESS) return;
        moved(handle, -1e5, -1e5);
    });
    glfwSetScrollCallback(handle_, [](GLFWwindow* handle, double, double steps) {
        owner(handle).input.push({.type = wheel, .y = static_cast<float>(steps)});
    });
    glfwSetDropCallback(handle_, [](GLFWwindow* handle, int count, const char** paths) {
        owner(handle).news.dropped.assign(paths, paths + count);
    });
    glfwSetWindowFocusCallback(handle_, [](GLFWwindow* handle, int focused) {
        owner(handle).news.lost_focus |= focused == GLFW_FALSE;
    });
    glfwSetWindowCloseCallback(handle_, [](GLFWwindow* handle) { owner(handle).news.close_asked = true; });
    glfwSetWindowRefreshCallback(handle_, [](GLFWwindow* handle) { owner(handle).news.changed = true; });
    glfwSetFramebufferSizeCallback(handle_,
                                   [](GLFWwindow* handle, int, int) { owner(handle).news.changed = true; });
    glfwSetWindowContentScaleCallback(
        handle_, [](GLFWwindow* handle, float, float) { owner(handle).news.changed = true; });
}

void Window::wait(double seconds) { seconds > 0 ? glfwWaitEventsTimeout(seconds) : glfwPollEvents(); }
void Window::wake() { glfwPostEmptyEvent(); }
double Window::now() { return glfwGetTime(); }

Cell Window::size() const {
    Cell size;
    glfwGetFramebufferSize(handle_, &size.x, &size.y);
    return size;
}

Cell Window::size_to_reopen(double scale) const {
    Cell units;
    glfwGetWindowSize(handle_, &units.x, &units.y);
    return scaled_size(units, 1 / units_at(scale));
}

float Window::monitor_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale;
}

double Window::frame_gap() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    // Where a swap waits for the monitor, a little under the monitor's interval lets that set the pace.
    return (on_wayland() ? 1 : 0.9) / std::max(mode != nullptr ? mode->refreshRate : 0, 60);
}

bool Window::minimised() const { return glfwGetWindowAttrib(handle_, GLFW_ICONIFIED) == GLFW_TRUE; }
bool Window::focused() const { return glfwGetWindowAttrib(handle_, GLFW_FOCUSED) == GLFW_TRUE; }
bool Window::fullscreen() const { return glfwGetWindowMonitor(handle_) != nullptr; }

void Window::set_fullscreen(bool fullscreen) {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    if (monitor == nullptr) return;
    if (!fullscreen)
        return glfwSetWindowMonitor(handle_, nullptr, windowed_.x0, windowed_.y0, windowed_.width(),
                                    windowed_.height(), 0);
    Cell corner;
    Cell size;
    glfwGetWindowPos(handle_, &corner.x, &corner.y);
    glfwGetWindowSize(handle_, &size.x, &size.y);
    windowed_ = Rect::sized(corner, size);
    const GLFWvidmode& mode = *glfwGetVideoMode(monitor);
    glfwSetWindowMonitor(handle_, monitor, 0, 0, mode.width, mode.height, mode.refreshRate);
}

void Window::set_title(const std::string& title) {
    if (title_ == title) return;
    title_ = title;
    glfwSetWindowTitle(handle_, title.c_str());
}

void Window::clear(std::uint32_t colour) const {
    const auto channel = [&](int shift) { return static_cast<float>(colour >> shift & 255) / 255; };
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearColor(channel(16), channel(8), channel(0), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Window::swap() const { glfwSwapBuffers(handle_); }

}  // namespace snakelab
