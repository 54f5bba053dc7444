#include "engine/analysis/player_file.hpp"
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

}  // namespace
}  // namespace snakelab
