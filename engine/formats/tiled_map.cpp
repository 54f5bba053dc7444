#include "engine/formats/tiled_map.hpp"

#include <fmt/core.h>
#include <resolv.h>
#include <zlib.h>
#include <zstd.h>

#include <map>

#include "engine/base/text.hpp"
#include "engine/formats/importers.hpp"

namespace snakelab {
namespace {

/// The four bits above these flip and turn a tile.
constexpr std::uint32_t tile_number_bits = 0x0FFFFFFF;
constexpr int most_full_layers = 16;
constexpr std::int64_t farthest_chunk = 100'000'000;

using TileBytes = std::vector<unsigned char>;

/// Nothing unless the data unpack to exactly `size` bytes.
std::optional<TileBytes> unpacked(TileBytes packed, std::string_view compression, std::size_t size) {
    TileBytes bytes(size);
    if (compression == "zstd") {
        if (ZSTD_decompress(bytes.data(), size, packed.data(), packed.size()) != size) return std::nullopt;
        return bytes;
    }
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = bytes.data(),
                    .avail_out = static_cast<uInt>(size)};
    constexpr int zlib_or_gzip = 32;
    if (inflateInit2(&stream, MAX_WBITS + zlib_or_gzip) != Z_OK) return std::nullopt;
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status != Z_STREAM_END || stream.avail_out != 0) return std::nullopt;
    return bytes;
}

Result<TiledMap::Numbers> numbers_from_base64(std::string_view text, std::string_view compression,
                                              std::size_t count) {
    if (!compression.empty() && compression != "zlib" && compression != "gzip" && compression != "zstd")
        return fail(fmt::format("its compression is {}, not zlib, gzip or zstd", in_quotes(compression)));
    TileBytes bytes(text.size() + 1);
    const int size = b64_pton(std::string(text).c_str(), bytes.data(), bytes.size());
    if (size < 0 || (compression.empty() && size % 4 != 0))
        return fail("its base64 text is damaged or cut short");
    bytes.resize(size);
    if (!compression.empty()) {
        std::optional<TileBytes> plain = unpacked(std::move(bytes), compression, count * 4);
        if (!plain)
            return fail(fmt::format("its {} data are damaged, or do not hold {}", compression,
                                    counted(count, "tile")));
        bytes = std::move(*plain);
    }
    TiledMap::Numbers numbers(bytes.size() / 4);
    for (std::size_t at = 0; at < bytes.size(); ++at)
        numbers[at / 4] |= std::uint32_t{bytes[at]} << at % 4 * 8;
    return numbers;
}

Result<TiledMap::Numbers> numbers_from_csv(std::string_view text) {
    TiledMap::Numbers numbers;
    for (text = trimmed(text); !text.empty();) {
        const std::string_view word = text.substr(0, text.find(','));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        const auto number = parse_integer<std::uint32_t>(trimmed(word));
        if (!number) return fail(in_quotes(trimmed(word)) + " is not a tile number");
        numbers.push_back(*number);
    }
    return numbers;
}

bool is_named_floor(std::string_view layer_name) {
    const std::string name = lowered(layer_name);
    return !name.contains("wall") && !name.contains("foreground") &&
           (name.contains("floor") || name.contains("ground") || name == "bg");
}

}  // namespace

template <class Visit>
void TiledMap::TileLayer::for_each_tile(Visit visit) const {
    for (const Chunk& chunk : chunks) {
        auto number = chunk.numbers.begin();
        for_each_cell(chunk.cells, [&](Cell cell) {
            if (*number != 0) visit(cell, *number);
            ++number;
        });
    }
}

Result<TiledMap> TiledMap::create(const Header& header) {
    if (header.orientation != "orthogonal" && header.orientation != "isometric")
        return fail(
            fmt::format("the map's orientation is {}; only orthogonal and isometric maps have square cells",
                        in_quotes(header.orientation)));
    if (!header.infinite)
        if (auto good = check_board_size("the map", header.width, header.height); !good)
            return fail(good.error());
    TiledMap map;
    map.header_ = header;
    return map;
}

void TiledMap::add_layer(Layer layer) { layers_.push_back({std::move(layer)}); }

std::unexpected<Error> TiledMap::layer_fault(std::string_view cause) const {
    return fail(fmt::format("layer {}: {}", in_quotes(layers_.back().name), cause));
}

Result<> TiledMap::check_extent(Extent extent) const {
    const auto within = [](std::int64_t value, std::int64_t least, std::int64_t most) {
        return value >= least && value <= most;
    };
    if (!within(extent.width, 1, max_side) || !within(extent.height, 1, max_side))
        return layer_fault(fmt::format("it has a part of {}×{} cells; each side must be from 1 to {}",
                                       extent.width, extent.height, max_side));
    if (!within(extent.x, -farthest_chunk, farthest_chunk) ||
        !within(extent.y, -farthest_chunk, farthest_chunk))
        return layer_fault("a part of it lies too far from the origin");
    if (!header_.infinite && (!within(extent.x, 0, header_.width - extent.width) ||
                              !within(extent.y, 0, header_.height - extent.height)))
        return layer_fault(fmt::format("it reaches outside the {}×{} map", header_.width, header_.height));
    if (cells_ + extent.width * extent.height > most_full_layers * max_side * max_side)
        return layer_fault(fmt::format("the map holds more than the limit of {0} layers of {1}×{1} cells",
                                       most_full_layers, max_side));
    return {};
}

Result<> TiledMap::add_tiles(Extent extent, Numbers numbers) {
    if (auto good = check_extent(extent); !good) return good;
    if (std::ssize(numbers) != extent.width * extent.height)
        return layer_fault(fmt::format("it has {}, but {}×{} cells", counted(std::ssize(numbers), "tile"),
                                       extent.width, extent.height));
    for (std::uint32_t& number : numbers) number &= tile_number_bits;
    cells_ += std::ssize(numbers);
    TileLayer& layer = layers_.back();
    layer.filled += std::ssize(numbers) - std::ranges::count(numbers, 0U);
    layer.chunks.push_back({Rect::sized({static_cast<int>(extent.x), static_cast<int>(extent.y)},
                                        {static_cast<int>(extent.width), static_cast<int>(extent.height)}),
                            std::move(numbers)});
    return {};
}

Result<> TiledMap::add_encoded_tiles(Extent extent, std::string_view text, std::string_view encoding,
                                     std::string_view compression) {
    if (auto good = check_extent(extent); !good) return good;
    if (encoding != "csv" && encoding != "base64")
        return layer_fault(fmt::format("its encoding is {}, not csv or base64", in_quotes(encoding)));
    Result<Numbers> numbers = encoding == "csv"
                                  ? numbers_from_csv(text)
                                  : numbers_from_base64(text, compression, extent.width * extent.height);
    if (!numbers) return layer_fault(numbers.error().cause);
    return add_tiles(extent, std::move(*numbers));
}

void TiledMap::skip_objects(std::string_view layer_name, std::int64_t count) {
    if (count > 0) object_layers_.push_back(fmt::format("{} in {}", count, in_quotes(layer_name)));
}

void TiledMap::skip_image(std::string_view layer_name) { image_layers_.push_back(in_quotes(layer_name)); }

/// A collision layer is often hidden, and counts all the same.
TiledMap::Layers TiledMap::shown_layers(LevelFile& file) const {
    Layers shown;
    std::vector<std::string> hidden;
    std::vector<std::string> shifted;
    for (const TileLayer& layer : layers_) {
        if (layer.filled == 0) continue;
        if (!layer.visible && !lowered(layer.name).contains("colli")) {
            hidden.push_back(in_quotes(layer.name));
            continue;
        }
        shown.push_back(&layer);
        if (layer.shifted) shifted.push_back(in_quotes(layer.name));
    }
    if (!hidden.empty()) file.left_out.push_back("hidden layers: " + short_list(hidden));
    if (!shifted.empty()) file.left_out.push_back("the offset in pixels of " + short_list(shifted));
    return shown;
}

Result<Rect> TiledMap::board_of(const Layers& layers, LevelFile& file) const {
    if (!header_.infinite)
        return Rect::sized({}, {static_cast<int>(header_.width), static_cast<int>(header_.height)});
    Rect board;
    for (const TileLayer* layer : layers)
        layer->for_each_tile([&](Cell cell, std::uint32_t) {
            board = board.empty() ? Rect::spanning(cell, cell) : board.joined(Rect::spanning(cell, cell));
        });
    if (auto good = check_board_size("the painted part of this infinite map", board.width(), board.height());
        !good)
        return fail(good.error());
    file.guesses.push_back(
        fmt::format("the board is the painted part of the infinite map: {}×{} cells from [{}, {}]",
                    board.width(), board.height(), board.x0, board.y0));
    return board;
}

std::uint32_t TiledMap::commonest_inside(const TileLayer& layer, Rect board) {
    const Rect inside = board.grown(-1).empty() ? board : board.grown(-1);
    std::map<std::uint32_t, int> counts{{0, 0}};
    layer.for_each_tile(
        [&](Cell cell, std::uint32_t number) { counts[number] += inside.contains(cell) ? 1 : 0; });
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

/// Any tile is a block, but for those that are plainly floor: a layer that covers the board or is named so,
/// or, with no other layer to hold the walls, the commonest tile of one that covers the board.
Tiles TiledMap::blocks_of(const Layers& layers, Rect board, LevelFile& file) {
    const auto covers = [&](const TileLayer* layer) {
        return layer->filled >= board.width() * board.height();
    };
    Layers walls = layers;
    std::erase_if(walls,
                  [&](const TileLayer* layer) { return covers(layer) || is_named_floor(layer->name); });
    if (walls.empty() && !layers.empty()) walls = {layers.back()};

    Tiles tiles(board.width(), board.height());
    std::vector<std::string> floors;
    std::vector<std::string> blocks;
    for (const TileLayer* layer : walls) {
        const std::uint32_t floor = covers(layer) ? commonest_inside(*layer, board) : 0;
        if (floor != 0)
            file.guesses.push_back(
                fmt::format("every cell of {} is filled, so its commonest tile, {}, is floor",
                            in_quotes(layer->name), floor));
        layer->for_each_tile([&](Cell cell, std::uint32_t number) {
            if (number != floor) tiles[cell - board.corner()] = Tile::block;
        });
    }
    for (const TileLayer* layer : layers)
        (std::ranges::binary_search(walls, layer) ? blocks : floors).push_back(in_quotes(layer->name));
    if (!floors.empty()) file.guesses.push_back("these layers are floor: " + short_list(floors));
    if (layers.size() > 1) file.guesses.push_back("these layers are blocks: " + short_list(blocks));
    return tiles;
}

Result<LevelFile> TiledMap::level() const {
    if (layers_.empty()) return fail("the map has no tile layer; paint the blocks in one");
    LevelFile file;
    const Layers layers = shown_layers(file);
    const Result<Rect> board = board_of(layers, file);
    if (!board) return fail(board.error());
    file.level.map = Map(blocks_of(layers, *board, file));

    if (!object_layers_.empty()) file.left_out.push_back("objects: " + short_list(object_layers_));
    if (!image_layers_.empty()) file.left_out.push_back("image layers: " + short_list(image_layers_));
    if (has_properties_) file.left_out.emplace_back("custom properties");
    if (header_.orientation == "isometric") file.left_out.emplace_back("the isometric view");
    if (!layers.empty()) file.left_out.emplace_back("the tiles' pictures: all blocks look alike");
    return validated(std::move(file));
}

}  // namespace snakelab
