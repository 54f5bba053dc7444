#include "engine/formats/replay_file.hpp"
#include "engine/game/contest.hpp"
#include "engine/history/timeline.hpp"
#include "tests/ui/real_window.hpp"

namespace snakelab {
namespace {

TEST_F(RealWindow, TwoPeopleAtOneKeyboardEachSteerTheirOwnSnake) {
    Level level = with(field, {"input.step_on_key=true", "speed.tick_ms=10000", "goal.when=rivals == 0"});
    level.rivals = {{.start = {6, 3}, .heading = Heading::left, .player = "human"}};
    robot.launch({"play", robot.home.write("duel.toml", level_text(level))});
    // Each key makes a tick: the second snake goes left, and then up into the side of the first.
    robot.send("key a Right w Right");
    const Path folder = robot.home / ".local/state/snakelab/replays";
    ASSERT_TRUE(eventually([&] { return exists(folder); }));
    quit();
    const Timeline played(must(load_replay(std::filesystem::directory_iterator(folder)->path())).recording);
    EXPECT_EQ(ending_message(played.rules(), played.game()),
              "Player 1 wins. Player 2 ran into Player 1. Player 1 was the last one alive.");
}

}  // namespace
}  // namespace snakelab
