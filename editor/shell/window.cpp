#include "editor/shell/window.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>

#include <cctype>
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

std::optional<Heading> steering_of(int key, int modifiers) {
    constexpr std::array keys{GLFW_KEY_UP, GLFW_KEY_RIGHT, GLFW_KEY_DOWN, GLFW_KEY_LEFT,
                              GLFW_KEY_W,  GLFW_KEY_D,     GLFW_KEY_S,    GLFW_KEY_A};
    const auto* found = std::ranges::find(keys, key);
    if (found == keys.end() || modifiers != 0) return std::nullopt;
    return all_headings[(found - keys.begin()) % 4];
}

/// The key with the same label on a US keyboard. Digits, and the keys of layouts without Latin letters, go by
/// their position.
int labelled(int key, int scancode) {
    if (key == GLFW_KEY_KP_ENTER) return GLFW_KEY_ENTER;
    const char* label = key >= GLFW_KEY_0 && key <= GLFW_KEY_9 ? nullptr : glfwGetKeyName(key, scancode);
    return label != nullptr && label[0] > ' ' && label[1] == '\0' ? std::toupper(label[0]) : key;
}

/// GLFW reports a modifier key with the state from before it.
int modifiers_after(int key, int action, int modifiers) {
    const int own = key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT       ? GLFW_MOD_SHIFT
                    : key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL ? GLFW_MOD_CONTROL
                                                                                    : 0;
    return action == GLFW_RELEASE ? modifiers & ~own : modifiers | own;
}

}  // namespace

Result<std::unique_ptr<Window>> Window::open(Cell size, double scale) {
    if (glfwInit() == GLFW_FALSE) return glfw_failure("there is no display to open a window on");
    std::unique_ptr<Window> window(new Window);
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        float monitor_scale = 1;
        glfwGetMonitorContentScale(monitor, &monitor_scale, nullptr);
        scale = scale > 0 ? scale : monitor_scale;
        Cell room;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.x, &room.y);
        size = {std::min(static_cast<int>(size.x * scale), room.x),
                std::min(static_cast<int>(size.y * scale), room.y)};
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "snakelab");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "snakelab");
    window->handle_ = glfwCreateWindow(size.x, size.y, "Snakelab", nullptr, nullptr);
    if (window->handle_ == nullptr) return glfw_failure("this display has no OpenGL 3.3");
    glfwMakeContextCurrent(window->handle_);
    if (gladLoadGL(glfwGetProcAddress) == 0) return fail("this display has no OpenGL 3.3");
    glfwSwapInterval(1);
    glfwSetWindowSizeLimits(window->handle_, 640, 400, GLFW_DONT_CARE, GLFW_DONT_CARE);
    window->listen();
    return window;
}

Window::~Window() { glfwTerminate(); }

void Window::listen() {
    glfwSetWindowUserPointer(handle_, this);
    glfwSetKeyCallback(handle_, [](GLFWwindow* handle, int code, int scancode, int action, int modifiers) {
        owner(handle).input.push({.type = key,
                                  .code = labelled(code, scancode),
                                  .action = action,
                                  .modifiers = modifiers_after(code, action, modifiers),
                                  .steers = steering_of(code, modifiers)});
    });
    glfwSetCharCallback(handle_, [](GLFWwindow* handle, unsigned code) {
        owner(handle).input.push({character, static_cast<int>(code)});
    });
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

float Window::monitor_scale() const {
    float scale = 1;
    glfwGetWindowContentScale(handle_, &scale, nullptr);
    return scale;
}

double Window::frame_seconds() {
    GLFWmonitor* monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode* mode = monitor != nullptr ? glfwGetVideoMode(monitor) : nullptr;
    return 1.0 / std::max(mode != nullptr ? mode->refreshRate : 0, 60);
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
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(handle_, title.c_str());
}

std::string Window::clipboard() {
    const char* text = glfwGetClipboardString(nullptr);
    return text != nullptr ? text : "";
}

void Window::set_clipboard(const std::string& text) { glfwSetClipboardString(nullptr, text.c_str()); }

void Window::clear(std::uint32_t colour) const {
    const auto channel = [&](int shift) { return static_cast<float>(colour >> shift & 255) / 255; };
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glClearColor(channel(16), channel(8), channel(0), 1);
    glClear(GL_COLOR_BUFFER_BIT);
}

void Window::swap() const { glfwSwapBuffers(handle_); }

}  // namespace snakelab
