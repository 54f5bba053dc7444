#include "engine/analysis/player_file.hpp"

#include <gmock/gmock.h>

#include "engine/formats/level_file.hpp"
#include "engine/formats/outputs.hpp"
#include "engine/level/settings.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

TEST(PlayerFile, KeepsEveryParameterAtBothEndsOfItsRange) {
    for (const SkillParameter& parameter : skill_parameters)
        for (const int value : {parameter.least, parameter.most}) {
            Skill skill = usual_skill(BotKind::novice);
            skill.*parameter.member = value;
            EXPECT_EQ(must(parse_player(player_text(skill, {{"A remark"}, {"another"}}))), skill)
                << parameter.key;
        }
}

TEST(PlayerFile, IsReadAsPeopleTypeItAndWhatIsLeftOutIsAsForRegular) {
    Skill typed = usual_skill(BotKind::regular);
    typed.reaction_ms = 350;
    typed.look_ahead = 4;
    EXPECT_EQ(must(find_player(source_path("tests/samples/player/typed.player").string())),
              (BotChoice{.skill = typed, .file = "typed.player"}));
    EXPECT_EQ(must(find_player("Expert")), BotChoice{BotKind::expert});
}

TEST(PlayerFile, AMistakeHasItsLineAndCause) {
    for (const auto& [text, error] :
         {std::pair{"player_model = 1\nreacton_ms = 3",
                    R"(2: unknown key "reacton_ms"; did you mean "reaction_ms"?)"},
          {"\nlook_ahead = 0", "2: look_ahead: expected a whole number from 1 to 1000"},
          {"look_ahead = 2.5", "1: look_ahead: expected a whole number"},
          {"look_ahead = nan", "1: look_ahead: expected a whole number"},
          {"look_ahead = true", "1: look_ahead: expected a whole number"},
          {"LOOK_AHEAD = 2\nlook_ahead = 3", "2: look_ahead: it is given twice"},
          {"aa = 1\nplayer_model = 2", "2: this player has a newer format"},
          {"# nothing", "holds no player"},
          {"replay = 2", "this is a replay"},
          {"[board]\nwidth = 3", "not a player file"}})
        EXPECT_THAT(error_of(parse_player(text)), testing::HasSubstr(error));
    EXPECT_THAT(error_of(find_player("missing.player")), testing::StartsWith("missing.player: "));
    EXPECT_THAT(error_of(find_player("regulr")), testing::HasSubstr(R"(did you mean "regular")"));
}

TEST(PlayerFile, ReplacesOnlyAPlayerAndItsGamesAreNeverAPersons) {
    const Scratch scratch;
    const std::string path = scratch.write("person", player_text(usual_skill(BotKind::novice)));
    EXPECT_TRUE(check_output(path, FileKind::player));
    EXPECT_FALSE(check_output(path, FileKind::replay));
    EXPECT_FALSE(check_output(scratch.write("other", "player = 'mpv'\n"), FileKind::player));

    const Rules rules(sized(9, 9));
    Recording by_name = record_game(rules, must(BotMaker::prepare(rules, {BotKind::novice})), 1);
    by_name.player = "person.player";
    EXPECT_EQ(record_game(rules, must(BotMaker::prepare(rules, must(find_player(path)))), 1), by_name);
}

TEST(PlayerFile, ARivalTakesACopyOfItsValuesAndPlaysByThem) {
    const Scratch scratch;
    const std::string path = scratch.write("a=b.player", player_text(usual_skill(BotKind::novice)));
    const Level level = sized(16, 12, "[[rival]]\nstart = [4, 1]\nplayer = 'careful'\n");
    Level fitted = level;
    must(apply_settings(fitted, must(with_player_files_read(std::array{"Rival.1.Player = " + path}))));
    const Rules saved(must(parse_level(level_text(fitted))).level);
    const auto keys_of = [](const Rules& rules) {
        return record_game(rules, must(BotMaker::prepare(rules, {})), 1).presses;
    };
    EXPECT_EQ(keys_of(saved), keys_of(Rules(with(level, {"rival.1.player=novice"}))));
    EXPECT_NE(keys_of(saved), keys_of(Rules(with(level, {"rival.1.player=regular"}))));

    const std::vector<std::string> others{"rival.1.player=human", "name=a.player", "rival.1.player"};
    EXPECT_EQ(must(with_player_files_read(others)), others);
    EXPECT_THAT(error_of(with_player_files_read(std::array{std::string("rival.1.player=none.player")})),
                testing::StartsWith("none.player: "));
}

}  // namespace
}  // namespace snakelab
