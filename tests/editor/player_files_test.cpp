#include "editor/panels/controls/bot_rows.hpp"
#include "engine/analysis/player_file.hpp"
#include "engine/formats/replay_file.hpp"
#include "tests/editor/headless_editor.hpp"

namespace snakelab {
namespace {

TEST(PlayerFilesInTheEditor, AnOpenedOnePlaysTheBatchAndIsOfferedAtTheNextLaunch) {
    const Scratch home;
    const std::string path = home.write("ann.player", player_text(usual_skill(BotKind::novice)));
    {
        HeadlessEditor editor(home);
        editor.load(source_path("levels/campaign/meadow.toml"));
        editor.open(path);
        ASSERT_TRUE(editor.until(
            [&] { return editor.difficulty.figures().summary.games == 100 && !editor.difficulty.stale(); }));
        EXPECT_EQ(editor.difficulty.figures().summary.steps,
                  simulate(editor.document.level(), BotKind::novice, 100).steps);

        home.write("ann.player", "look_ahead = 3");
        editor.open(path);
        editor.open(home.write("broken.player", "look_ahead = 0"));
        EXPECT_THAT(editor.prompts.questions.at(0).text, testing::HasSubstr("broken.player:1: look_ahead"));
        EXPECT_EQ(editor.difficulty.plan.bot.skill.look_ahead, 3);
        must(editor.preferences.save());
    }
    EXPECT_THAT(HeadlessEditor(home).player_files.players(), testing::ElementsAre(must(load_player(path))));
}

TEST(PlayerFilesInTheEditor, APlayerOfTheSameNameWithOtherValuesCanBeChosen) {
    const std::array files{BotChoice{.skill = usual_skill(BotKind::novice), .file = "fitted.player"}};
    const auto rows_chosen = [&](const BotChoice& bot) {
        return std::ranges::count(bots_on_offer(bot, files), true, &BotRow::chosen);
    };
    for (BotChoice bot : {files[0], BotChoice{BotKind::expert}}) {
        EXPECT_EQ(rows_chosen(bot), 1);
        ++bot.skill.reaction_ms;
        EXPECT_EQ(rows_chosen(bot), 0);
    }
}

TEST(PlayerFilesInTheEditor, AFitOfTheOpenRunsCanBeStoppedAndOnceSavedIsThePlayer) {
    const Scratch home;
    const Scratch runs;
    const Rules rules(with(sized(9, 9), {"goal.eaten=4"}));
    for (int seed = 1; seed <= 4; ++seed)
        runs.write(std::to_string(seed) + ".replay",
                   replay_text(record_game(rules, must(BotMaker::prepare(rules, {})), seed)));
    HeadlessEditor editor(home);
    editor.fitter.plan.effort = 0.02;
    editor.open(runs.path());
    editor.fitter.start(editor.player_runs.folder());
    editor.fitter.cancel();
    ASSERT_TRUE(editor.until([&] { return !editor.player_runs.busy(); }));
    EXPECT_FALSE(editor.fitter.busy() || editor.fitter.fitted());

    editor.fitter.start(editor.player_runs.folder());
    ASSERT_TRUE(editor.until([&] { return editor.fitter.has_player(); }));
    editor.save_fitted_player(home / "fitted.player");
    EXPECT_EQ(editor.difficulty.plan.bot,
              (BotChoice{.skill = editor.fitter.fitted()->fit->skill, .file = "fitted.player"}));
    editor.open_runs(home.path());
    EXPECT_FALSE(editor.fitter.fitted());
}

}  // namespace
}  // namespace snakelab
