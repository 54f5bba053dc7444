#pragma once

#include <string>
#include <vector>

#include "engine/base/error.hpp"

namespace snakelab {

struct Launch {
    std::string path;  ///< A level, a replay or a folder; may be empty.
    std::vector<std::string> assignments;
    bool play_only = false;
};

/// Opens the window, and returns when it is closed.
Result<> launch(const Launch& request);

}  // namespace snakelab
