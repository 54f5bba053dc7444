#include "engine/formats/convert.hpp"

#include <fmt/format.h>

#include "engine/formats/importers.hpp"
#include "engine/formats/picture.hpp"
#include "engine/level/text.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {
namespace {

constexpr int picture_pixels = 1024;

Result<LevelFile> parse_by_extension(const std::string& extension, std::string_view bytes) {
    if (extension == ".gnl") return import_nibbles(bytes);
    if (extension == ".nsnake") return import_nsnake(bytes);
    if (extension == ".png") return import_png(bytes);
    if (extension == ".txt")
        return looks_like_google_code(bytes) ? import_google_code(bytes) : import_text_grid(bytes);
    return parse_level(bytes);
}

std::vector<std::string> beyond_a_grid(const Level& level) {
    std::vector<std::string> lost;
    if (!level.portals.empty()) lost.push_back(counted(std::ssize(level.portals), "portal"));
    if (level != Level{.map = level.map, .portals = level.portals, .start = level.start})
        lost.emplace_back(
            "the level's name, rules, items and goals: a text grid holds tiles and the start alone");
    return lost;
}

}  // namespace

Result<LevelFile> validated(LevelFile file) {
    if (auto good = validate(file.level); !good) return fail(good.error());
    return file;
}

bool is_import(const Path& path) {
    const std::string extension = extension_of(path);
    return extension != level_extension &&
           std::ranges::find(readable_extensions, extension) != readable_extensions.end();
}

Result<LevelFile> load_level(const Path& path) {
    return read_file(path).and_then([&](const std::string& bytes) { return parse_level_file(path, bytes); });
}

Result<LevelFile> parse_level_file(const Path& path, std::string_view bytes) {
    Result<LevelFile> file = parse_by_extension(extension_of(path), bytes);
    if (!file) return fail(file.error().in_file(path.string()));
    if (is_import(path) && file->level.name.empty() && is_utf8(path.stem().string()))
        file->level.name = path.stem().string();
    return file;
}

Result<std::vector<std::string>> export_level(const Path& path, const Level& level,
                                              const Comments& comments) {
    const std::string extension = extension_of(path);
    std::vector<std::string> lost;
    std::string bytes;
    if (extension == level_extension) {
        bytes = level_text(level, comments);
    } else if (extension == ".txt") {
        bytes = drawing_text(level.map.tiles(), level.start);
        lost = beyond_a_grid(level);
    } else if (extension == ".png") {
        bytes = png_bytes(draw_level(level, picture_pixels));
    } else {
        return fail(Error{.cause = fmt::format("cannot write this kind of file; use {}",
                                               fmt::join(writable_extensions, ", ")),
                          .file = path.string()});
    }
    if (auto done = write_file(path, bytes); !done) return fail(done.error());
    return lost;
}

}  // namespace snakelab
