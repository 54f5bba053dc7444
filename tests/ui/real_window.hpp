#pragma once

#include <gmock/gmock.h>

#include <fmt/core.h>

#include "engine/formats/convert.hpp"
#include "tests/support/boards.hpp"
#include "tests/ui/robot.hpp"

namespace snakelab {

// Where controls are in the default window.
inline constexpr Cell width_slider{1130, 144};
inline constexpr Cell height_field{1175, 174};
inline constexpr Cell speed_field{1175, 298};
inline constexpr Cell formula_field{1190, 328};
inline constexpr Cell timeline_start{146, 660};

struct RealWindow : testing::Test {
    void open(const Level& level) {
        robot.launch({robot.home.write("level.toml", level_text(level))});
        robot.find_board(level.map.bounds().size());
    }
    /// Waits for the file to pass the test.
    bool holds(const std::function<bool(const Level&)>& test) const {
        return eventually([&] { return test(must(load_level(robot.home / "level.toml")).level); });
    }
    /// Saves, and waits for the file to pass the test.
    bool saves(const std::function<bool(const Level&)>& test) {
        robot.send("key ctrl+s");
        return holds(test);
    }
    bool saves_as_rows(std::string_view rows) {
        return saves([&](const Level& level) { return rows_of(level) == rows; });
    }
    void quit() {
        robot.send("key ctrl+q");
        ASSERT_TRUE(eventually([&] { return !robot.program().running(); }));
        const Finished finished = robot.program().finish();
        EXPECT_EQ(finished.status, 0) << finished.err;
    }

    Robot robot;
    Level field = drawn("........ ..@..... ........ ........ ........", no_food);
};

}  // namespace snakelab
