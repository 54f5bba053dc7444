#include "engine/base/error.hpp"

#include <fmt/core.h>

namespace snakelab {

std::string Error::describe() const {
    std::string place = file;
    if (line > 0) place += fmt::format("{}{}", file.empty() ? "line " : ":", line);
    if (line > 0 && column > 0) place += fmt::format("{}{}", file.empty() ? ", column " : ":", column);
    if (!place.empty()) place += ": ";
    return place + (setting.empty() ? "" : setting + ": ") + cause;
}

}  // namespace snakelab
