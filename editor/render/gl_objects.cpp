#include "editor/render/gl_objects.hpp"

#include <glad/gl.h>

#include <array>
#include <stdexcept>

namespace snakelab {

GlObject::GlObject(Kind kind) : kind_(kind) {
    switch (kind) {
        case Kind::texture: glGenTextures(1, &name_); break;
        case Kind::buffer: glGenBuffers(1, &name_); break;
        case Kind::vertex_array: glGenVertexArrays(1, &name_); break;
        case Kind::framebuffer: glGenFramebuffers(1, &name_); break;
        case Kind::program: name_ = glCreateProgram(); break;
    }
}

GlObject::~GlObject() {
    if (name_ == 0) return;
    switch (kind_) {
        case Kind::texture: glDeleteTextures(1, &name_); break;
        case Kind::buffer: glDeleteBuffers(1, &name_); break;
        case Kind::vertex_array: glDeleteVertexArrays(1, &name_); break;
        case Kind::framebuffer: glDeleteFramebuffers(1, &name_); break;
        case Kind::program: glDeleteProgram(name_); break;
    }
}

GlObject make_texture(unsigned target, int filter) {
    GlObject texture(GlObject::Kind::texture);
    glBindTexture(target, texture.name());
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

GlObject make_image(int width, int height, int channels, std::span<const std::uint8_t> bytes) {
    GlObject texture = make_texture(GL_TEXTURE_2D, GL_LINEAR);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, width, height, 0, channels == 3 ? GL_RGB : GL_RGBA,
                 GL_UNSIGNED_BYTE, bytes.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

GlObject make_program(const std::string& vertex, const std::string& fragment) {
    GlObject program(GlObject::Kind::program);
    std::string log;
    std::array<char, 2048> text{};
    for (const auto& [type, source] :
         {std::pair{GL_VERTEX_SHADER, vertex.c_str()}, {GL_FRAGMENT_SHADER, fragment.c_str()}}) {
        const GLuint shader = glCreateShader(type);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glGetShaderInfoLog(shader, text.size(), nullptr, text.data());
        log += text.data();
        glAttachShader(program.name(), shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program.name());
    GLint linked = GL_FALSE;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return program;
    glGetProgramInfoLog(program.name(), text.size(), nullptr, text.data());
    throw std::runtime_error("the graphics driver refused the board's shader: " + log + text.data());
}

}  // namespace snakelab
