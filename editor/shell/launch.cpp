#include "editor/shell/launch.hpp"
namespace snakelab { Result<> launch(const Launch&) { return fail("no window"); } }
