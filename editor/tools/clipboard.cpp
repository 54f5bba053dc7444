#include "editor/tools/clipboard.hpp"

#include <fmt/core.h>

#include "editor/files/folders.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/importers.hpp"
#include "engine/formats/level_file.hpp"

namespace snakelab {
namespace {

std::string map_text_of(const Piece& piece) {
    const Level& level = piece.source.level;
    const Rect box = piece.cells.bounds();
    Tiles tiles(box.width(), box.height());
    for_each_cell(box, [&](Cell cell) {
        if (piece.cells.contains(cell)) tiles[cell - box.corner()] = level.map[cell];
    });
    const bool has_start = level.start && piece.cells.contains(*level.start);
    return drawing_text(tiles, has_start ? std::optional(*level.start - box.corner()) : std::nullopt,
                        level.letters());
}

bool is_map_text_of(const Piece& piece, std::string_view text) {
    // Written afresh, since a clipboard may change line ends.
    const std::string letters = piece.source.level.letters();
    const Result<Drawing> drawing = parse_drawing(text, letters);
    return drawing && drawing_text(drawing->tiles, drawing->start, letters) == map_text_of(piece);
}

/// A line "x y width" for each run of cells, a blank line, and the file of the level that they are in.
std::string piece_text(const Piece& piece) {
    std::string text;
    for (const Rect run : piece.cells.runs()) text += fmt::format("{} {} {}\n", run.x0, run.y0, run.width());
    return text + '\n' + level_text(piece.source.level, piece.source.comments);
}

std::optional<Piece> parse_piece(std::string_view text) {
    Patch runs;
    for (std::string_view line = take_line(text); !line.empty(); line = take_line(text)) {
        const auto x = parse_integer<std::uint16_t>(take_word(line));
        const auto y = parse_integer<std::uint16_t>(take_word(line));
        const auto width = parse_integer<std::uint16_t>(take_word(line));
        if (!x || !y || !width) return std::nullopt;
        runs.push_back(Rect::sized({*x, *y}, {*width, 1}));
    }
    const Result<LevelFile> file = parse_level(text);
    if (!file) return std::nullopt;
    const CellSet cells(runs, file->level.map.bounds());
    if (cells.empty()) return std::nullopt;
    return Piece{{file->level, file->comments}, cells};
}

}  // namespace

std::string Clipboard::copy(const Piece& piece) {
    const Result<> stored = store_file(file_, piece_text(piece));
    unstored_ = stored ? std::nullopt : std::optional(piece);
    return map_text_of(piece);
}

Result<Piece> Clipboard::piece_for(std::string_view text, const Level& into) const {
    if (unstored_ && is_map_text_of(*unstored_, text)) return *unstored_;
    const std::optional<Piece> stored = parse_piece(read_file(file_, 2 * max_file_bytes).value_or(""));
    if (stored && is_map_text_of(*stored, text)) return *stored;

    Result<Drawing> drawing = parse_drawing(text, into.letters());
    if (!drawing) drawing = parse_text_grid(text);
    if (!drawing) return fail(drawing.error().in_file("clipboard"));
    return Piece{.source = {{.map = Map(drawing->tiles),
                             .tile_kinds = into.tile_kinds,
                             .start = drawing->start,
                             .items = {}}},
                 .cells = CellSet(drawing->tiles.bounds()),
                 .plain_text = true};
}

}  // namespace snakelab
