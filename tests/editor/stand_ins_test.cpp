#include <gmock/gmock.h>

#include "editor/widgets/stand_ins.hpp"
#include "editor/widgets/text_shaping.hpp"

namespace snakelab {
namespace {

struct Scripts : testing::Test {
    ShapedLine line_of(std::u32string_view text) {
        return shape_paragraph(faces, text, Weight::regular, 0)[0];
    }

    FontFaces faces;
    StandIns stand_ins{faces};
};

TEST_F(Scripts, AFieldGivesBackEveryByteAndSeesOnlySixteenBitCharacters) {
    using namespace std::string_literals;
    for (const std::string& text : {"Snake 🐍 뱀"s, "\u3400\u3401\uE000\uFFFD\U0010FFFF"s, "a\0b\r\n\t"s,
                                    "caf\xe9 \xc1\x81 \xed\xa0\x80 \xf0\x9f"s}) {
        const std::string encoded = stand_ins.encode(text).value();
        EXPECT_EQ(stand_ins.decode(encoded), text);
        for (std::string_view rest = encoded; !rest.empty();)
            EXPECT_THAT(take_character(rest), testing::AllOf(testing::Gt(0U), testing::Le(StandIns::last)));
    }
}

TEST_F(Scripts, TheLongestNotesFitAndMoreIsRefusedWhole) {
    std::string text;
    char32_t next = 0x4e00;
    while (text.size() + 3 <= 65'536) text += utf8_of(next++);
    EXPECT_EQ(stand_ins.decode(stand_ins.encode(text).value()), text);
    for (int i = 0; i < 1000; ++i) text += utf8_of(next++);
    EXPECT_FALSE(stand_ins.encode(text));
}

TEST_F(Scripts, TheSystemIsSearchedOnlyForAMissingCharacter) {
    EXPECT_EQ(stand_ins.encode("Été × уровень…"), "Été × уровень…");
    EXPECT_FALSE(faces.has_searched_system());
    for (const char32_t character : std::u32string_view(U"뱀لשไ蛇🐍")) {
        const Glyph glyph = faces.glyph_for(character);
        const GlyphImage image = FontFaces::draw(glyph, 14);
        EXPECT_NE(glyph.index, 0U) << utf8_of(character);
        EXPECT_THAT(image.rows, testing::AllOf(testing::Gt(5), testing::Lt(22))) << utf8_of(character);
        EXPECT_EQ(image.coloured, character == U'🐍');
    }
    EXPECT_TRUE(faces.has_searched_system());
}

TEST_F(Scripts, ArabicAndEmojiJoin) {
    const ShapedLine word = line_of(U"ببب");
    ASSERT_EQ(word.size(), 3U);
    for (const ShapedGlyph& letter : word) EXPECT_NE(letter.glyph.index, faces.glyph_for(U'ب').index);
    EXPECT_EQ(line_of(U"🇫🇷").size(), 1U);
    EXPECT_EQ(line_of(U"👩\u200d🚀").size(), 1U);
}

TEST_F(Scripts, RightToLeftTextStartsAtTheTopRight) {
    std::vector<std::u32string> seen;
    for (const ShapedLine& line : shape_paragraph(faces, U"אב 12 גדהגדהגדהגדה", Weight::regular, 5)) {
        seen.emplace_back();
        for (const ShapedGlyph& shaped : line) seen.back() += shaped.character;
    }
    EXPECT_THAT(seen, testing::ElementsAre(U"12 בא", U"הדגהדגהדגהדג"));
}

}  // namespace
}  // namespace snakelab
