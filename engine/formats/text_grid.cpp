#include <fmt/core.h>

#include "engine/base/text.hpp"
#include "engine/formats/importers.hpp"
#include "engine/formats/map_text.hpp"
#include "engine/formats/marked_grid.hpp"

namespace snakelab {
namespace {

struct TextLine {
    std::string_view text;  ///< Without the space at its end.
    int number;
};

/// The lines of the map, without blank lines and text above and below it. That text goes to `captions`.
Result<std::vector<TextLine>> map_lines(std::string_view text, std::vector<std::string>& captions) {
    std::vector<TextLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        std::string_view line = take_line(text);
        line = line.substr(0, line.find_last_not_of(" \t") + 1);
        if (lines.empty() && line.empty()) continue;
        if (lines.size() < 2 * MarkedGrid::most_lines)
            lines.push_back({line, number});
        else if (!line.empty())
            return fail(fmt::format("the map has more than {} rows", max_side), number);
    }
    if (lines.empty()) return fail("the map has no rows", 1);

    const auto is_caption = [](const TextLine& line) { return holds_words(line.text); };
    const auto is_row = [&](const TextLine& line) { return !line.text.empty() && !is_caption(line); };
    const auto first = std::ranges::find_if(lines, is_row);
    const auto last = std::find_if(lines.rbegin(), lines.rend(), is_row).base();
    if (first == lines.end() || std::count_if(first, last, is_caption) * 3 > last - first)
        return fail("this is text, not a map; draw one with # for blocks and dots or spaces for floor",
                    std::ranges::find_if(lines, is_caption)->number);
    for (auto line = lines.begin(); line != lines.end(); ++line)
        if ((line < first || line >= last) && !line->text.empty())
            captions.push_back(in_quotes(trimmed(line->text)));
    return std::vector(first, last);
}

/// Cells copied from a spreadsheet have as many tabs in every line, and not as mere indentation.
bool is_tabbed(std::string_view text) {
    std::optional<std::ptrdiff_t> tabs;
    bool between_cells = false;
    std::optional<std::size_t> indent;
    while (!text.empty()) {
        const std::string_view line = take_line(text);
        if (line.empty()) continue;
        const std::ptrdiff_t count = std::ranges::count(line, '\t');
        if (count == 0 || count != tabs.value_or(count)) return false;
        const std::size_t first = line.find_first_not_of('\t');
        between_cells = between_cells || trimmed(line).contains('\t') || first != indent.value_or(first);
        tabs = count;
        indent = first;
    }
    return between_cells;
}

/// Whether separators stand between the cells. A row of a level's own map, such as "#,#", has none.
bool is_table(std::span<const TextLine> lines) {
    int rows = 0;
    int separated = 0;
    int with_commas = 0;
    int spaced = 0;
    bool foreign = false;
    bool floor_is_written = false;
    for (const TextLine& line : lines) {
        const std::string_view row = trimmed(line.text);
        if (row.empty()) continue;
        ++rows;
        separated += row.find_first_of("\t;") != std::string_view::npos ? 1 : 0;
        bool single_cells = row.contains(',');
        bool single_words = row.contains(' ');
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::string_view pair = row.substr(at - 1, 2);
            const bool one_cell =
                pair.find_first_not_of("-0123456789") == std::string_view::npos || (pair[1] & 0xC0) == 0x80;
            single_cells = single_cells && (one_cell || pair.find_first_of(", \"") != std::string_view::npos);
            single_words = single_words && (one_cell || pair.contains(' '));
        }
        const bool numbers = row.find_first_not_of("-+.eE0123456789, ") == std::string_view::npos &&
                             row.find_first_of("0123456789") != std::string_view::npos;
        with_commas += single_cells || (numbers && row.contains(',')) ? 1 : 0;
        spaced += single_words || (numbers && row.contains(' ')) ? 1 : 0;
        foreign = foreign || row.find_first_not_of(".,#@ ") != std::string_view::npos;
        floor_is_written =
            floor_is_written || row.find_first_of("0.") != std::string_view::npos || row.contains("-1");
    }
    return separated * 2 > rows || (with_commas == rows && foreign) || (spaced == rows && floor_is_written);
}

/// An array of numbers from a program, such as [[1, 1], [1, 0]], as one line for each innermost list.
std::optional<std::string> array_rows(std::span<const TextLine> lines) {
    std::string rows;
    int rows_end = 1;
    std::optional<std::string> row;
    for (const auto& [text, number] : lines) {
        if (text.find_first_not_of("-0123456789,; \t[]{}") != std::string_view::npos) return std::nullopt;
        for (const char c : text) {
            if (c == '[' || c == '{') {
                row = "";
            } else if (row && (c == ']' || c == '}')) {
                // Where it can, a row keeps its line, for the sake of errors.
                const int line_ends = std::max(number - rows_end, rows.empty() ? 0 : 1);
                rows += std::string(line_ends, '\n') + *row;
                rows_end += line_ends;
                row.reset();
            } else if (row) {
                *row += c;
            }
        }
    }
    if (rows.find_first_of("0123456789") == std::string::npos) return std::nullopt;
    return rows + row.transform([](const std::string& unfinished) { return '\n' + unfinished; }).value_or("");
}

/// Dots are always floor. The other candidates are walls too in some drawings, so they are floor only where
/// nothing before them is.
std::vector<MarkedGrid::Mark> floor_characters(const MarkedGrid& grid, bool has_spaces) {
    const auto find = [&](std::string_view text) -> std::vector<MarkedGrid::Mark> {
        for (int mark = 0; mark < grid.mark_count(); ++mark)
            if (grid.text_of(mark) == text) return {static_cast<MarkedGrid::Mark>(mark)};
        return {};
    };
    for (const std::string_view dot : {".", "·"})
        if (auto found = find(dot); !found.empty()) return found;
    if (has_spaces) return {};
    for (const std::string_view candidate : {"0", "_", "-", "□", "⬜", "░", "o", "O", "⬛"})
        if (auto found = find(candidate); !found.empty()) return found;
    return {};
}

Result<> add_characters(MarkedGrid& grid, std::string_view row, int line) {
    for (std::size_t at = 0; at < row.size();) {
        const std::string_view character = character_at(row, at);
        at += character.size();
        if (character == "\t")
            return fail("a tab has no fixed width; use spaces, or put one tab between all cells", line);
        // This one only asks for the character before it to be shown as an emoji.
        if (character == "\ufe0f") continue;
        const bool space = character == " " || character == "\u00a0" || character == "\u3000";
        if (auto done = grid.add_cell(space ? "" : character); !done) return done;
    }
    return {};
}

/// One character a cell.
Result<GridReading> read_characters(std::span<const TextLine> lines) {
    constexpr int most_characters = 40;
    const bool dotted =
        std::ranges::any_of(lines, [](const TextLine& line) { return line.text.contains('.'); });
    bool has_spaces = false;
    std::size_t indent = std::string_view::npos;
    for (const TextLine& line : lines) {
        indent = std::min(indent, line.text.find_first_not_of(" \t"));
        has_spaces = has_spaces || trimmed(line.text).contains(' ');
    }
    // Space before a row, and a blank row, are floor only in a map that is drawn with spaces.
    const bool indented = std::ranges::any_of(
        lines, [&](const TextLine& line) { return !line.text.empty() && line.text[indent] == ' '; });
    const bool spaces_are_floor = has_spaces || (indented && !dotted);

    MarkedGrid grid;
    for (const auto& [text, number] : lines) {
        if (text.empty() && (dotted || !spaces_are_floor)) continue;
        const std::string_view row =
            spaces_are_floor ? text.substr(std::min(indent, text.size())) : trimmed(text);
        const Result<> done =
            grid.add_row(number).and_then([&] { return add_characters(grid, row, number); });
        if (!done) return fail(done.error());
        if (grid.mark_count() > most_characters)
            return fail("there are too many different characters for this to be a map", number);
    }
    return read_marks(grid, floor_characters(grid, has_spaces));
}

Result<GridReading> read_grid_text(std::string_view text) {
    // A map in a level's own letters, as nearly every paste is, needs no guesses.
    if (!text.contains(' ') && !text.contains('\t')) {
        Result<Drawing> drawing = parse_drawing(text);
        if (drawing) return GridReading{std::move(*drawing)};
        if (text.find_first_not_of(".,#@\r\n") == std::string_view::npos) return fail(drawing.error());
    }
    if (text.contains('\0') || !is_utf8(text)) return fail("this is not UTF-8 text; save it as UTF-8");

    if (is_tabbed(text)) return read_table(text);

    std::vector<std::string> captions;
    const Result<std::vector<TextLine>> lines = map_lines(text, captions);
    if (!lines) return fail(lines.error());
    if (const std::optional<std::string> rows = array_rows(*lines)) return read_table(*rows);
    if (is_table(*lines)) return read_table(text);
    Result<GridReading> reading = read_characters(*lines);
    if (reading && !captions.empty())
        reading->left_out.push_back("lines of text around the map: " + short_list(captions));
    return reading;
}

}  // namespace

Result<Drawing> parse_text_grid(std::string_view text) {
    return read_grid_text(text).transform([](const GridReading& reading) { return reading.drawing; });
}

Result<LevelFile> import_text_grid(std::string_view text) {
    return check_one_map(text).and_then([&] { return read_grid_text(text); }).and_then(level_from_grid);
}

}  // namespace snakelab
