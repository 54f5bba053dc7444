#include "engine/formats/importers.hpp"
#include "engine/level/text.hpp"

namespace snakelab {
namespace {

/// The drawing with a dot for each empty cell, if it was made with spaces; rows may then end early.
std::optional<std::string> with_dots_for_spaces(std::string_view text) {
    if (text.contains('.')) return std::nullopt;
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) return std::nullopt;
    const std::size_t first_row = text.rfind('\n', first) + 1;
    std::string dotted(std::ranges::count(text.substr(0, first_row), '\n'), '\n');
    text = text.substr(first_row, text.find_last_not_of(" \t\r\n") + 1 - first_row);

    std::vector<std::string_view> rows;
    std::size_t indent = text.size();
    std::size_t width = 0;
    while (!text.empty() && rows.size() <= max_side) {
        const std::string_view line = take_line(text);
        rows.push_back(line.substr(0, line.find_last_not_of(" \t") + 1));
        indent = std::min(indent, line.find_first_not_of(' '));
        width = std::max(width, rows.back().size());
    }
    bool has_spaces = false;
    for (const std::string_view whole : rows) {
        std::string row(whole.substr(std::min(indent, whole.size()), max_side + 1));
        has_spaces = has_spaces || row.contains(' ');
        std::ranges::replace(row, ' ', '.');
        row.resize(std::min<std::size_t>(width - indent, max_side + 1), '.');
        dotted += row + '\n';
    }
    if (!has_spaces) return std::nullopt;
    return dotted;
}

}  // namespace

Result<Drawing> parse_text_grid(std::string_view text) {
    const std::optional<std::string> dotted = with_dots_for_spaces(text);
    return parse_drawing(dotted ? *dotted : text);
}

Result<LevelFile> import_text_grid(std::string_view text) {
    const Result<Drawing> drawing = parse_text_grid(text);
    if (!drawing) return fail(drawing.error());
    return validated({.level = {.map = Map(drawing->tiles), .start = drawing->start}});
}

}  // namespace snakelab
