#pragma once

#include "editor/render/mechanics_image.hpp"
#include "editor/render/scene.hpp"

namespace snakelab {

/// One cell, for the shaders.
struct Texel {
    /// Bits 0-1: floor, no-spawn floor, block, dropped block. 2: an item, and 3-7: its outline.
    /// 8-9: no portal, two-way mouth, one-way mouth, exit; 10-12: its colour; 13-16: sides where the mouth
    /// goes on.
    std::uint32_t ground = 0;
    /// For an item, its colour. For the body, bits 0-1: the side behind, 2-3: the side ahead, 4-25: a serial
    /// number that grows towards the head, 26-28: whose it is, 31: set.
    std::uint32_t thing = 0;

    friend bool operator==(const Texel&, const Texel&) = default;
};

/// The board as texels. It follows a running game at a cost that depends on neither the board nor the snakes.
class BoardImage {
public:
    /// Returns the cells that look different now.
    std::vector<Rect> update(const Scene& scene);

    const Grid<Texel>& texels() const { return texels_; }
    const MechanicsImage& mechanics() const { return mechanics_; }
    std::uint32_t head_serial(int snake) const { return drawn_[snake].serial_of(drawn_[snake].front - 1); }

private:
    /// What is drawn of a snake, as positions in its ring.
    struct DrawnSnake {
        std::uint32_t front = 0;
        std::uint32_t back = 0;
        std::uint32_t first = 0;  ///< Before `back` while the tail slides.
        std::uint32_t serial_offset = 0;
        Presence presence = Presence::gone;

        Milliseconds left_ms = 0;

        bool on_board() const { return presence != Presence::gone; }
        std::uint32_t serial_of(std::uint32_t segment) const { return (segment + serial_offset) & 0x3fffffU; }
    };
    using DrawnSnakes = std::array<DrawnSnake, max_snakes>;

    static DrawnSnakes snakes_of(const Scene& scene);
    bool can_follow(const Game& game, const DrawnSnakes& now) const;
    std::vector<Index> cells_touched(const Game& game, const DrawnSnakes& now) const;
    void rebuild(const Scene& scene, std::vector<Rect>& changed);
    void follow(const Scene& scene, const DrawnSnakes& before, std::span<const Index> touched,
                std::vector<Rect>& changed);
    void lift_segments(const Game& game, int snake, const DrawnSnake& before, std::vector<Rect>& changed);
    void lay_segments(const Scene& scene, const Snake& snake, std::uint32_t from);
    void follow_items(const Scene& scene, std::vector<Rect>& changed);
    void lay_items(const Scene& scene);
    void lay_ground(const Scene& scene, Index at, std::vector<Rect>& changed);

    Grid<Texel> texels_;
    Grid<Texel> before_;
    std::optional<std::uint64_t> revision_;
    BoardTheme theme_;
    MechanicsImage mechanics_;
    Tick tick_ = 0;
    DrawnSnakes drawn_;
    std::pair<double, Status> pose_;
    std::vector<Item> items_;
    std::size_t dropped_ = 0;
};

}  // namespace snakelab
