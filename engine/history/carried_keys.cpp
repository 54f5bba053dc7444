#include "engine/history/carried_keys.hpp"

#include <algorithm>

#include "engine/game/rival_edits.hpp"

namespace snakelab {

std::vector<Press> carried_keys(std::span<const Press> keys, const Level& before, const Level& after) {
    const std::vector<int> was = match_rivals(before.rivals, after.rivals);
    std::vector<Press> carried;
    for (Press press : keys) {
        const auto now = std::ranges::find(was, press.snake - 1);
        if (press.snake != 0 && now == was.end()) continue;
        if (press.snake != 0) press.snake = static_cast<std::uint8_t>(now - was.begin() + 1);
        carried.push_back(press);
    }
    return carried;
}

}  // namespace snakelab
