#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "engine/formats/importers.hpp"
#include "engine/level/look.hpp"
#include "engine/level/text.hpp"

namespace {

/// A small file can inflate to gigabytes, whatever size it claims. The largest board needs 8 MiB.
void* bounded_realloc(void* memory, std::size_t bytes) {
    return bytes > std::size_t{64} << 20 ? nullptr : std::realloc(memory, bytes);
}

}  // namespace

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_FAILURE_USERMSG
#define STBI_MALLOC(bytes) bounded_realloc(nullptr, bytes)
#define STBI_REALLOC(memory, bytes) bounded_realloc(memory, bytes)
#define STBI_FREE(memory) std::free(memory)
// For an empty data chunk, stb_image copies no bytes to a null pointer, which memcpy does not allow.
#define memcpy(to, from, bytes) \
    std::copy_n(reinterpret_cast<const char*>(from), bytes, reinterpret_cast<char*>(to))
#include <stb_image.h>
#undef memcpy

namespace snakelab {

Result<LevelFile> import_png(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0)
        return fail("this is not a PNG image");
    if (!Rect{min_side, min_side, max_side, max_side}.contains(Cell{width, height}))
        return fail(fmt::format("the image is {}×{}; at one pixel a cell, each side must be from {} to {}",
                                width, height, min_side, max_side));
    constexpr int channels = 4;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &width, &height, nullptr, channels), stbi_image_free);
    if (!pixels) return fail("the image is damaged or cut short");

    LevelFile file;
    Level& level = file.level;
    Tiles tiles(width, height);
    int extra_starts = 0;
    int extra_food = 0;
    int doubtful = 0;
    bool exported = false;
    for_each_cell(tiles.bounds(), [&](Cell cell) {
        const stbi_uc* pixel = pixels.get() + (cell.y * width + cell.x) * channels;
        const int red = pixel[0];
        const int green = pixel[1];
        const int blue = pixel[2];
        constexpr int half = 128;
        constexpr int clearly = 80;
        exported = exported || static_cast<Colour>(red << 16 | green << 8 | blue) == palette::floor_alternate;
        if (pixel[3] < half) return;
        if (green > std::max(red, blue) + clearly) {
            if (level.start)
                ++extra_starts;
            else
                level.start = cell;
        } else if (red > std::max(green, blue) + clearly) {
            if (level.items[0].at.size() == max_items)
                ++extra_food;
            else
                level.items[0].at.push_back(cell);
        } else {
            if (red + green + blue < 3 * half) tiles[cell] = Tile::block;
            if (std::max({red, green, blue}) > clearly && std::min({red, green, blue}) < 255 - clearly)
                ++doubtful;
        }
    });
    if (exported)
        return fail(
            "this is an exported picture of a level; an import needs one pixel a cell, with light floor");
    if (extra_starts > 0)
        file.left_out.push_back(counted(extra_starts, "green pixel") +
                                " after the first, which is the start");
    if (extra_food > 0)
        file.left_out.push_back(counted(extra_food, "red pixel") + " over the limit for placed items");
    if (doubtful > 0)
        file.left_out.push_back("the colour of " + counted(doubtful, "pixel") +
                                ": darker ones became blocks, lighter ones floor");
    level.map = Map(tiles);
    return validated(std::move(file));
}

}  // namespace snakelab
