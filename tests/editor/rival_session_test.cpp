#include <gmock/gmock.h>

#include "editor/play/objective.hpp"
#include "editor/playtest/play_from.hpp"
#include "editor/shell/gamepad.hpp"
#include "editor/shell/key_map.hpp"
#include "engine/analysis/ghost_bots.hpp"
#include "engine/analysis/observed_runs.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/formats/replay_file.hpp"
#include "engine/level/people.hpp"
#include "engine/level/snake_look.hpp"
#include "tests/editor/headless_editor.hpp"
#include "tests/support/random_levels.hpp"
#include "tests/support/random_rivals.hpp"

namespace snakelab {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The player runs round the top row for ever. The food is 6 moves from a rival on [2, 3].
Level ring_with(std::vector<Rival> rivals) {
    Level level = with(drawn("..@......... ............ ............ ............ ............ ............ "
                             "............ ############",
                             "[[item]]\nname = 'x'\nat = [[6, 5]]\ngrow = 1\nscore = 1"),
                       {"speed.tick_ms=100", "board.walls=wrap"});
    level.rivals = std::move(rivals);
    return level;
}

const Rival greedy_rival{.start = {2, 3}, .player = "greedy"};
const Rival human_rival{.start = {2, 3}, .player = "human"};
constexpr Device letter_keys{Device::Kind::letters};

struct RivalSessions : testing::Test {
    void open(const Level& level) { session.open_level(level, 1); }
    void step(int ticks) {
        for (; ticks > 0; --ticks) session.step();
    }
    void run_to(Tick tick) {
        session.toggle(now);
        while (session.moving() && session.game().tick < tick) session.advance(now += 0.01);
        session.pause();
    }
    const Snake& rival() const { return session.game().snakes[1]; }
    Cell rivals_head() const { return session.game().head_of(rival()); }
    Ghost ghost_under(const Level& level) const {
        return RealRun(*session.last_run(), {}, ghost_bots).ghost_under(Rules(level));
    }
    /// A game whose bot went straight on, as today's would not.
    void open_game_of_other_bots() {
        open(ring_with({greedy_rival}));
        session.open_timeline(Timeline(Recording{.level = session.today().level(), .ticks = 12}), 0);
    }

    ResultQueue results;
    Session session{Level{}, 1, results};
    double now = 0;
};

TEST_F(RivalSessions, ARivalThatIsAddedToARunningGamePlaysAndAnswersTheNextEdit) {
    open(ring_with({}));
    step(8);
    Level level = ring_with({greedy_rival});
    session.set_level(level);
    step(1);
    level.items[0].at = {{2, 6}};
    session.set_level(level);
    step(7);
    EXPECT_EQ(rival().score, 1);
    const Replay replay = must(parse_replay(replay_text(session.timeline().recording())));
    EXPECT_EQ(first_difference(replay), std::nullopt);
    EXPECT_EQ(Timeline(replay.recording).game().snakes[1].score, 1);
}

TEST_F(RivalSessions, TheSameKeysFollowTheRecordedGameThoughTheBotsWouldChooseOtherwise) {
    open_game_of_other_bots();
    session.seek(1);
    session.choose_pilot({});
    run_to(12);
    EXPECT_EQ(std::tuple(rivals_head(), rival().score), std::tuple(Cell{2, 3}, 0));
    EXPECT_THAT(session.timeline().left_behind(), IsEmpty());

    session.seek(1);
    session.press(Heading::right, now);
    step(5);
    EXPECT_EQ(rival().score, 1);
    EXPECT_EQ(session.timeline().left_behind().size(), 1U);
}

TEST_F(RivalSessions, AStepTakesEachPersonsChosenKey) {
    open(with(ring_with({human_rival, {.start = {2, 6}, .player = "greedy"}}), {"board.walls=solid"}));
    step(1);
    session.press(Heading::up, now, false, letter_keys);
    session.press(Heading::down, now, false, letter_keys);
    session.press(Heading::up, now, false, {Device::Kind::arrows});
    EXPECT_EQ(std::tuple(session.next_heading(0), session.next_heading(1)),
              std::tuple(Heading::up, Heading::down));
    step(1);
    EXPECT_EQ(std::tuple(session.game().player().fate, rivals_head()), std::tuple(Cause::wall, Cell{3, 4}));
}

TEST_F(RivalSessions, AWaitingKeyStaysWithItsSnakeWhenTheListChanges) {
    const Rival other{.start = {2, 5}, .player = "human"};
    for (const std::vector<Rival>& rivals : {std::vector{other, human_rival}, std::vector{other}}) {
        open(ring_with({human_rival, other}));
        step(1);
        session.press(Heading::up, now, false, letter_keys);
        session.set_level(ring_with(rivals));
        step(1);
        EXPECT_EQ(rivals_head(), Cell(4, 5));
        if (rivals.size() == 2) {
            EXPECT_EQ(session.game().snakes[2].heading, Heading::up);
        }
    }
}

TEST_F(RivalSessions, ABotThatIsWalledOffEatsThePlacedFoodInItsRoom) {
    Level level = with(
        drawn("..@......... ############ #..........# #..........# #..........# #..........# ############",
              "[[item]]\nname = 'x'\nat = [[8, 5], [2, 4]]\ngrow = 1\nscore = 1"),
        {"board.walls=wrap"});
    for (const char* player : {"greedy", "careful", "hunter", "expert"}) {
        level.rivals = {{.start = {4, 2}, .player = player}};
        open(level);
        step(60);
        EXPECT_EQ(rival().score, 2) << player;
    }
}

TEST_F(RivalSessions, TheAutopilotKeepsThePlayerWhileTheSecondPersonSteers) {
    Level level = ring_with({human_rival});
    level.start = {2, 6};
    open(level);
    session.hand_to({BotKind::greedy});
    ASSERT_TRUE(eventually([&] {
        results.deliver();
        return session.pilot().ready();
    }));
    step(1);
    session.press(Heading::up, now, false, letter_keys);
    step(1);
    EXPECT_EQ(rivals_head(), (Cell{3, 2}));
    step(3);
    EXPECT_EQ(session.game().player().score, 1);
}

TEST_F(RivalSessions, ABotsPickupStopsOnlyAtItsOwnBreakpointAndLeavesNoMark) {
    open(ring_with({greedy_rival}));
    session.breakpoints.on_pickup = true;
    run_to(8);
    EXPECT_EQ(std::tuple(session.game().tick, rival().score), std::tuple(8, 1));
    EXPECT_THAT(session.timeline().course().marks, IsEmpty());
    session.restart({1});
    session.breakpoints.on_rival_pickup = true;
    run_to(8);
    EXPECT_EQ(session.game().tick, 6);
}

TEST_F(RivalSessions, ARivalsDeathIsAMarkAndCanBeStoppedAtInThreeWays) {
    open(ring_with({{.start = {2, 3}, .heading = Heading::down, .length = 1, .player = "human"}}));
    const auto stops_at = [&](const auto& set) {
        session.breakpoints = {};
        set(session.breakpoints);
        session.restart({1});
        run_to(9);
        return session.game().tick;
    };
    EXPECT_EQ(stops_at([](Breakpoints& points) { points.before_death = true; }), 3);
    EXPECT_EQ(stops_at([](Breakpoints& points) { points.set_condition("rivals == 0"); }), 4);
    EXPECT_EQ(stops_at([](Breakpoints& points) { points.on_rival_death = true; }), 4);
    session.seek(0);
    EXPECT_EQ(session.timeline().next_mark(1), 4);
    EXPECT_THAT(session.timeline().course().marks,
                ElementsAre(testing::Field(&Mark::type, Mark::Type::death)));
}

TEST_F(RivalSessions, PlayFromHereKeepsTheRivalsAndRefusesTheirCells) {
    open(ring_with({greedy_rival}));
    EXPECT_EQ(error_of(play_from(session, {.head = {1, 3}})), "Rival 1 starts on that cell");
    must(play_from(session, {.head = {8, 0}}));
    step(6);
    EXPECT_EQ(std::tuple(session.game().player_head(), rival().score), std::tuple(Cell{2, 0}, 1));
}

TEST_F(RivalSessions, InTheGhostABotGoesToWhereTheFoodIsNow) {
    open(ring_with({greedy_rival}));
    step(6);
    Level changed = session.today().level();
    changed.items[0].at = {{3, 6}};
    const Ghost ghost = ghost_under(changed);
    EXPECT_EQ(ghost.rival_paths[0].at(4), (Cell{3, 6}));
    EXPECT_TRUE(ghost.rivals_part_at && !ghost.parts_at);

    Recording replayed = *session.last_run();
    replayed.level = changed;
    Timeline timeline(RealRun(*session.last_run(), {}, ghost_bots).with_keys_for(replayed));
    timeline.seek(4);
    EXPECT_EQ(timeline.game().snakes[1].score, 1);
}

TEST_F(RivalSessions, AnEditThatTheBotsTakeNoNoticeOfLeavesTheGhostOnCourse) {
    open_game_of_other_bots();
    const Ghost ghost = ghost_under(with(session.today().level(), {"speed.tick_ms=200"}));
    EXPECT_FALSE(ghost.parts_at || ghost.rivals_part_at);
    EXPECT_EQ(ghost.time_ms, 2400);
}

TEST_F(RivalSessions, InTheGhostKeysFollowTheirRivalThroughTheList) {
    const Rival other{.start = {9, 6}, .player = "human"};
    open(ring_with({human_rival, other}));
    session.press(Heading::down, now, false, letter_keys);
    step(2);
    EXPECT_FALSE(ghost_under(ring_with({other, human_rival})).rivals_part_at);
    EXPECT_EQ(ghost_under(ring_with({other})).rival_paths[0].back(), (Cell{11, 6}));
    EXPECT_EQ(ghost_under(ring_with({{.start = {9, 2}}, other, human_rival})).rival_paths[2].back(),
              (Cell{2, 5}));
}

TEST_F(RivalSessions, RandomGamesWithRewindsAndEditsReplayAndTheirGhostsDoNotPart) {
    for (std::uint64_t seed = 0; seed < levels_to_try(30); ++seed) {
        Random random(seed);
        const bool edits = seed % 2 == 0;
        open(with_random_rivals(random_level_of_any_sort(random, 8, 14), random));
        for (int round = 0; round < 40; ++round) {
            if (edits && random.below(8) == 0)
                session.set_level(with_a_rival_edited(session.today().level(), random));
            if (random.below(8) == 0 || session.state() == PlayState::over)
                session.seek(session.timeline().tick() - 2);
            for (const Press press : random_keys(session.rules(), session.game(), random))
                if (press.snake < 2)
                    session.press(press.key, now, false, press.snake == 0 ? Device{} : letter_keys);
            session.step();
        }
        const Recording& run = session.timeline().recording();
        ASSERT_EQ(Timeline(run).last_tick(), run.ticks) << seed;
        const RealRun real(run, {}, ghost_bots);
        EXPECT_TRUE(real.with_keys_for(run) == run) << seed;
        if (!run.edits.empty()) continue;
        const Ghost ghost = real.ghost_under(Rules(run.level));
        EXPECT_FALSE(ghost.parts_at || ghost.rivals_part_at) << seed;
    }
}

TEST(TwoPeople, SetNoBestScoreAndAreNoPlaytest) {
    const Scratch home;
    HeadlessEditor editor(home);
    const Level level = with(ring_with({{.start = {2, 5}, .player = "human"}}), {"goal.score=1"});
    editor.start_playing({.entries = {{.level = level}}});
    editor.play->press(Heading::right, 0, false, 1);
    while (editor.play->moving()) editor.update(editor.now += 0.01);
    editor.play.reset();
    EXPECT_TRUE(editor.scores.of(level).won);
    EXPECT_EQ(editor.scores.of(level).best.value_or(0), 0);
    editor.load(home.write("level.toml", level_text(level)));
    editor.player_runs.open(editor.replay_folder());
    ASSERT_TRUE(editor.until([&] { return editor.player_runs.runs().several_people == 1; }));
    EXPECT_THAT(editor.player_runs.runs().outcomes, IsEmpty());
    EXPECT_EQ(must(read_runs(std::array{editor.replay_folder()}, false, {}, {})).skipped.at(0).reason,
              "a game of several people");
}

TEST(TwoPeople, WearTheNumbersOfTheirNames) {
    const Level level = ring_with({{.start = {2, 2}}, {.start = {2, 4}}, human_rival});
    EXPECT_EQ(std::tuple(badge_of(level, 0), badge_of(level, 2), badge_of(level, 3)),
              std::tuple(Badge{1, true}, Badge{4, false}, Badge{2, true}));
    EXPECT_EQ(snake_names(level, 0b1111), "Player 1, Rival 3, Rival 4 and Player 2");
    EXPECT_EQ(badge_of(ring_with({greedy_rival}), 0).digit, 0);
}

TEST(TwoPeople, AreGivenTheirGoalAndNoCountOfRivals) {
    for (const Rival& rival : {human_rival, greedy_rival}) {
        const Level level = with(ring_with({rival}), {"goal.when=rivals == 0", "goal.score=15"});
        Objective objective;
        objective.follow(level);
        EXPECT_EQ(objective.task(), "Be the last one alive, or reach 15 points");
        EXPECT_EQ(objective.progress(Match(level).game).empty(), rival.is_human());
    }
}

TEST(TwoPeople, AreToldApartByKeysAndByGamepads) {
    const KeyMap keys;
    EXPECT_EQ(keys.event_of(GLFW_KEY_A, GLFW_PRESS, 0).device, letter_keys);
    for (const int key : {GLFW_KEY_LEFT, GLFW_KEY_KP_4})
        EXPECT_EQ(keys.event_of(key, GLFW_PRESS, 0).device, Device{Device::Kind::arrows});
    InputQueue queue;
    Gamepad pads;
    GLFWgamepadstate state{};
    state.buttons[GLFW_GAMEPAD_BUTTON_DPAD_UP] = GLFW_PRESS;
    for (const int number : {0, 1, 0, 1}) pads.read(state, queue, number);
    const auto from = [](int number) {
        return testing::Field(&InputEvent::device, Device{Device::Kind::gamepad, number});
    };
    EXPECT_THAT(queue.take_frame(InputQueue::Keys::free), ElementsAre(from(0), from(1)));
}

}  // namespace
}  // namespace snakelab
