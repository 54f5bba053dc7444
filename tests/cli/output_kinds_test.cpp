#include <gmock/gmock.h>

#include "engine/formats/level_file.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/process.hpp"

namespace snakelab {
namespace {

TEST(OutputKinds, EachCommandReplacesItsOwnOutputAndRefusesAnyOtherFileBeforeItStarts) {
    const Scratch scratch;
    const std::string level = scratch.write("in.toml", level_text(with(sized(9, 9), {"goal.eaten=1"})));
    const std::string replay = scratch / "in.replay";
    ASSERT_EQ(run({SNAKELAB_PROGRAM, "run", level, "--keys", "U", "--record", replay}).status, 0);
    struct Command {
        std::string kind;
        std::string output;
        std::vector<std::string> words;
    };
    const std::vector<Command> commands{
        {"replay", "a.toml", {"run", level, "--keys", "U", "--record"}},
        {"replay", "b.toml", {"check", level, "--record"}},
        {"table", "c.toml", {"simulate", level, "--bot", "greedy", "--games", "2", "--csv"}},
        {"gif", "d.toml", {"replay", replay, "--gif"}},
        {"level", "e.toml", {"convert", level}},
        {"level",
         "f.toml",
         {"tune", level, "--vary", "speed.start=5..6", "--bot", "careful", "--games", "20", "--win-rate", "1",
          "--out"}},
        {"grid", "g.txt", {"convert", level}},
        {"png", "h.png", {"convert", level}}};
    const auto perform = [&](const Command& command) {
        std::vector<std::string> words{SNAKELAB_PROGRAM};
        words.insert(words.end(), command.words.begin(), command.words.end());
        words.push_back(scratch / command.output);
        return run(words);
    };
    std::map<std::string, std::string> samples{{"campaign", "levels = []\n"}, {"notes", "To do\n"}};
    for (const Command& command : commands) {
        ASSERT_EQ(perform(command).status, 0) << command.words[0];
        samples[command.kind] = scratch.read(command.output);
    }
    for (const Command& command : commands) {
        for (const auto& [kind, bytes] : samples) {
            scratch.write(command.output, bytes);
            const Finished finished = perform(command);
            EXPECT_EQ(finished.status, kind == command.kind ? 0 : 2) << command.words[0] << " over " << kind;
            if (kind == command.kind) continue;
            EXPECT_EQ(finished.out, "");
            EXPECT_THAT(finished.err, testing::HasSubstr("must not overwrite"));
            EXPECT_EQ(scratch.read(command.output), bytes);
        }
    }
}

TEST(OutputKinds, RecordBeforeAWildcardHarmsNothing) {
    const Scratch scratch;
    const std::string text = level_text(with(sized(9, 9), {"goal.eaten=1"}));
    const Finished finished = run({SNAKELAB_PROGRAM, "check", "--record", scratch.write("a.toml", text),
                                   scratch.write("b.toml", text)});
    EXPECT_EQ(finished.status, 2);
    EXPECT_THAT(finished.err, testing::HasSubstr("a.toml: this is a level"));
    EXPECT_EQ(scratch.read("a.toml"), text);
}

}  // namespace
}  // namespace snakelab
