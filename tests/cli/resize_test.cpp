#include <gmock/gmock.h>

#include "tests/support/process.hpp"

namespace snakelab {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(SmallerBoard, SetAndTuneDropWhatNoLongerFitsAndSaySo) {
    const Scratch scratch;
    const std::string level =
        scratch.write("a.toml",
                      "[board]\nwidth = 12\nheight = 8\n[[portal]] # far\nfrom = [11, 0]\nto = [0, 0]\n"
                      "[[portal]] # near\nfrom = [1, 1]\nto = [2, 2]\n[goal]\neaten = 1\n");
    const std::string out = scratch / "out.toml";
    for (const std::vector<std::string>& command : std::initializer_list<std::vector<std::string>>{
             {SNAKELAB_PROGRAM, "convert", level, out, "--set", "board.width=8"},
             {SNAKELAB_PROGRAM, "tune", level, "--vary", "board.width=7..9", "--bot", "careful", "--win-rate",
              "1", "--games", "20", "--out", out}}) {
        std::filesystem::remove(out);
        const Finished finished = run(command);
        EXPECT_EQ(finished.status, 0);
        EXPECT_THAT(finished.err, HasSubstr("dropped, as the smaller board has no room: 1 portal"));
        EXPECT_THAT(scratch.read("out.toml"), HasSubstr("# near\nfrom = [1, 1]"));
        EXPECT_THAT(scratch.read("out.toml"), Not(HasSubstr("# far")));
    }
}

}  // namespace
}  // namespace snakelab
