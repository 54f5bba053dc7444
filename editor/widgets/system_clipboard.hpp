#pragma once

#include <string>

// The desktop's clipboard. A window must be open.
namespace snakelab {

/// Empty if it holds no text.
std::string system_clipboard();
void set_system_clipboard(const std::string& text);

}  // namespace snakelab
