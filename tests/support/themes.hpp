#pragma once

#include <vector>

#include "engine/level/board_theme.hpp"

namespace snakelab {

/// The colours that a board with one portal and one item kind can show.
inline std::vector<Colour*> drawn_colours(BoardTheme& theme) {
    return {&theme.backdrop,        &theme.floor,         &theme.floor_alternate, &theme.no_spawn,
            &theme.block,           &theme.dropped_block, &theme.solid_edge,      &theme.wrapping_edge,
            &theme.snake_head,      &theme.snake_tail,    &theme.snake_eye,       &theme.crash,
            &theme.portals.front(), &theme.items.front()};
}

/// The standard board as a photographic negative.
inline BoardTheme inverted_board_theme() {
    BoardTheme theme;
    for (Colour* colour : drawn_colours(theme)) *colour ^= 0xffffff;
    for (std::size_t i = 1; i < theme.portals.size(); ++i) theme.portals[i] ^= 0xffffff;
    for (std::size_t i = 1; i < theme.items.size(); ++i) theme.items[i] ^= 0xffffff;
    theme.grid_contrast = -theme.grid_contrast;
    return theme;
}

}  // namespace snakelab
