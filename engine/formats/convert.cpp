#include "engine/formats/convert.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include "engine/base/text.hpp"
#include "engine/formats/campaign.hpp"
#include "engine/formats/file_kind.hpp"
#include "engine/formats/importers.hpp"
#include "engine/formats/outputs.hpp"
#include "engine/formats/picture.hpp"
#include "engine/game/tile_traits.hpp"

namespace snakelab {
namespace {

/// Spreadsheets and Notepad save "Unicode text" as UTF-16.
Result<std::string> as_utf8(std::string_view bytes) {
    std::string source(bytes);
    if (!bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF")) return source;
    std::string text(source.size() * 2, '\0');
    char* from = source.data();
    char* to = text.data();
    std::size_t unread = source.size();
    std::size_t room = text.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    if (unread > 0) return fail("the UTF-16 text is damaged or cut short");
    text.resize(text.size() - room);
    return text;
}

Result<LevelFile> import_text(const std::string& extension, std::string_view text) {
    if (extension == ".gnl") return import_nibbles(text);
    if (extension == ".nsnake") return import_nsnake(text);
    if (extension == ".tmx") return import_tiled_xml(text);
    if (extension == ".tmj" || extension == ".json") return import_tiled_json(text);
    if (extension == ".csv" || extension == ".tsv") return import_csv(text);
    return looks_like_google_code(text) ? import_google_code(text) : import_text_grid(text);
}

Result<LevelFile> parse_by_kind(const Path& path, std::string_view bytes) {
    const std::string extension = extension_of(path);
    if (extension == level_extension) return parse_level(bytes);
    if (!is_import(path)) {
        Result<LevelFile> file = parse_level(bytes);
        if (file || looks_like_level_file(bytes)) return file;
        return fail(fmt::format("this is an unknown kind of file; Snakelab reads {}", readable_kinds));
    }
    if (looks_like_level_file(bytes))
        if (Result<LevelFile> file = parse_level(bytes)) return file;

    Result<LevelFile> file =
        extension == ".png"
            ? import_png(bytes)
            : as_utf8(bytes).and_then([&](const std::string& text) { return import_text(extension, text); });
    if (!file && looks_like_level_file(bytes)) return parse_level(bytes);
    if (file && file->level.name.empty() && is_utf8(path.stem().string()))
        file->level.name = path.stem().string();
    return file;
}

/// For our own files that are no levels.
std::optional<Error> mistaken_kind(const Path& path, std::string_view bytes) {
    const std::optional<FileKind> kind = kind_of_content(bytes);
    if (kind == FileKind::replay)
        return Error{.cause = "this is a replay, not a level; use snakelab replay FILE"};
    if (kind == FileKind::campaign || (!kind && path.filename() == campaign_file_name))
        return Error{.cause =
                         "this is a campaign's list, not a level; choose one of its levels, or use "
                         "snakelab FOLDER to open the campaign and snakelab play FOLDER to play it"};
    return std::nullopt;
}

/// A text grid has no letters for a level's own tiles. Adds to `lost` what it cannot hold.
std::string grid_text(const Level& level, std::vector<std::string>& lost) {
    const std::vector<TileTraits> traits = traits_of(level);
    std::vector<int> cells(traits.size());
    const auto stand_in = [&](int kind) {
        return (traits[kind].square & square::block) != 0 ? Tile::block : Tile::empty;
    };
    Tiles tiles = level.map.tiles();
    for (Tile& tile : tiles.values()) {
        if (!has_kind(tile)) continue;
        ++cells[kind_of(tile)];
        tile = stand_in(kind_of(tile));
    }
    for (const Tile written : {Tile::empty, Tile::block}) {
        std::vector<std::string> names;
        int total = 0;
        for (int kind = 0; kind < std::ssize(cells); ++kind) {
            if (cells[kind] == 0 || stand_in(kind) != written) continue;
            names.push_back(in_quotes(level.tile_kinds[kind].name));
            total += cells[kind];
        }
        if (total > 0)
            lost.push_back(fmt::format("the tiles on {}, written as {}: {}", counted(total, "cell"),
                                       written == Tile::block ? "blocks" : "floor", short_list(names)));
    }
    if (!level.portals.empty()) lost.push_back(counted(std::ssize(level.portals), "portal"));
    if (!level.rivals.empty()) lost.push_back(counted(std::ssize(level.rivals), "rival"));
    if (level !=
        Level{.map = level.map, .portals = level.portals, .start = level.start, .rivals = level.rivals})
        lost.emplace_back(
            "the level's name, rules, items and goals: a text grid holds floor, blocks and the start alone");
    return drawing_text(tiles, level.start, plain_letters);
}

}  // namespace

bool is_import(const Path& path) {
    const std::string extension = extension_of(path);
    return extension != level_extension &&
           std::ranges::find(readable_extensions, extension) != readable_extensions.end();
}

Result<LevelFile> load_level(const Path& path) {
    return read_file(path).and_then([&](const std::string& bytes) { return parse_level_file(path, bytes); });
}

Result<LevelFile> parse_level_file(const Path& path, std::string_view bytes) {
    Result<LevelFile> file = parse_by_kind(path, bytes);
    if (!file) return fail(mistaken_kind(path, bytes).value_or(file.error()).in_file(path.string()));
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
        bytes = grid_text(level, lost);
    } else if (extension == ".png") {
        bytes = png_bytes(draw_level(level, board_theme_of(level), exported_picture_pixels));
    } else {
        return fail(Error{.cause = fmt::format("cannot write this kind of file; use {}",
                                               fmt::join(writable_extensions, ", ")),
                          .file = path.string()});
    }
    if (auto done = write_output(path, *kind_for_extension(extension), bytes); !done)
        return fail(done.error());
    return lost;
}

}  // namespace snakelab
