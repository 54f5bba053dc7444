#pragma once

#include <span>
#include <vector>

#include "editor/render/scene.hpp"
#include "engine/level/tile_face.hpp"

namespace snakelab {

/// What a cell shows of tiles, paths and items that move, for the shaders.
struct MechanicsTexel {
    /// Bits 0-7: the tile's layer plus 1, or 0. 8-15: the same a tick ago, while the snake slides.
    /// 16-19: the sides to which a path runs, and 20-24: its item kind.
    std::uint32_t ground = 0;
    /// Bits 0-15 for the item that is here, and 16-31 for one that is sliding out. Of each, bits 0-5: its
    /// kind plus 1, or 0. 6: it slides, and 7-8: in which heading.
    std::uint32_t items = 0;

    friend bool operator==(const MechanicsTexel&, const MechanicsTexel&) = default;
};

inline constexpr int tile_layer_count = max_tile_kinds * static_cast<int>(all_tile_faces.size());
constexpr int tile_layer(int kind, TileFace face) {
    return kind * static_cast<int>(all_tile_faces.size()) + static_cast<int>(face);
}

/// The second texel of each cell, which a level without such things does not have or pay for. Following a
/// game costs the cells that the snake and the items have touched, and those of a kind that opens or shuts.
class MechanicsImage {
public:
    /// Returns the cells that look different now. Unless `afresh`, the game has only played forward since the
    /// last call, and `touched` has each cell that a snake has left or come on to.
    std::vector<Rect> update(const Scene& scene, bool afresh, std::span<const Index> touched);

    bool empty() const { return texels_.values().empty(); }
    const Grid<MechanicsTexel>& texels() const { return texels_; }
    const std::vector<TileLook>& tile_looks() const { return tile_looks_; }
    const std::vector<ItemLook>& item_looks() const { return item_looks_; }
    /// Whether the item is in this image, and so not in the board's.
    bool draws(const Item& item) const { return (drawn_kinds_ >> item.kind & 1) != 0; }

private:
    /// The cells that start as one kind, and the kinds with two states that they can be or become.
    struct DoorCells {
        std::uint32_t kinds = 0;
        std::vector<Index> cells;
    };

    void rebuild(const Scene& scene, bool slides, std::vector<Rect>& changed);
    void lay_paths(const Level& level);
    void follow(const Scene& scene, bool slides, std::span<const Index> touched, std::vector<Rect>& changed);
    void lay_tile(const Game& game, Index at, bool slides, std::vector<Rect>& changed);
    void lay_items(const Scene& scene, bool slides);
    void end_slides(std::vector<Rect>& changed);
    std::uint32_t tile_bits(const Game& game, Index at) const;

    Grid<MechanicsTexel> texels_;
    Grid<MechanicsTexel> before_;
    std::vector<TileLook> tile_looks_;
    std::vector<ItemLook> item_looks_;
    std::uint32_t drawn_kinds_ = 0;
    std::vector<DoorCells> doors_;

    // As of the last call.
    std::vector<Item> items_;  ///< Those that it draws.
    std::vector<Cell> sliding_;
    Tick tick_ = 0;
    double motion_ = 1;

    std::uint32_t solid_ = 0;
};

}  // namespace snakelab
