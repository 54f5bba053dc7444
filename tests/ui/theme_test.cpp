#include <glad/gl.h>
#include <gmock/gmock.h>

#include "editor/render/board_renderer.hpp"
#include "editor/widgets/widgets.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/themes.hpp"
#include "tests/ui/with_a_window.hpp"

namespace snakelab {
namespace {

constexpr Cell drawn_size{640, 400};

std::vector<Colour> window_pixels() {
    std::vector<Colour> pixels(std::size_t{drawn_size.x} * drawn_size.y);
    glReadPixels(0, 0, drawn_size.x, drawn_size.y, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels.data());
    for (Colour& pixel : pixels) pixel &= 0xffffff;
    return pixels;
}

/// A still game that shows every colour of a theme.
struct StillGame {
    StillGame() {
        match.game.squares[match.game.indexer.index({7, 3})] |= square::block | square::dropped;
        match.game.status = Status::lost;
    }

    std::vector<Colour> drawn_by(BoardRenderer& renderer, const BoardTheme& theme, float scale = 40) const {
        renderer.draw({match.rules, match.game, theme}, {drawn_size, {20, 20, scale}, 1, true});
        renderer.present({}, drawn_size.y);
        return window_pixels();
    }

    Match match{drawn("....@... .#,..... ........ ......,,",
                      "walls = 'wrap-x'\n[[portal]]\nfrom = [0, 2]\nto = [5, 2]")};
};

TEST(Themes, EachColourOfTheBoardRepaintsAStillGame) {
    with_a_window(drawn_size, [](Window&) {
        const StillGame still;
        BoardRenderer renderer;
        const std::vector<Colour> standard = still.drawn_by(renderer, standard_board_theme);
        BoardTheme theme;
        for (int number = 0; Colour * colour : drawn_colours(theme)) {
            SCOPED_TRACE(number++);
            *colour ^= 0xffffff;
            EXPECT_FALSE(still.drawn_by(renderer, theme) == standard);
            *colour ^= 0xffffff;
            EXPECT_TRUE(still.drawn_by(renderer, theme) == standard);
        }
        theme.grid_contrast = -0.05F;
        EXPECT_FALSE(still.drawn_by(renderer, theme) == standard);
    });
}

TEST(Themes, AChangedBoardEqualsOneDrawnAfreshNearAndFar) {
    with_a_window(drawn_size, [](Window&) {
        const StillGame still;
        for (const float scale : {40.0F, 3.0F}) {
            BoardRenderer changed;
            BoardRenderer fresh;
            const std::vector<Colour> before = still.drawn_by(changed, standard_board_theme, scale);
            const std::vector<Colour> after = still.drawn_by(changed, inverted_board_theme(), scale);
            EXPECT_FALSE(after == before) << scale;
            EXPECT_TRUE(after == still.drawn_by(fresh, inverted_board_theme(), scale)) << scale;
        }
    });
}

TEST(Themes, ATickedBoxHasTheColoursThatTheGuiWasGiven) {
    with_a_window(drawn_size, [](Window&) {
        const Theme paper{.panel = 0xf4f0e8, .control = 0xd0c8b8, .accent = 0xc02010};
        Gui gui(paper);
        gui.begin_frame(ImVec2(drawn_size.x, drawn_size.y), 1, 1);
        ImGui::SetNextWindowPos({});
        ImGui::SetNextWindowSize({200, 100});
        ImGui::Begin("Box", nullptr, ImGuiWindowFlags_NoDecoration);
        bool ticked = true;
        ui::checkbox("##box", ticked, "");
        ImGui::End();
        Gui::end_frame();
        const std::vector<Colour> pixels = window_pixels();
        for (const Colour colour : {paper.panel, paper.control, paper.accent})
            EXPECT_GT(std::ranges::count(pixels, colour), 10) << std::hex << colour;
    });
}

}  // namespace
}  // namespace snakelab
