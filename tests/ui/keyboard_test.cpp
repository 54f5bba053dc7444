#include "tests/ui/real_window.hpp"

namespace snakelab {
namespace {

/// Keys are X's key codes, which are places on the keyboard: 25 is the US W, 39 the US S, 50 is Shift and 108
/// AltGr.
struct Layout {
    const char* name;
    const char* variant;
    const char* step;
    const char* step_back;
    const char* restart;
    const char* larger_brush;
    const char* smaller_brush;
    const char* rectangle;
    const char* save;
};

void PrintTo(const Layout& layout, std::ostream* out) { *out << layout.name << ' ' << layout.variant; }

struct Keyboard : RealWindow, testing::WithParamInterface<Layout> {
    void press(std::initializer_list<const char*> keys) const {
        for (const char* key : keys) robot.send(std::string("key ") + key);
    }
};

TEST_P(Keyboard, SteersByPlaceAndReachesItsShortcuts) {
    const Layout& keys = GetParam();
    robot.set_layout(keys.name, keys.variant);
    open(field);
    press({keys.step, "39", keys.step, keys.step, keys.step, keys.step_back});
    EXPECT_TRUE(robot.sees_snake({3, 1}) && robot.sees_snake({3, 3}));
    press({keys.restart});
    EXPECT_TRUE(robot.sees_snake({0, 1}));

    press({keys.larger_brush, keys.larger_brush, keys.larger_brush, keys.smaller_brush});
    robot.drag({6, 1}, {6, 1});
    press({keys.smaller_brush, keys.smaller_brush, keys.rectangle});
    robot.drag({0, 3}, {1, 4});
    press({keys.save});
    EXPECT_TRUE(holds(
        [](const Level& level) { return rows_of(level) == ".....### ..@..### .....### ##...... ##......"; }));
}

INSTANTIATE_TEST_SUITE_P(
    Layouts, Keyboard,
    testing::Values(Layout{"de", "", "60", "59", "27", "108+18", "108+17", "30", "37+39"},
                    Layout{"fr", "", "50+59", "58", "27", "108+20", "108+14", "30", "37+39"},
                    Layout{"us", "colemak", "60", "59", "42", "35", "34", "31", "37+40"},
                    Layout{"us", "dvorak", "26", "59", "32", "21", "20", "41", "37+47"},
                    Layout{"fr", "bepo", "55", "42", "46", "108+14", "108+13", "45", "37+45"},
                    Layout{"ru", "", "60", "59", "27", "35", "34", "30", "37+39"}));

TEST_F(RealWindow, TheKeypadSteersWithOrWithoutNumLock) {
    open(field);
    robot.send("key period 88 period period");
    EXPECT_TRUE(robot.sees_snake({3, 3}));
    robot.send("key Num_Lock 85 period period");
    EXPECT_TRUE(robot.sees_snake({5, 3}));
}

}  // namespace
}  // namespace snakelab
