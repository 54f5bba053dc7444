#include "engine/formats/file_kind.hpp"

#include <gmock/gmock.h>

#include "engine/formats/convert.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {
namespace {

TEST(FileKinds, ABrokenLevelUnderAnotherNameGetsTheLevelReadersError) {
    for (const char* text : {"[board]\nwidth = ", "# a note\r\n [ Board ]\r\nwidth = ", "board.width = ",
                             "format = 1\nname = ", "[[item]]\nname = "})
        for (const char* name : {"a.bak", "a.tmx"})
            EXPECT_EQ(error_of(parse_level_file(name, text)),
                      parse_level(text).error().in_file(name).describe());
}

TEST(FileKinds, AFormatOrAnItemAloneDoesNotLetALevelReplaceAFile) {
    for (const char* text : {"format = 'A4'\n", "[[item]]\nprice = 3\n"})
        EXPECT_EQ(kind_of_content(text), std::nullopt) << text;
}

}  // namespace
}  // namespace snakelab
