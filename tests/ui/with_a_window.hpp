#pragma once

#include <gmock/gmock.h>

#include <cstdlib>
#include <iostream>

#include "editor/shell/window.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {

/// Runs `checks` with a window open, in a process of its own, since the graphics driver never frees its
/// memory.
inline void with_a_window(Cell size, void (*checks)(Window&)) {
    const VirtualDisplay display;
    const auto run_checks = [&] {
        setenv("DISPLAY", display.name().c_str(), 1);
        unsetenv("WAYLAND_DISPLAY");
        const auto window = Window::open(size, 1);
        EXPECT_TRUE(window) << error_of(window);
        if (window) checks(**window);
        const testing::TestResult& result = *testing::UnitTest::GetInstance()->current_test_info()->result();
        for (int i = 0; i < result.total_part_count(); ++i) std::cerr << result.GetTestPartResult(i);
        std::_Exit(result.Failed() ? 1 : 0);
    };
    EXPECT_EXIT(run_checks(), testing::ExitedWithCode(0), "");
}

}  // namespace snakelab
