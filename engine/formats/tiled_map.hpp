#pragma once

#include "engine/formats/level_file.hpp"

namespace snakelab {

/// A map from the Tiled editor. The XML and JSON readers fill it in, and it decides what is a block.
class TiledMap {
public:
    static constexpr int deepest_group = 64;

    struct Header {
        std::string orientation;
        bool infinite = false;
        std::int64_t width = 0;
        std::int64_t height = 0;
    };
    struct Layer {
        std::string name;
        bool visible = true;
        bool shifted = false;  ///< It is drawn some pixels away from its cells.
    };
    /// A rectangle of a layer, in cells.
    struct Extent {
        std::int64_t x = 0;
        std::int64_t y = 0;
        std::int64_t width = 0;
        std::int64_t height = 0;
    };
    /// Tile numbers in reading order, with their flip bits. 0 is an empty cell.
    using Numbers = std::vector<std::uint32_t>;

    static Result<TiledMap> create(const Header& header);

    void add_layer(Layer layer);
    /// To the last layer.
    Result<> add_tiles(Extent extent, Numbers numbers);
    /// The same for "csv" or "base64" text. Nothing is unpacked beyond what the extent holds.
    Result<> add_encoded_tiles(Extent extent, std::string_view text, std::string_view encoding,
                               std::string_view compression);
    void skip_objects(std::string_view layer_name, std::int64_t count);
    void skip_image(std::string_view layer_name);
    void skip_properties() { has_properties_ = true; }

    Result<LevelFile> level() const;

private:
    struct Chunk {
        Rect cells;
        Numbers numbers;
    };
    struct TileLayer : Layer {
        std::vector<Chunk> chunks;
        std::int64_t filled = 0;

        /// Calls `visit(Cell, tile number)` for each filled cell.
        template <class Visit>
        void for_each_tile(Visit visit) const;
    };
    using Layers = std::vector<const TileLayer*>;

    Result<> check_extent(Extent extent) const;
    std::unexpected<Error> layer_fault(std::string_view cause) const;
    Layers shown_layers(LevelFile& file) const;
    Result<Rect> board_of(const Layers& layers, LevelFile& file) const;
    static Tiles blocks_of(const Layers& layers, Rect board, LevelFile& file);
    static std::uint32_t commonest_inside(const TileLayer& layer, Rect board);

    Header header_;
    std::vector<TileLayer> layers_;
    std::int64_t cells_ = 0;
    std::vector<std::string> object_layers_;
    std::vector<std::string> image_layers_;
    bool has_properties_ = false;
};

}  // namespace snakelab
