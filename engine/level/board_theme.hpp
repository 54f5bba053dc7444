#pragma once

#include <array>

#include "engine/base/colour.hpp"

namespace snakelab {

struct Level;

/// The board's colours, in the window and in exported pictures.
struct BoardTheme {
    /// The two ends of a heat map's scale.
    struct Heat {
        Colour cold;
        Colour hot;

        friend bool operator==(const Heat&, const Heat&) = default;
    };

    /// For the tile kinds and pushable items that name no colour.
    struct Mechanics {
        /// Doors that no item opens take these in turn.
        std::array<Colour, 6> doors{0xf0a23c, 0x5aa7f7, 0xf078b4, 0xa88af5, 0x3fd0c0, 0xd6e05a};
        Colour plain = 0x8fa3c8;
        Colour arrow = 0xa9bcf0;
        Colour gate = 0x6fc3f0;
        Colour exit = 0xf5dc6a;
        Colour hazard = 0xf2615c;
        Colour crumbling = 0xb8a288;
        Colour ice = 0x9fe0f7;
        Colour slow = 0xb07d48;
        Colour fast = 0xffb43c;
        Colour crate = 0xd9a05b;

        friend bool operator==(const Mechanics&, const Mechanics&) = default;
    };

    Colour backdrop = 0x0f1218;
    Colour floor = 0x1b2230;
    Colour floor_alternate = 0x1e2636;
    Colour no_spawn = 0x2c2a3f;
    Colour block = 0x64748f;
    Colour dropped_block = 0xa9805a;
    Colour solid_edge = 0x8391ab;
    Colour wrapping_edge = 0x45b8d8;
    Colour snake_head = 0x86efa0;
    Colour snake_tail = 0x27a877;
    Colour snake_eye = 0xffffff;
    Colour crash = 0xff6b6b;
    /// The heads of the rivals that name no colour.
    std::array<Colour, 7> rivals{0xf060e8, 0xff9410, 0x7a70ff, 0x10c4d4, 0xd8c0a0, 0xc0f020, 0xf03c84};
    /// What a grid line adds to each channel, from -1 to 1.
    float grid_contrast = 0.07F;
    /// Portals take these in turn, and so do the item kinds that name no colour.
    std::array<Colour, 6> portals{0xb786f5, 0xf79b4d, 0x4fdbe0, 0xf78ac4, 0xd6e05a, 0x6f92ff};
    std::array<Colour, 8> items{0xf2615c, 0xf7cf4d, 0x5aa7f7, 0xb786f5,
                                0xf79b4d, 0x4fdbe0, 0xf78ac4, 0xf0f3f8};
    Mechanics mechanics;

    // What the checks and the heat maps lay over the cells.
    Colour unreachable = 0xa04fd0;
    Colour dead_end = 0xff7a7a;
    Colour corridor = 0xf5c04f;
    Heat deaths{0xe0304a, 0xffe066};
    Heat traffic{0x2a62e0, 0x9ff0ff};

    constexpr Colour portal(int number) const { return portals[number % portals.size()]; }

    friend bool operator==(const BoardTheme&, const BoardTheme&) = default;
};

inline constexpr BoardTheme standard_board_theme;

/// The one place that picks a level's colours: what draws is handed its answer. All levels have the same.
constexpr BoardTheme board_theme_of(const Level&) { return standard_board_theme; }

}  // namespace snakelab
