#pragma once

#include <string_view>

#include "engine/bots/bot_maker.hpp"

namespace snakelab {

/// Empty, unless a rival's bot cannot play as its name says. No bot plays the snakes in `left_out`.
inline std::string_view rival_caveat(const Level& level, SnakeSet left_out = 0) {
    for (int snake = 1; snake <= std::ssize(level.rivals); ++snake) {
        const Rival& rival = level.rivals[snake - 1];
        if (!has(left_out, snake) && !rival.is_human() && fills_boards(BotMaker::for_rival(rival).kind()))
            return "no cycle holds among other snakes, so cycle and filler play a rival as careful does";
    }
    return {};
}

}  // namespace snakelab
