#pragma once

#include <map>

#include "editor/render/board_image.hpp"
#include "editor/render/camera.hpp"
#include "editor/render/gl_objects.hpp"
#include "editor/render/mechanics_looks.hpp"

namespace snakelab {

/// 0xAABBGGRR, laid over each cell. An empty grid is none.
using Tint = Grid<std::uint32_t>;

/// Draws a game with OpenGL. The picture is kept between frames, and only the cells that changed are painted
/// again, so a frame costs one copy of the view's pixels at any board size.
class BoardRenderer {
public:
    struct View {
        Cell size;  ///< In pixels.
        Camera camera;
        float line_width = 1;
        bool grid = false;

        friend bool operator==(const View&, const View&) = default;
    };

    BoardRenderer();

    void set_tint(const Tint& tint);
    void draw(const Scene& scene, const View& view);
    /// Copies the picture to the window, whose height in pixels is `window_height`.
    void present(Cell corner, int window_height) const;

private:
    void upload(std::span<const Rect> changed);
    void use_program(const Scene& scene);
    void paint(std::span<const Rect> changed);

    BoardImage image_;
    View view_;
    Cell board_size_;
    std::tuple<Walls, SnakeLook, std::array<Colour, max_snakes>> style_;
    BoardTheme theme_;
    bool repaint_all_ = true;

    /// By whether the view is near, the level has mechanics, and it has rivals. Each is built when first
    /// needed.
    std::map<std::array<bool, 3>, GlObject> programs_;
    GlObject corners_{GlObject::Kind::buffer};
    GlObject layout_{GlObject::Kind::vertex_array};
    GlObject framebuffer_{GlObject::Kind::framebuffer};
    GlObject picture_;
    GlObject cells_;
    GlObject mechanics_;  ///< None for a level without.
    MechanicsLooks looks_;
    GlObject tint_;
    GlObject shapes_;
};

}  // namespace snakelab
