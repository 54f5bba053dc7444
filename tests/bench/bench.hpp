#pragma once

#include <chrono>

#include "engine/level/level.hpp"

namespace snakelab {

template <class Work>
double seconds_for(const Work& work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

inline double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

/// Generated caves with a goal of 30, which nothing was tuned to.
Level cave_level(Cell size);
/// The yardstick, timed once.
double steps_without_rules_a_second();

// Each of these prints its figures.
void compare_engine();
void compare_solver();
void compare_fits();
void compare_rival_ticks(double yardstick);
void compare_rival_batches();
void compare_windows();
/// One side of `compare_windows`, in a process of its own.
void run_window(std::string_view kind);

}  // namespace snakelab
