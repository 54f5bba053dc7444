#include <gmock/gmock.h>

#include "editor/files/scores.hpp"
#include "editor/playtest/session.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

using State = Session::State;

struct TimedSession {
    explicit TimedSession(const Level& level) : session(level, 1, results) {}

    void run_for(double seconds, double frame = 0.01) {
        for (const double end = now + seconds; now < end - 1e-9;) session.advance(now += frame);
    }
    void start_and_run(double seconds) {
        session.toggle(now);
        run_for(seconds);
    }

    ResultQueue results;
    Session session;
    double now = 0;
};

Level runway() {
    return with(
        drawn("..@....... .......... ..........", "[[item]]\nname = 'x'\nat = [[5, 0]]\ngrow = 1\nscore = 1"),
        {"speed.tick_ms=100"});
}

TEST(Sessions, WaitForAFirstKey) {
    TimedSession timed(runway());
    timed.run_for(5);
    EXPECT_EQ(timed.session.game().tick, 0);
    timed.session.press(Heading::down, timed.now);
    timed.run_for(0.11);
    EXPECT_EQ(timed.session.game().player_head(), (Cell{2, 1}));
}

TEST(Sessions, KeepTrueTimeAtAnyFrameRate) {
    for (const double frame : {1 / 240.0, 1 / 60.0, 1 / 24.0, 1 / 8.0}) {
        TimedSession timed(with(runway(), {"board.walls=wrap", "speed.tick_ms=47"}));
        timed.session.toggle(0);
        timed.run_for(1, frame);
        const Tick warm = timed.session.game().tick;
        timed.run_for(47, frame);
        EXPECT_NEAR(timed.session.game().tick - warm, 1000, 1) << frame;
    }
}

TEST(Sessions, AStalledFrameSetsOffNoBurst) {
    TimedSession timed(runway());
    timed.start_and_run(0.15);
    timed.session.advance(timed.now + 3);
    EXPECT_LE(timed.session.game().tick, 2);
}

TEST(Sessions, AStepTakesTheDirectionChosenWhilePaused) {
    TimedSession timed(runway());
    timed.session.step();
    timed.session.press(Heading::up, 0);
    timed.session.press(Heading::down, 0);
    EXPECT_EQ(timed.session.game().tick, 1);
    timed.session.step();
    EXPECT_EQ(timed.session.game().player_head(), (Cell{3, 1}));
}

TEST(Sessions, StepOnKeyMovesAtOnceAndRestartsTheTimer) {
    TimedSession timed(with(runway(), {"input.step_on_key=true"}));
    timed.start_and_run(0.04);
    timed.session.press(Heading::right, timed.now, true);
    EXPECT_NEAR(timed.session.game().time_ms, 40, 1);
    timed.run_for(0.09);
    EXPECT_EQ(timed.session.game().tick, 1);
}

TEST(Sessions, OnlyAKeyThatMadeItsTickEndsItEarly) {
    const Level on_key = with(runway(), {"input.step_on_key=true"});
    for (const auto& [first, key] : {std::pair{on_key, Heading::left}, {runway(), Heading::down}}) {
        TimedSession timed(first);
        timed.start_and_run(0.04);
        timed.session.press(key, timed.now);
        timed.session.set_level(on_key);
        timed.run_for(0.07);
        EXPECT_EQ(timed.session.game().time_ms, 100);
        timed.session.watch(timed.now);
        timed.run_for(0.09);
        EXPECT_EQ(timed.session.game().tick, 0);
    }
}

TEST(Sessions, TheSameKeyAtAnotherMomentOfItsTickFollowsTheRecordedGame) {
    TimedSession timed(runway());
    timed.start_and_run(0.13);
    timed.session.press(Heading::down, timed.now);
    timed.run_for(0.18);
    const Recording first = timed.session.timeline().recording();
    ASSERT_EQ(first.presses, std::vector{(Press{Heading::down, 30})});
    timed.session.seek(1);
    timed.session.toggle(timed.now);
    timed.run_for(0.07);
    timed.session.press(Heading::down, timed.now);
    timed.run_for(0.04);
    EXPECT_EQ(timed.session.game().tick, 2);
    EXPECT_EQ(timed.session.timeline().last_tick(), first.ticks);
    EXPECT_THAT(timed.session.timeline().left_behind(), testing::IsEmpty());
}

TEST(Sessions, AnEditActsFromTheNextTickAndThePastKeepsItsLevel) {
    TimedSession timed(runway());
    Session& session = timed.session;
    timed.start_and_run(0.25);
    const Level wider = with(runway(), {"board.width=30"});
    session.set_level(wider);
    timed.run_for(1);
    EXPECT_EQ(std::tuple(session.state(), session.game().tick), std::tuple(State::running, 12));
    session.seek(1);
    EXPECT_EQ(session.rules().level(), runway());
    EXPECT_EQ(session.today().level(), wider);
    timed.start_and_run(0.11);
    EXPECT_EQ(std::tuple(session.rules().level().width(), session.timeline().left_behind().size()),
              std::tuple(30, 1U));
}

TEST(Sessions, ASnakeThatNoLongerFitsStartsANewGameAndSaysSo) {
    TimedSession timed(with(runway(), {"item.x.at=[3, 2]"}));
    timed.start_and_run(0.55);
    timed.session.set_level(with(timed.session.today().level(), {"board.width=5"}));
    EXPECT_EQ(timed.session.state(), State::waiting);
    EXPECT_THAT(timed.session.message(), testing::HasSubstr("no longer fits"));
}

TEST(Sessions, OpeningOtherGamesKeepsTheUsersOwn) {
    TimedSession timed(runway());
    timed.start_and_run(0.45);
    for (const Tick ticks : {1, 2})
        timed.session.open_timeline(Timeline(Recording{.level = runway(), .ticks = ticks}), 0);
    timed.session.return_to_own();
    EXPECT_EQ(std::tuple(timed.session.game().tick, timed.session.game().player().score), std::tuple(4, 1));
}

TEST(Breakpoints, PauseOnTheirTick) {
    const auto stops_at = [](const std::function<void(Breakpoints&)>& set) {
        TimedSession timed(
            with(runway(), {"item.x.quota=length > 3", "item.x.delay_ms=200,200", "item.x.area=0,2,9,2"}));
        set(timed.session.breakpoints);
        timed.start_and_run(2);
        return timed.session.state() == State::paused ? timed.session.game().tick : -1;
    };
    EXPECT_EQ(stops_at([](Breakpoints&) {}), -1);
    EXPECT_EQ(stops_at([](Breakpoints& b) { b.on_pickup = true; }), 3);
    EXPECT_EQ(stops_at([](Breakpoints& b) { b.on_spawn = true; }), 5);
    EXPECT_EQ(stops_at([](Breakpoints& b) { b.before_death = true; }), 7);
    EXPECT_EQ(stops_at([](Breakpoints& b) { b.set_condition("seconds >= 0.6"); }), 6);
}

TEST(Autopilots, PlayThroughEditsUntilAKeyTakesOver) {
    TimedSession timed(with(sized(10, 10), {"speed.tick_ms=10"}));
    Session& session = timed.session;
    session.choose_pilot(BotChoice{BotKind::filler});
    const auto ready = [&] { return timed.results.deliver(), session.pilot().ready(); };
    ASSERT_TRUE(eventually(ready));
    timed.start_and_run(1);
    session.set_level(with(session.today().level(), {"board.width=13"}));
    ASSERT_TRUE(eventually(ready));
    timed.run_for(5);
    EXPECT_GT(session.game().player().eaten, 15);
    EXPECT_FALSE(session.pilot().intent(session.game()).empty());
    session.press(session.game().player().heading, timed.now);
    EXPECT_FALSE(session.pilot().choice());
}

TEST(BestScores, CountOnlyEligibleGames) {
    const auto best_after = [](const std::function<void(TimedSession&)>& meddle) {
        const Scratch scratch;
        Scores scores(scratch.path());
        TimedSession timed(runway());
        timed.session.on_finished = [&](const Session& session) {
            must(submit_if_eligible(scores, session).stored);
        };
        timed.start_and_run(0.15);
        meddle(timed);
        if (!timed.session.moving()) timed.session.toggle(timed.now);
        timed.run_for(3);
        return Scores(scratch.path()).of(with(runway(), {"name=Another name"})).best.value_or(0);
    };
    EXPECT_EQ(best_after([](TimedSession& t) { t.session.pause(); }), 1);
    EXPECT_EQ(best_after([](TimedSession& t) { t.session.seek(0); }), 0);
    EXPECT_EQ(best_after([](TimedSession& t) { t.session.time_scale = 0.5; }), 0);
    EXPECT_EQ(best_after([](TimedSession& t) { t.session.set_level(with(runway(), {"speed.tick_ms=99"})); }),
              0);
    EXPECT_EQ(best_after([](TimedSession& t) {
                  t.session.choose_pilot(BotChoice{BotKind::greedy}), t.run_for(0.5), t.session.leave();
              }),
              0);
}

}  // namespace
}  // namespace snakelab
