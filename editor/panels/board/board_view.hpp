#pragma once

#include "editor/play/game_view.hpp"
#include "editor/render/board_renderer.hpp"
#include "editor/widgets/widgets.hpp"

namespace snakelab {

/// The play view: the renderer's picture in the current ImGui window, and the camera on it.
class BoardView {
public:
    /// Fills the current window, which must have no background. A fitted board keeps out of a square of
    /// `keep_clear` pixels at the bottom right.
    void draw(const GameView& shown, bool grid, float keep_clear = 0);
    /// Puts the picture on screen, if it was drawn in this frame. Call it before ImGui renders.
    void present(int window_height);
    void set_tint(const Tint& tint) { renderer_.set_tint(tint); }

    void fit() { fitted_ = true; }
    void zoom(float factor, ImVec2 at);
    void zoom(float factor) { zoom(factor, corner_ + size() * 0.5F); }
    void pan(ImVec2 by);
    /// Brings the cell into view, close enough to see.
    void reveal(Cell cell);

    /// The colours that the board was last drawn in, for the marks over it.
    const BoardTheme& theme() const { return theme_; }
    bool shows_tiles() const { return shows_tiles_; }
    ImVec2 corner() const { return corner_; }
    ImVec2 size() const { return {static_cast<float>(size_.x), static_cast<float>(size_.y)}; }
    float cell_size() const { return camera_.scale; }
    Cell cell_at(ImVec2 point) const { return camera_.cell_at(point.x - corner_.x, point.y - corner_.y); }
    ImVec2 corner_of(Cell cell) const {
        return corner_ + ImVec2(camera_.x + cell.x * camera_.scale, camera_.y + cell.y * camera_.scale);
    }
    ImVec2 middle_of(Cell cell) const { return (corner_of(cell) + corner_of(cell + Cell{1, 1})) * 0.5F; }
    Rect visible() const { return Rect::spanning(cell_at(corner_), cell_at(corner_ + size())); }

private:
    Camera fitting() const { return Camera::fitting(board_, size_, px(12)); }
    void mark_landmarks(const GameView& shown) const;

    BoardRenderer renderer_;
    BoardTheme theme_;
    Camera camera_;
    bool fitted_ = true;
    bool drawn_ = false;
    bool shows_tiles_ = false;
    ImVec2 corner_;
    Cell size_{1, 1};
    Cell board_{1, 1};
};

}  // namespace snakelab
