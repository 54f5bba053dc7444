#pragma once

#include "engine/level/level.hpp"
#include "engine/level/symmetry.hpp"

namespace snakelab {

enum class Generator : std::uint8_t { maze, rooms, caves, scatter };
inline constexpr std::array<std::string_view, 4> generator_names{"Maze", "Rooms", "Caves", "Scatter"};
inline constexpr int max_generator_scale = 6;

struct Recipe {
    Generator generator = Generator::maze;
    int seed = 1;
    int scale = 2;     ///< From 1: how wide passages and how large features are.
    int density = 50;  ///< From 0 to 100: how much is wall.
    Symmetry symmetry = Symmetry::none;

    friend bool operator==(const Recipe&, const Recipe&) = default;
};

/// The room that new blocks leave around the level's things and tiles, with `run_up` cells ahead of a start.
Patch clearings(const Level& level, int run_up = 4);

/// New blocks for `level`, which leave one connected region without dead ends. There is room around its
/// start, rivals, portals, placed items and paths, and around the cells of its own tile kinds, which stay.
Map generate(const Level& level, const Recipe& recipe);

}  // namespace snakelab
