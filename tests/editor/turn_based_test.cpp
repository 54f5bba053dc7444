#include "engine/game/narrate.hpp"
#include "tests/editor/headless_editor.hpp"

namespace snakelab {
namespace {

struct TurnBasedEditor : testing::Test {
    void SetUp() override {
        editor.document.reset("Open", {drawn("..@...D.E ......D.. ......#..", R"(
[params]
need = 1
[input]
turn_based = true
[[tile]]
name = "door"
letter = "D"
solid = "got(key) < need"
[[tile]]
name = "exit"
letter = "E"
[[item]]
name = "key"
at = [[4, 0]]
[goal]
when = "on(exit) > 0")")});
        editor.catch_up();
    }
    void keys(std::string_view letters) {
        for (const char letter : letters)
            session.press(all_headings[std::string_view("URDL").find(letter)], now);
    }
    void wait(double seconds) {
        for (const double end = now + seconds; now < end;) session.advance(now += 0.01);
    }
    void block(Cell cell) {
        must(editor.document.edit("Draw", [&](Draft& draft) {
            edit_tiles(draft.level, [&](Tiles& tiles) { tiles[cell] = Tile::block; });
        }));
        editor.catch_up();
    }

    Scratch home;
    HeadlessEditor editor{home};
    Session& session = editor.session;
    double now = 0;
};

TEST_F(TurnBasedEditor, StepsUndoAndRewindsLeaveAWinEligible) {
    session.step();
    keys("DR");
    session.undo_move();
    session.seek(1);
    keys("RRRRR");
    EXPECT_EQ(session.game().status, Status::won);
    EXPECT_EQ(session.timeline().recording().player, person);
    EXPECT_EQ(editor.scores.of(editor.document.level()).fewest_moves, 6);
}

TEST_F(TurnBasedEditor, TakingAMoveBackKeepsTheEdits) {
    keys("RR");
    block({5, 0});
    keys("R");
    EXPECT_EQ(session.message(), "A block is in the way");
    EXPECT_TRUE(session.timeline().recording().edits.empty());
    keys("D");
    EXPECT_EQ(session.timeline().recording().edits.size(), 1);
    for (Tick left = 2; left >= 0; --left) {
        session.undo_move();
        EXPECT_EQ(session.game().tick, left);
        EXPECT_TRUE(session.rules().level() == editor.document.level());
    }
    EXPECT_EQ(editor.document.position(), 1);
    EXPECT_FALSE(session.disqualification());
}

TEST_F(TurnBasedEditor, AnEditSwitchesBetweenTheClockAndTheKeys) {
    keys("R");
    editor.set("input.turn_based=false");
    wait(1);
    EXPECT_EQ(session.state(), PlayState::paused);
    session.toggle(now);
    wait(0.35);
    editor.set("input.turn_based=true");
    wait(5);
    EXPECT_EQ(session.game().tick, 2);
    EXPECT_EQ(session.state(), PlayState::your_move);
}

TEST_F(TurnBasedEditor, ARecordingIsWatchedByTheClockAndAKeyTakesOver) {
    keys("RRRRRR");
    session.watch(now);
    wait(0.65);
    EXPECT_EQ(session.game().tick, 2);
    keys("D");
    wait(5);
    EXPECT_EQ(session.game().player_head(), (Cell{4, 1}));
}

TEST_F(TurnBasedEditor, TheAutopilotSaysThatItCannotPlayAndAKeyTakesOver) {
    session.choose_pilot(BotChoice{BotKind::careful});
    session.toggle(now);
    ASSERT_TRUE(editor.until([&] { return session.pilot().has_given_up(); }));
    EXPECT_THAT(std::string(session.view().message), testing::HasSubstr("turn-based"));
    keys("R");
    EXPECT_EQ(session.game().tick, 1);
}

TEST_F(TurnBasedEditor, TheGhostStandsStillForARefusedKeyAndGoesOn) {
    keys("RRD");
    block({4, 0});
    const Ghost ghost = RealRun(*session.last_run(), {}).ghost_under(session.today(), {});
    EXPECT_THAT(ghost.path, testing::ElementsAre(Cell{2, 0}, Cell{3, 0}, Cell{3, 0}, Cell{3, 1}));
    EXPECT_EQ(ghost.parts_at, 2);
}

TEST_F(TurnBasedEditor, ABreakpointStopsOnTheTickThatACounterMakesTrue) {
    editor.set("input.turn_based=false");
    session.breakpoints.set_condition("got(key) >= need");
    session.toggle(now);
    wait(5);
    EXPECT_EQ(session.game().tick, 2);
    session.toggle(now);
    wait(5);
    EXPECT_EQ(session.game().status, Status::won);
}

TEST_F(TurnBasedEditor, InRealTimeAShutDoorEndsTheGameAndSaysWhatOpensIt) {
    editor.set("input.turn_based=false");
    editor.set("params.need=2");
    session.toggle(now);
    wait(5);
    EXPECT_EQ(session.message(), "Hit the door");
    EXPECT_EQ(explain_ending(session.rules().level(), session.game()), "It is solid until you have 2 keys");
}

TEST_F(TurnBasedEditor, AnItemKindThatAFormulaNamesIsRenamedThereAndNotRemoved) {
    editor.set("item.key.score=got(key)");
    editor.set("item.key.name=red key");
    EXPECT_EQ(editor.document.level().tile_kinds[0].solid, "got('red key') < need");
    const auto remove = [&] {
        return editor.document.edit("Remove", [](Draft& draft) { return remove_item_kind(draft, 0); });
    };
    EXPECT_EQ(error_of(remove()), "\"red key\" cannot be removed, as it is used by tile.door.solid");
    editor.set("tile.door.solid=false");
    EXPECT_TRUE(remove());
}

TEST_F(TurnBasedEditor, TheTunerOffersAParameterWithItsSlidersEnds) {
    editor.set("params.need.max=7");
    EXPECT_EQ(editor.tuner.variation.setting, "params.need");
    EXPECT_EQ(editor.tuner.variation.range.max, 7);
    for (const Setting& setting : settings_to_vary(editor.document.level()))
        EXPECT_THAT(setting.name(),
                    testing::Not(testing::AnyOf("params.need.max", "speed.tick_ms", "goal.par")));
}

}  // namespace
}  // namespace snakelab
