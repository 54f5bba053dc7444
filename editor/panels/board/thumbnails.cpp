#include "editor/panels/board/thumbnails.hpp"

#include "engine/formats/convert.hpp"
#include "engine/formats/picture.hpp"

namespace snakelab {

void Thumbnails::forget() {
    worker_.cancel();
    known_.clear();
}

std::string_view Thumbnails::draw(const Path& path, ImVec2 corner, ImVec2 size) {
    return draw(path, Load([path] { return load_level(path); }), corner, size);
}

void Thumbnails::draw(const std::string& name, const Level& level, ImVec2 corner, ImVec2 size) {
    draw(Path(name), Load([level] { return LevelFile{level}; }), corner, size);
}

std::string_view Thumbnails::draw(const Path& path, const Load& load, ImVec2 corner, ImVec2 size) {
    if (!ImGui::IsRectVisible(corner, corner + size)) return {};
    const auto found = known_.find(path);
    const bool pictured = found != known_.end() && found->second.image;
    ui::canvas().AddRectFilled(corner, corner + size,
                               paint_of(pictured ? found->second.backdrop : ui::theme().sunken), px(4));
    if (found == known_.end()) {
        if (worker_.busy()) return {};
        worker_.start([this, path, load, pixels = static_cast<int>(px(200))](const Job& job) {
            const Result<LevelFile> file = load();
            if (!file)
                return job.post(
                    [this, path, error = file.error().describe()] { known_[path].error = error; });
            const BoardTheme theme = board_theme_of(file->level);
            // Patterns need more pixels, which are blended as the picture is shown.
            const Picture picture =
                draw_level(file->level, theme, file->level.tile_kinds.empty() ? pixels : 2 * pixels);
            job.post([this, path, extent = picture.pixels.bounds().size(), bytes = picture.rgb(),
                      backdrop = theme.backdrop] {
                constexpr std::size_t most_kept = 200;
                if (known_.size() >= most_kept) known_.clear();
                known_[path] = {make_image(extent.x, extent.y, 3, bytes), extent, backdrop};
            });
        });
        return {};
    }
    const Thumbnail& thumbnail = found->second;
    const ImVec2 middle = corner + size * 0.5F;
    if (!thumbnail.image) {
        draw_icon(Icon::warning, middle, px(24), paint_of(ui::theme().warning));
        return thumbnail.error;
    }
    const float scale = std::min((size.x - px(4)) / thumbnail.size.x, (size.y - px(4)) / thumbnail.size.y);
    const ImVec2 half = ImVec2(thumbnail.size.x, thumbnail.size.y) * (scale / 2);
    draw_image(thumbnail.image.name(), middle - half, middle + half);
    return {};
}

}  // namespace snakelab
