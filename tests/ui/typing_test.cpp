#include "tests/ui/real_window.hpp"

namespace snakelab {
namespace {

// Where these are once the side panel is scrolled to its end.
constexpr Cell name_field{1240, 565};
constexpr Cell notes_field{1220, 665};
constexpr Cell empty_menu_bar{700, 12};

struct Typing : RealWindow {
    void open_about(const Level& level) {
        open(level);
        robot.send("mousemove 1000 500 click --repeat 30 --delay 5 5");
    }
    void hold_at(Cell pixel) const {
        robot.send(fmt::format("mousemove {} {} mousedown 1", pixel.x, pixel.y));
    }
    void move_to(Cell pixel) const { robot.send(fmt::format("mousemove {} {}", pixel.x, pixel.y)); }
};

TEST_F(Typing, ClickingInAndAwayKeepsEveryCharacter) {
    field.name = "Snake 🐍 뱀 \uE000";
    field.notes = "Eat the 🍎\nשלום";
    open_about(field);
    for (const Cell place : {name_field, empty_menu_bar, notes_field, empty_menu_bar}) robot.click(place);
    robot.drag({0, 4}, {0, 4});
    EXPECT_TRUE(saves([&](const Level& level) {
        return level.map[{0, 4}] == Tile::block && level.name == field.name && level.notes == field.notes;
    }));
}

TEST_F(Typing, EmojiAreDeletedCopiedAndPastedWhole) {
    field.name = "🐍뱀🍎";
    open_about(field);
    robot.click(name_field);
    robot.send("key End BackSpace ctrl+a ctrl+c End ctrl+v");
    robot.click(notes_field);
    robot.send("key ctrl+v");
    EXPECT_TRUE(saves([](const Level& level) { return level.name == "🐍뱀🐍뱀" && level.notes == "🐍뱀"; }));
}

TEST_F(Typing, AFileNameKeepsItsEmoji) {
    robot.launch({robot.home.write("🐍.toml", level_text(field))});
    robot.send("key ctrl+shift+s Home");
    robot.type("a\n");
    EXPECT_TRUE(robot.title_shows("a🐍.toml"));
    EXPECT_EQ(robot.home.read("a🐍.toml"), level_text(field));
}

TEST_F(Typing, TheLastCharacterReachesAShortcutInTheSameFrame) {
    open(field);
    robot.fill(speed_field, "");
    robot.at_once([&] { robot.send("key 1 7 ctrl+s"); });
    EXPECT_TRUE(holds([](const Level& level) { return level.start_speed == 17; }));
    robot.fill(speed_field, "");
    robot.at_once([&] { robot.send("key 2 3 F5 F5"); });
    EXPECT_TRUE(saves([](const Level& level) { return level.start_speed == 23; }));
}

TEST_F(Typing, WhatFollowsTabGoesToTheNextField) {
    open_about(field);
    robot.click(name_field);
    robot.at_once([&] { robot.send("key a keydown Tab key b keyup Tab key c"); });
    EXPECT_TRUE(saves([](const Level& level) { return level.name == "a" && level.author == "bc"; }));
}

TEST_F(Typing, TheNextFieldDoesNotUndoWhatAnEditDidToIt) {
    // The old formula would still be valid, since got(a) can mean "A".
    field.items = {{.name = "a", .keep = "got(a)"}, {.name = "A"}};
    open(field);
    robot.send("key 2");
    robot.fill({1200, 194}, "b");
    robot.send("key Tab");
    robot.drag({0, 4}, {0, 4});
    EXPECT_TRUE(saves([](const Level& level) {
        return level.map[{0, 4}] == Tile::block && level.items[0].keep == "got(b)";
    }));
}

TEST_F(Typing, ClosingTheWindowAsksAboutWhatWasJustTyped) {
    open(field);
    robot.at_once([&] {
        robot.fill(speed_field, "17");
        robot.ask_to_close();
    });
    ASSERT_TRUE(robot.title_shows("*level.toml"));
    robot.send("key Return");
    EXPECT_TRUE(holds([](const Level& level) { return level.start_speed == 17; }));
}

TEST_F(Typing, AClickOnASliderOrTheBoardKeepsWhatWasTypedAsItsOwnStep) {
    open(field);
    robot.fill(speed_field, "17");
    robot.drag({0, 4}, {3, 4});
    robot.send("key ctrl+z");
    EXPECT_TRUE(saves([&](const Level& level) { return level.start_speed == 17 && level.map == field.map; }));
    robot.fill(speed_field, "23");
    robot.click(width_slider);
    EXPECT_TRUE(saves([](const Level& level) { return level.start_speed == 23 && level.width() > 8; }));
}

TEST_F(Typing, ASaveDuringAStrokeOrASliderDragLeavesItOneUndoStep) {
    open(field);
    hold_at(robot.pixel_of({0, 4}));
    move_to(robot.pixel_of({2, 4}));
    robot.send("key ctrl+s");
    move_to(robot.pixel_of({4, 4}));
    robot.send("mouseup 1");
    EXPECT_TRUE(holds([](const Level& level) { return rows_of(level).ends_with("#####..."); }));
    robot.send("key ctrl+z");
    EXPECT_TRUE(saves_as_rows(rows_of(field)));

    hold_at(width_slider);
    robot.send("key ctrl+s");
    move_to(width_slider - Cell{60, 0});
    robot.send("mouseup 1");
    EXPECT_TRUE(holds([](const Level& level) { return level.width() > 8; }));
    robot.send("key ctrl+z");
    EXPECT_TRUE(saves_as_rows(rows_of(field)));
}

}  // namespace
}  // namespace snakelab
