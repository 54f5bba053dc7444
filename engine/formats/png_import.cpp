#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "engine/formats/image.hpp"
#include "engine/formats/importers.hpp"

namespace {

/// A small file can inflate to gigabytes, whatever size it claims. The largest picture needs 128 MiB.
void* bounded_realloc(void* memory, std::size_t bytes) {
    return bytes > std::size_t{160} << 20 ? nullptr : std::realloc(memory, bytes);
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
namespace {

constexpr int max_picture_side = 4096;

Result<Image> decode_png(std::string_view bytes) {
    const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
    const int size = static_cast<int>(bytes.size());
    int width = 0;
    int height = 0;
    if (stbi_info_from_memory(data, size, &width, &height, nullptr) == 0)
        return fail(bytes.starts_with("\x89PNG") ? "the image is damaged or cut short"
                                                 : "this is not a PNG image");
    if (!Rect{min_side, min_side, max_picture_side, max_picture_side}.contains(Cell{width, height}))
        return fail(fmt::format("the image is {}×{} pixels; each side must be from {} to {}", width, height,
                                min_side, max_picture_side));
    constexpr int channels = 4;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(data, size, &width, &height, nullptr, channels), stbi_image_free);
    if (!pixels) return fail("the image is damaged or cut short");

    Image image(width, height);
    for (const stbi_uc* from = pixels.get(); Pixel & pixel : image.values()) {
        for (int channel = 0; channel < 3; ++channel)
            pixel[channel] = static_cast<std::uint8_t>((from[channel] * from[3] + 127) / 255);
        pixel[3] = from[3];
        from += channels;
    }
    return image;
}

}  // namespace

Result<LevelFile> import_png(std::string_view bytes) {
    Result<Image> image = decode_png(bytes);
    if (!image) return fail(image.error());
    if (looks_exported(*image)) return level_from_export(*image);
    return find_cells(std::move(*image)).and_then([](const CellImage& found) {
        const char* const subject =
            found.enlarged ? "the picture" : "the picture is no even enlargement, and at one pixel a cell it";
        return check_board_size(subject, found.cells.width(), found.cells.height()).and_then([&] {
            return level_from_colours(found);
        });
    });
}

}  // namespace snakelab
