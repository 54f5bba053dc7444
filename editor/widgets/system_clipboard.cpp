#include "editor/widgets/system_clipboard.hpp"

#include <GLFW/glfw3.h>

namespace snakelab {

std::string system_clipboard() {
    const char* text = glfwGetClipboardString(nullptr);
    return text != nullptr ? text : "";
}

void set_system_clipboard(const std::string& text) { glfwSetClipboardString(nullptr, text.c_str()); }

}  // namespace snakelab
