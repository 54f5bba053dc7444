#include "tests/ui/real_window.hpp"

namespace snakelab {
namespace {

// With a short tick formula: the first row of its completions, its last number, and the first parameter's
// slider.
constexpr Cell first_completion{1000, 354};
constexpr Cell last_number{1235, 356};
constexpr Cell parameter_slider{1050, 382};

using Formulas = RealWindow;

TEST_F(Formulas, TabTheArrowsAndAClickCompleteNames) {
    open(field);
    robot.fill(formula_field, "90 + le");
    robot.send("key Down Tab");
    robot.type("n\t + sco");
    robot.click(first_completion);
    robot.type(" * 2\n");
    EXPECT_TRUE(saves([](const Level& level) { return level.tick_ms == "90 + left(nothing) + score * 2"; }));
}

TEST_F(Formulas, AClickMakesANumberASlider) {
    open(with(field, {"speed.tick_ms=length + 200"}));
    robot.click(last_number);
    EXPECT_TRUE(saves([](const Level& level) { return level.tick_ms == "length + tick_step"; }));
    robot.click(parameter_slider);
    EXPECT_TRUE(saves([](const Level& level) { return level.parameters.at(0).value < 200; }));
}

TEST_F(Formulas, ZTakesAMoveBackAndLeavesAnEdit) {
    open(with(field, {"input.turn_based=true"}));
    robot.drag({0, 4}, {0, 4});
    robot.send("key Down Down");
    EXPECT_TRUE(robot.sees_snake({2, 3}));
    robot.send("key z Right");
    EXPECT_TRUE(robot.sees_snake({3, 2}));
    EXPECT_TRUE(saves([](const Level& level) { return level.map[{0, 4}] == Tile::block; }));
}

}  // namespace
}  // namespace snakelab
