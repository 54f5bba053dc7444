#include <gmock/gmock.h>

#include "engine/formats/picture.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/themes.hpp"

namespace snakelab {
namespace {

TEST(BoardThemes, APictureHasNoColourButItsThemes) {
    Level level = shipped("garden");
    for (ItemKind& kind : level.items) kind.colour.clear();
    std::vector<std::uint8_t> expected = draw_level(level, standard_board_theme, 400).rgb();
    for (std::uint8_t& channel : expected) channel ^= 255;
    EXPECT_TRUE(draw_level(level, inverted_board_theme(), 400).rgb() == expected);
}

TEST(BoardThemes, AGifIsTheSameAnimationWithItsThemesPalette) {
    const Recording game{.level = drawn("..@.#. .,....", "[[portal]]\nfrom = [0, 1]\nto = [5, 1]"),
                         .ticks = 1};
    std::string expected = must(gif_bytes(game, standard_board_theme));
    constexpr std::size_t palette_at = 13;
    constexpr std::size_t colours = 11;  // The board's nine, a portal's and the food's.
    for (char& channel : std::span(expected).subspan(palette_at, 3 * colours)) channel ^= '\xFF';
    EXPECT_TRUE(must(gif_bytes(game, inverted_board_theme())) == expected);
}

TEST(BoardThemes, AnItemKindsOwnColourHoldsInAnyTheme) {
    const Level level = sized(9, 9, "[[item]]\nname = 'plum'\ncolour = '#123456'");
    EXPECT_EQ(item_look(level, 0, inverted_board_theme()).colour, 0x123456);
}

}  // namespace
}  // namespace snakelab
