#include <gmock/gmock.h>

#include "engine/base/text.hpp"

namespace snakelab {
namespace {

TEST(Utf8, EveryLengthOfCharacterPasses) {
    for (const char* text : {"", "plain", "é", "뱀", "🐍", "\xEF\xBF\xBF", "\xF4\x8F\xBF\xBF"})
        EXPECT_TRUE(is_utf8(text)) << text;
    EXPECT_TRUE(is_utf8(std::string_view("a\0b", 3)));
}

TEST(Utf8, CutOverlongSurrogateAndTooLargeFormsFail) {
    for (const char* text : {"caf\xE9", "\x80", "\xF0\x9F\x90", "\xC0\xAF", "\xE0\x80\xAF", "\xED\xA0\x80",
                             "\xF4\x90\x80\x80", "\xFF"})
        EXPECT_FALSE(is_utf8(text)) << testing::PrintToString(text);
}

}  // namespace
}  // namespace snakelab
