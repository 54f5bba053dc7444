#include <csignal>

#include "engine/base/text.hpp"
#include "engine/formats/replay_file.hpp"
#include "tests/ui/real_window.hpp"

namespace snakelab {
namespace {

TEST_F(RealWindow, DrawTuneStepSaveAndReopen) {
    open(field);
    robot.drag({0, 4}, {7, 4});
    robot.drag({3, 4}, {4, 4}, 3);
    EXPECT_TRUE(robot.title_shows("*level.toml"));
    robot.fill(speed_field, "15\n");
    robot.send("key period Down period period");
    EXPECT_TRUE(robot.sees_snake({3, 3}));
    robot.send("key ctrl+shift+s");
    robot.type("copy\n");
    EXPECT_TRUE(robot.title_shows("copy.toml"));
    const Level saved = must(load_level(robot.home / "copy.toml")).level;
    EXPECT_EQ(rows_of(saved), "........ ..@..... ........ ........ ###..###");
    EXPECT_EQ(saved.start_speed, 15);

    robot.send("key ctrl+n");
    EXPECT_TRUE(robot.title_shows("untitled.toml"));
    robot.send("key ctrl+o");
    robot.type("copy.toml\n");
    EXPECT_TRUE(robot.title_shows("copy.toml"));
    EXPECT_TRUE(robot.sees_block({7, 4}));
    quit();
    for (const auto& entry : std::filesystem::directory_iterator(robot.home.path()))
        EXPECT_NE(entry.path().filename(), "imgui.ini");
}

TEST_F(RealWindow, ASliderDragAndATypedNumberAreOneUndoStepEach) {
    open(drawn("........ ..@..... ........ ........ #######.", no_food));
    robot.fill(height_field, "15\n");
    robot.send(
        fmt::format("mousemove {0} {1} mousedown 1 mousemove {2} {1} sleep 0.1 mousemove {3} {1} mouseup 1",
                    width_slider.x, width_slider.y, width_slider.x - 30, width_slider.x - 60));
    EXPECT_TRUE(saves([](const Level& level) {
        return level.width() > 20 && level.height() == 15 && level.map[{0, 4}] == Tile::block;
    }));
    robot.send("key ctrl+z ctrl+z");
    EXPECT_TRUE(saves_as_rows("........ ..@..... ........ ........ #######."));
}

TEST_F(RealWindow, TypingNeverSteersAndASaveTakesWhatIsTyped) {
    open(with(field, {"speed.tick_ms=1 + 0 * speed"}));
    robot.fill(formula_field, "wasd + ");
    robot.send("key Left Down Return");
    robot.fill(formula_field, "seconds + 90");
    EXPECT_TRUE(saves([](const Level& level) { return level.tick_ms == "seconds + 90"; }));
    EXPECT_TRUE(robot.sees_snake({0, 1}));
}

TEST_F(RealWindow, ShapesSymmetrySelectionAndTheClipboard) {
    open(field);
    robot.send("key y u");
    robot.drag({0, 2}, {1, 3});
    robot.send("key y y y y m");
    robot.drag({0, 2}, {1, 3});
    robot.send(fmt::format("key shift+Down ctrl+c mousemove {} {} key ctrl+v", robot.pixel_of({4, 0}).x,
                           robot.pixel_of({4, 0}).y));
    robot.send(fmt::format("key l mousedown 1 mousemove {} {} key Escape mouseup 1", robot.pixel_of({3, 4}).x,
                           robot.pixel_of({3, 4}).y));
    EXPECT_TRUE(saves_as_rows("....##.. ..@.##.. ......## ##....## ##......"));
}

TEST_F(RealWindow, DieRewindAndPlayOnAnotherWay) {
    open(with(field, {"speed.tick_ms=40"}));
    robot.send("key Right");
    EXPECT_TRUE(robot.sees_snake({6, 1}));
    robot.click(timeline_start);
    EXPECT_TRUE(robot.sees_snake({0, 1}));
    robot.send("key period Down period period");
    EXPECT_TRUE(robot.sees_snake({3, 3}));
    EXPECT_THAT(robot.title(), testing::StartsWith("level.toml"));
}

TEST_F(RealWindow, NoKeyOrClickIsLostHoweverShort) {
    open(with(sized(20, 10, no_food),
              {"snake.start_area=4,1,4,1", "input.step_on_key=true", "speed.tick_ms=10000"}));
    std::string burst;
    for (int i = 0; i < 40; ++i)
        burst +=
            fmt::format("mousemove {} {} mousedown 1 mouseup 1 ", robot.pixel_of({i % 20, 6 + i / 20 * 2}).x,
                        robot.pixel_of({i % 20, 6 + i / 20 * 2}).y);
    robot.send(burst + "key --delay 0 ctrl+z");
    EXPECT_TRUE(saves([](const Level& level) {
        return std::ranges::count(level.map.tiles().values(), Tile::block) == 39;
    }));

    // X stamps events in milliseconds, and GLFW takes two presses of a key in the same one for an echo.
    burst = "key --delay 2 F5";
    for (int i = 0; i < 10; ++i) burst += " Right Down Left Up";
    robot.send(burst + " F5");
    quit();
    const Recording run =
        must(load_replay(
                 std::filesystem::directory_iterator(robot.home / ".local/state/snakelab/replays")->path()))
            .recording;
    EXPECT_EQ(run.presses.size(), 40U);
}

TEST_F(RealWindow, WorkIsOfferedAgainAfterAKill) {
    open(field);
    robot.drag({0, 3}, {2, 3});
    ASSERT_TRUE(eventually([&] {
        std::error_code error;
        return std::ranges::any_of(
            std::filesystem::directory_iterator(robot.home / ".local/state/snakelab/recovery", error),
            [](const auto& slot) {
                return read_file(slot.path() / "level.toml").value_or("").contains("###.....");
            });
    }));
    robot.program().signal(SIGKILL);
    robot.launch({});
    robot.send("key Return");
    EXPECT_TRUE(robot.title_shows("*level.toml"));
    EXPECT_TRUE(saves_as_rows("........ ..@..... ........ ###..... ........"));
}

TEST_F(RealWindow, NamesInAnyScriptReachTheTitleAsText) {
    robot.launch({robot.home.write(
        "关卡 уровень.toml", level_text(with(field, {"name=Été %s %n ##x", "item.nothing.name=%n##食物"})))});
    robot.send("key 2 i");
    EXPECT_TRUE(robot.title_shows("关卡 уровень.toml (Été %s %n ##x)"));
    quit();
}

TEST_F(RealWindow, ACampaignIsPlayedLevelByLevel) {
    const Level easy = with(field, {"goal.survive_ms=100", "speed.tick_ms=50"});
    robot.home.write("pack/1.toml", level_text(with(easy, {"name=First"})));
    robot.home.write("pack/2.toml", level_text(with(easy, {"name=Second", "board.width=9"})));
    robot.launch({"play", "pack"});
    robot.send("key Return");
    EXPECT_TRUE(robot.title_shows("First"));
    robot.send("key Right");
    ASSERT_TRUE(
        eventually([&] { return std::filesystem::exists(robot.home / ".local/state/snakelab/replays"); }));
    robot.send("key Return");
    EXPECT_TRUE(robot.title_shows("Second"));
    quit();
}

/// Clicks, drags, types and resizes at random. No file can be written, so it cannot save over anything.
TEST_F(RealWindow, SurvivesAMonkey) {
    const char* const asked = std::getenv("SNAKELAB_MONKEY_SEED");
    Random random(asked != nullptr ? hash_text(asked) : 1);
    const auto keys = split(
        "Up Down Left Right Up Down Left Right space space period comma BackSpace Prior Next Home End r "
        "shift+r v j c h b e l u o f k m shift+m t shift+u i shift+i p "
        "x y g 0 1 2 3 4 5 Tab equal minus F5 F6 F1 Escape Escape Escape Return Delete shift+Up shift+Left "
        "shift+h shift+t ctrl+z ctrl+z ctrl+y ctrl+a ctrl+c "
        "ctrl+v ctrl+x ctrl+n ctrl+s 7 9",
        ' ');
    Cell size{1280, 720};
    const auto point = [&] {
        const int zone = random.below(8);
        const Rect area = zone < 3    ? Rect{size.x - 360, 60, size.x - 1, size.y - 1}
                          : zone == 3 ? Rect{0, 0, 500, 240}
                          : zone == 4 ? Rect{0, size.y - 120, size.x / 2, size.y - 1}
                                      : Rect::sized({}, size);
        return fmt::format("mousemove {} {} ", area.x0 + random.below(area.width()),
                           area.y0 + random.below(area.height()));
    };
    for (int round = 0; round < 40; ++round) {
        if (round == 0 || !robot.program().running()) {
            const Finished finished = round == 0 ? Finished{} : robot.program().finish();
            ASSERT_EQ(finished.status, 0) << finished.err;
            robot.launch({}, {"prlimit", "--fsize=0"});
        }
        size = {640 + random.below(800), 400 + random.below(450)};
        std::string words = fmt::format("windowsize WINDOW {} {} ", size.x, size.y);
        for (int action = 0; action < 30; ++action) {
            const int kind = random.below(10);
            const int button = random.below(5) == 0 ? 2 + random.below(4) : 1;
            const std::string key = fmt::format("keydown --delay 0 {0} keyup --delay 0 {0} ",
                                                keys[random.below(static_cast<int>(keys.size()))]);
            if (kind < 4)
                words += key;
            else
                words += point() + fmt::format("mousedown {} ", button) + (kind < 8 ? "" : point()) +
                         (kind == 9 ? key : "") + fmt::format("mouseup {} ", button);
        }
        robot.send(words + "sleep 0.4");
    }
    // It must still work: leave whatever is open, and quit without saving.
    robot.send("windowsize WINDOW 1280 720");
    ASSERT_TRUE(eventually(
        [&] {
            robot.send("key Escape Escape ctrl+q sleep 0.5 mousemove 720 388 click 1 sleep 0.3");
            return !robot.program().running();
        },
        240));
    const Finished finished = robot.program().finish();
    EXPECT_EQ(finished.status, 0) << finished.err;
}

}  // namespace
}  // namespace snakelab
