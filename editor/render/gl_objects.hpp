#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <utility>

namespace snakelab {

/// Owns one OpenGL name. It must not outlive the context.
class GlObject {
public:
    enum class Kind : std::uint8_t { texture, buffer, vertex_array, framebuffer, program };

    GlObject() = default;
    explicit GlObject(Kind kind);
    GlObject(GlObject&& other) noexcept { *this = std::move(other); }
    GlObject& operator=(GlObject&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(name_, other.name_);
        return *this;
    }
    ~GlObject();

    unsigned name() const { return name_; }
    explicit operator bool() const { return name_ != 0; }

private:
    Kind kind_ = Kind::texture;
    unsigned name_ = 0;
};

/// Bound to `target` on return, clamped at its edges.
GlObject make_texture(unsigned target, int filter);
/// With mipmaps, for ImGui to draw. `bytes` has `channels` (3 or 4) bytes a pixel.
GlObject make_image(int width, int height, int channels, std::span<const std::uint8_t> bytes);
/// Throws with the driver's log if the sources do not build.
GlObject make_program(const std::string& vertex, const std::string& fragment);

}  // namespace snakelab
