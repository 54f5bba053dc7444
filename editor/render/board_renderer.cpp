#include "editor/render/board_renderer.hpp"

#include <fmt/core.h>
#include <glad/gl.h>

#include "engine/game/shown_snakes.hpp"
#include "engine/level/look.hpp"
#include "engine/level/snake_look.hpp"
#include "shaders.hpp"

namespace snakelab {
namespace {

/// With fewer pixels a cell there is no room for detail.
constexpr float least_near_scale = 5;
constexpr std::size_t most_patches = 2048;

std::array<float, 3> channels(Colour colour) {
    // An even blend of two colours can fall between two shades, and the sixth decimal decides which it gets.
    const auto channel = [&](int shift) {
        return static_cast<float>(std::round((colour >> shift & 255) * 1e6 / 255) / 1e6);
    };
    return {channel(16), channel(8), channel(0)};
}

/// A software driver pays for every branch of a shader, so a level without mechanics or rivals gets one
/// without.
GlObject board_program(bool near, bool mechanics, bool rivals) {
    const std::string version = "#version 330 core\n";
    const std::string shared =
        fmt::format("#define SNAKES {}\n#define BADGE_RADIUS {}\n#define FIRST_DIGIT {}\n",
                    rivals ? max_snakes : 1, badge_radius, outline_count) +
        shaders::common_glsl +
        (mechanics ? "#define MECHANICS\n" + std::string(shaders::mechanics_glsl) : "");
    return make_program(version + shaders::board_vert,
                        version + shared + (near ? shaders::board_near_frag : shaders::board_far_frag));
}

/// Makes the texture if there is none. A texel is two words.
template <class T>
void upload_texels(GlObject& texture, const Grid<T>& texels, std::span<const Rect> changed) {
    static_assert(sizeof(T) == 2 * sizeof(std::uint32_t));
    if (!texture) {
        texture = make_texture(GL_TEXTURE_2D, GL_NEAREST);
        return glTexImage2D(GL_TEXTURE_2D, 0, GL_RG32UI, texels.width(), texels.height(), 0, GL_RG_INTEGER,
                            GL_UNSIGNED_INT, texels.values().data());
    }
    glBindTexture(GL_TEXTURE_2D, texture.name());
    glPixelStorei(GL_UNPACK_ROW_LENGTH, texels.width());
    for (const Rect rect : changed)
        glTexSubImage2D(GL_TEXTURE_2D, 0, rect.x0, rect.y0, rect.width(), rect.height(), GL_RG_INTEGER,
                        GL_UNSIGNED_INT, &texels[rect.corner()]);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

/// Fills in the `theme` of the program in use.
void set_theme(const GlObject& program, const BoardTheme& theme) {
    const auto at = [&](const char* name) { return glGetUniformLocation(program.name(), name); };
    for (const auto& [name, colour] : {std::pair{"theme.backdrop", theme.backdrop},
                                       {"theme.floor", theme.floor},
                                       {"theme.floor_alternate", theme.floor_alternate},
                                       {"theme.no_spawn", theme.no_spawn},
                                       {"theme.block", theme.block},
                                       {"theme.dropped_block", theme.dropped_block},
                                       {"theme.solid_edge", theme.solid_edge},
                                       {"theme.wrapping_edge", theme.wrapping_edge},

                                       {"theme.snake_eye", theme.snake_eye},
                                       {"theme.crash", theme.crash}})
        glUniform3fv(at(name), 1, channels(colour).data());
    glUniform1f(at("theme.grid_contrast"), theme.grid_contrast);
    std::array<std::array<float, 3>, standard_board_theme.portals.size()> portals{};
    std::ranges::transform(theme.portals, portals.begin(), channels);
    glUniform3fv(at("portal_colours"), portals.size(), portals[0].data());
}

/// Fills in the `snakes` of the program in use.
void set_snakes(const GlObject& program, const Scene& scene, const BoardImage& image) {
    const Level& level = scene.rules.level();
    for_each_shown_snake(scene.game, [&](const Snake& snake) {
        const int number = scene.game.number_of(snake);
        const auto at = [&](std::string_view name) {
            return glGetUniformLocation(program.name(), fmt::format("snakes[{}].{}", number, name).c_str());
        };
        const float lag = has(scene.entered, number) ? 0 : static_cast<float>(1 - scene.motion);
        glUniform2f(at("ends"), lag,
                    std::max(snake.length() - 1 + (has(scene.tail_slides, number) ? lag : 0), lag));
        glUniform1ui(at("head_serial"), image.head_serial(number));
        glUniform1i(at("crashed"), shows_crash(scene.game, snake));
        const Badge badge = badge_of(level, number);
        glUniform1i(at("digit"), badge.digit);
        glUniform1i(at("dark_badge"), badge.dark);
        glUniform3fv(at("head"), 1, channels(snake_colour(level, number, scene.theme)).data());
        glUniform3fv(at("tail"), 1, channels(tail_colour(level, number, scene.theme)).data());
    });
}

/// The outlines of items, and then the snakes' digits.
GlObject shape_atlas() {
    constexpr int side = 40;
    constexpr int layers = outline_count + max_snakes;
    std::vector<float> distances;
    for (int shape = 0; shape < layers; ++shape)
        for_each_cell(Rect::sized({}, {side, side}), [&](Cell at) {
            const double x = (at.x + 0.5) / side - 0.5;
            const double y = (at.y + 0.5) / side - 0.5;
            distances.push_back(static_cast<float>(shape < outline_count
                                                       ? outline_distance(shape, x, y)
                                                       : digit_distance(shape - outline_count + 1, x, y)));
        });
    GlObject atlas = make_texture(GL_TEXTURE_2D_ARRAY, GL_LINEAR);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_R32F, side, side, layers, 0, GL_RED, GL_FLOAT, distances.data());
    return atlas;
}

Rect hull(std::span<const Rect> rects) {
    Rect all = rects[0];
    for (const Rect rect : rects) all = all.joined(rect);
    return all;
}

}  // namespace

BoardRenderer::BoardRenderer() : shapes_(shape_atlas()) {
    set_tint({});
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, corners_.name());
    glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(0);
}

void BoardRenderer::set_tint(const Tint& tint) {
    const Tint none(1, 1);
    const Tint& used = tint.values().empty() ? none : tint;
    tint_ = make_texture(GL_TEXTURE_2D, GL_NEAREST);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, used.width(), used.height(), 0, GL_RGBA,
                 GL_UNSIGNED_INT_8_8_8_8_REV, used.values().data());
    repaint_all_ = true;
}

void BoardRenderer::upload(std::span<const Rect> changed) {
    const MechanicsImage& mechanics = image_.mechanics();
    const Cell size = image_.texels().bounds().size();
    if (board_size_ != size || mechanics.empty() == static_cast<bool>(mechanics_)) {
        board_size_ = size;
        cells_ = {};
        mechanics_ = {};
        repaint_all_ = true;
    }
    upload_texels(cells_, image_.texels(), changed);
    if (mechanics.empty()) return;
    upload_texels(mechanics_, mechanics.texels(), changed);
    repaint_all_ |= looks_.update(mechanics, theme_);
}

void BoardRenderer::use_program(const Scene& scene) {
    const bool near = view_.camera.scale >= least_near_scale;
    const bool mechanics = !image_.mechanics().empty();
    const bool rivals = scene.game.has_rivals();
    GlObject& program = programs_[{near, mechanics, rivals}];
    if (!program) program = board_program(near, mechanics, rivals);
    glUseProgram(program.name());
    const auto at = [&](const char* name) { return glGetUniformLocation(program.name(), name); };
    const auto bind = [&](const char* name, int unit, GLenum target, const GlObject& texture) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(target, texture.name());
        glUniform1i(at(name), unit);
    };
    if (mechanics) {
        bind("palette", 5, GL_TEXTURE_2D, looks_.palette());
        bind("figures", 4, GL_TEXTURE_2D_ARRAY, looks_.figures());
        bind("mechanics", 3, GL_TEXTURE_2D, mechanics_);
    }
    bind("shapes", 2, GL_TEXTURE_2D_ARRAY, shapes_);
    bind("tint", 1, GL_TEXTURE_2D, tint_);
    bind("cells", 0, GL_TEXTURE_2D, cells_);

    const Level& level = scene.rules.level();
    set_theme(program, theme_);
    set_snakes(program, scene, image_);
    glUniform1f(at("lag"), static_cast<float>(1 - scene.motion));
    glUniform2f(at("view_size"), view_.size.x, view_.size.y);
    glUniform2f(at("origin"), view_.camera.x, view_.camera.y);
    glUniform1f(at("scale"), view_.camera.scale);
    glUniform1f(at("line_width"), view_.line_width);
    glUniform2i(at("board_size"), board_size_.x, board_size_.y);
    glUniform2i(at("wraps"), wraps_x(level.walls), wraps_y(level.walls));
    glUniform1i(at("grid"), view_.grid);
    glUniform1i(at("look"), static_cast<int>(level.look));
}

void BoardRenderer::paint(std::span<const Rect> changed) {
    const Camera& camera = view_.camera;
    const float rim = 1 + (repaint_all_ ? 3 * view_.line_width : 0);
    std::vector<float> corners;
    for (const Rect rect : changed) {
        const float left = std::max(camera.x + rect.x0 * camera.scale - rim, 0.0F);
        const float top = std::max(camera.y + rect.y0 * camera.scale - rim, 0.0F);
        const float right = std::min<float>(camera.x + (rect.x1 + 1) * camera.scale + rim, view_.size.x);
        const float bottom = std::min<float>(camera.y + (rect.y1 + 1) * camera.scale + rim, view_.size.y);
        if (left < right && top < bottom)
            corners.insert(corners.end(),
                           {left, top, right, top, left, bottom, right, top, right, bottom, left, bottom});
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, view_.size.x, view_.size.y);
    if (repaint_all_) {
        const auto [red, green, blue] = channels(theme_.backdrop);
        glClearColor(red, green, blue, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glBindVertexArray(layout_.name());
    glBindBuffer(GL_ARRAY_BUFFER, corners_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(corners.size() * sizeof(float)), corners.data(),
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(corners.size() / 2));
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void BoardRenderer::draw(const Scene& scene, const View& view) {
    if (view.size != view_.size) {
        picture_ = make_texture(GL_TEXTURE_2D, GL_NEAREST);
        // Unsized and BGRA, so that the driver picks the format that the window has.
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, view.size.x, view.size.y, 0, GL_BGRA, GL_UNSIGNED_BYTE,
                     nullptr);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture_.name(), 0);
    }
    const Level& level = scene.rules.level();
    std::array<Colour, max_snakes> colours{};
    for (int snake = 0; snake < std::ssize(scene.game.snakes); ++snake)
        colours[snake] = snake_colour(level, snake, scene.theme);
    const std::tuple style{level.walls, level.look, colours};
    repaint_all_ = repaint_all_ || view != view_ || style != style_ || scene.theme != theme_;
    view_ = view;
    style_ = style;
    theme_ = scene.theme;

    std::vector<Rect> changed = image_.update(scene);
    if (changed.size() > most_patches) changed = {hull(changed)};
    upload(changed);
    if (repaint_all_) changed = {image_.texels().bounds()};
    if (changed.empty()) return;
    use_program(scene);
    paint(changed);
    repaint_all_ = false;
}

void BoardRenderer::present(Cell corner, int window_height) const {
    const auto [width, height] = view_.size;
    const int bottom = window_height - corner.y - height;
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    // The picture has its top row first, as a window has in memory, so a software driver can copy it plainly.
    glBlitFramebuffer(0, 0, width, height, corner.x, bottom + height, corner.x + width, bottom,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);
}

}  // namespace snakelab
