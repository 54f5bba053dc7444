#include "editor/panels/board/board_view.hpp"

#include "editor/panels/board/snake_marks.hpp"
#include "engine/game/shown_snakes.hpp"
#include "engine/level/look.hpp"
#include "engine/level/snake_look.hpp"

namespace snakelab {

void BoardView::draw(const GameView& shown, bool grid, float keep_clear) {
    const Game& game = shown.game;
    theme_ = board_theme_of(shown.rules.level());
    corner_ = ImGui::GetWindowPos();
    size_ = {static_cast<int>(ImGui::GetWindowWidth()), static_cast<int>(ImGui::GetWindowHeight())};
    board_ = game.indexer.bounds().size();
    shows_tiles_ = !game.tiles.empty();
    if (fitted_)
        camera_ = fitting();
    else
        camera_.hold(board_, size_);
    if (keep_clear > 0 && camera_.x < keep_clear && camera_.y < keep_clear)
        camera_ = Camera::fitting(board_, {size_.x - static_cast<int>(keep_clear), size_.y}, px(12));

    renderer_.draw(
        {shown.rules, game, theme_, shown.revision, shown.motion, shown.tail_slides, shown.entered},
        {size_, camera_, px(1), grid});
    drawn_ = true;
    mark_landmarks(shown);
    mark_crashes(*this, shown.rules.level(), game);
}

/// Joins the ends of each portal, and rings what is too small to find.
void BoardView::mark_landmarks(const GameView& shown) const {
    const Level& level = shown.rules.level();
    const auto middle = [&](Rect end) {
        return (middle_of(end.corner()) + middle_of({end.x1, end.y1})) * 0.5F;
    };
    for (int i = 0; const Portal& portal : level.portals) {
        const ImVec2 from = middle(portal.entrance());
        const ImVec2 span = middle(portal.exit()) - from;
        const float length = std::max(std::hypot(span.x, span.y), 1.0F);
        const int dots = std::min(static_cast<int>(length / px(11)), 100);
        const ImU32 colour = paint_of(theme_.portal(i++), 0.4F);
        for (int dot = 1; dot < dots; ++dot) {
            const ImVec2 at = from + span * (static_cast<float>(dot) / dots);
            ui::canvas().AddRectFilled(at - px(1, 1), at + px(1, 1), colour);
        }
        if (portal.two_way) continue;
        const ImVec2 along = span * (px(6) / length);
        const ImVec2 tip = from + span * 0.5F;
        stroke_path(
            std::array{tip - along + ImVec2(along.y, -along.x), tip, tip - along - ImVec2(along.y, -along.x)},
            colour | IM_COL32_A_MASK, px(2));
    }
    if (camera_.scale >= px(5)) return;
    const Game& game = shown.game;
    for_each_shown_snake(game, [&](const Snake& snake) {
        ui::canvas().AddCircle(middle_of(game.head_of(snake)), px(8),
                               paint_of(snake_colour(level, game.number_of(snake), theme_)), 16, px(2));
    });
    const std::vector<ItemLook> looks = item_looks(level, theme_);
    for (const Item& item : std::span(game.items).first(std::min<std::size_t>(game.items.size(), 32)))
        ui::canvas().AddCircle(middle_of(game.indexer.cell(item.cell)), px(5),
                               paint_of(looks[item.kind].colour), 12, px(1));
}

void BoardView::present(int window_height) {
    if (!drawn_) return;
    drawn_ = false;
    renderer_.present({static_cast<int>(corner_.x), static_cast<int>(corner_.y)}, window_height);
}

void BoardView::zoom(float factor, ImVec2 at) {
    fitted_ = false;
    camera_.zoom(factor, at.x - corner_.x, at.y - corner_.y, fitting().scale / 2);
}

void BoardView::pan(ImVec2 by) {
    fitted_ = false;
    camera_.x += by.x;
    camera_.y += by.y;
}

void BoardView::reveal(Cell cell) {
    if (camera_.scale >= px(8) && visible().grown(-1).contains(cell)) return;
    if (camera_.scale >= px(8) && fitted_) return;
    camera_.scale = std::max(camera_.scale, px(16));
    pan(corner_ + size() * 0.5F - middle_of(cell));
}

}  // namespace snakelab
