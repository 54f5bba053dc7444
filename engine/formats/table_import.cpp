#include <csv.h>
#include <fmt/core.h>

#include "engine/base/text.hpp"
#include "engine/formats/importers.hpp"
#include "engine/formats/map_text.hpp"
#include "engine/formats/marked_grid.hpp"

namespace snakelab {
namespace {

using Mark = MarkedGrid::Mark;

/// The first candidate that half of the lines have. Commas come late, since they are decimal points too.
char separator_of(std::string_view text) {
    for (const char candidate : {'\t', ';', ',', '|'}) {
        int balance = 0;
        for (std::string_view rest = text; !rest.empty();)
            if (const std::string_view line = take_line(rest); line.contains(candidate))
                ++balance;
            else if (!trimmed(line).empty())
                --balance;
        if (balance >= 0 && text.contains(candidate)) return candidate;
    }
    return ' ';
}

/// One spelling for each number, and numbers for a spreadsheet's truth values.
std::string plain_cell(std::string_view cell) {
    if (cell.size() <= 1) return std::string(cell);
    std::string text = lowered(cell);
    if (text == "true" || text == "false") return text == "true" ? "1" : "0";
    if (text == "\u00a0") return "";
    if (text.starts_with("−")) text.replace(0, std::string_view("−").size(), "-");
    if (text.starts_with('+') || text.starts_with('\'')) text.erase(0, 1);
    std::ranges::replace(text, ',', '.');
    const std::optional<double> number = parse_number(text);
    return number ? number_text(*number) : std::string(cell);
}

Result<MarkedGrid> read_cells(std::string_view text) {
    struct CsvProgress {
        MarkedGrid grid;
        Result<> state;
        int line = 0;
        bool in_row = false;
        char separator = ',';
    } reader;
    const auto on_cell = [](void* bytes, std::size_t size, void* data) {
        CsvProgress& to = *static_cast<CsvProgress*>(data);
        if (!to.state || (size == 0 && to.separator == ' ')) return;
        if (!to.in_row) to.state = to.grid.add_row(to.line);
        to.in_row = true;
        if (to.state)
            to.state = to.grid.add_cell(plain_cell(trimmed({static_cast<const char*>(bytes), size})));
    };
    const auto on_row = [](int, void* data) { static_cast<CsvProgress*>(data)->in_row = false; };

    // Excel takes a first line such as "sep=;" as the choice of separator.
    if (lowered(text.substr(0, 4)) == "sep=") {
        take_line(text);
        ++reader.line;
    }
    reader.separator = separator_of(text);
    csv_parser parser{};
    csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI | CSV_APPEND_NULL);
    csv_set_delim(&parser, reader.separator);
    while (!text.empty() && reader.state) {
        const std::string line = std::string(take_line(text)) + '\n';
        ++reader.line;
        if (csv_parse(&parser, line.data(), line.size(), on_cell, on_row, &reader) < line.size())
            reader.state = fail("a quote is out of place; quotes go round a whole cell", reader.line);
    }
    const bool finished = csv_fini(&parser, nullptr, nullptr, nullptr) == 0;
    csv_free(&parser);
    if (!reader.state) return fail(reader.state.error());
    if (!finished) return fail("a cell opens with a quote that is never closed", reader.line);
    return std::move(reader.grid);
}

/// Finds the map in a sheet, among titles, headings and empty margins.
class Sheet {
public:
    explicit Sheet(MarkedGrid grid) : grid_(std::move(grid)) {
        int width = 0;
        for (const auto& row : grid_.rows) width = std::max(width, static_cast<int>(row.marks.size()));
        area_ = Rect::sized({}, {width, static_cast<int>(grid_.rows.size())});
    }

    Result<GridReading> read() {
        drop_captions();
        drop_headings();
        const std::vector<Mark> floor = floor_marks();
        drop_margins(floor);
        crop(!floor.empty());
        if (grid_.rows.empty())
            return fail("there is no map here: it needs rows of cells, such as 1,0,0,1", 1);
        Result<GridReading> reading = read_marks(grid_, floor);
        if (reading) reading->left_out = left_out_;
        return reading;
    }

private:
    Mark at(Cell cell) const {
        const std::vector<Mark>& marks = grid_.rows[cell.y].marks;
        return cell.x < std::ssize(marks) ? marks[cell.x] : MarkedGrid::blank;
    }
    Rect row(int y) const { return {area_.x0, y, area_.x1, y}; }
    Rect column(int x) const { return {x, area_.y0, x, area_.y1}; }

    std::vector<int> counts_in(Rect cells) const {
        std::vector<int> counts(grid_.mark_count());
        for_each_cell(cells, [&](Cell cell) { ++counts[at(cell)]; });
        return counts;
    }
    std::vector<Mark> filled_in(Rect cells) const {
        std::vector<Mark> marks;
        for_each_cell(cells, [&](Cell cell) {
            if (at(cell) != MarkedGrid::blank) marks.push_back(at(cell));
        });
        return marks;
    }
    Rect filled_area() const {
        Rect filled;
        for_each_cell(area_, [&](Cell cell) {
            const Rect here = Rect::spanning(cell, cell);
            if (at(cell) != MarkedGrid::blank) filled = filled.empty() ? here : filled.joined(here);
        });
        return filled;
    }

    /// A caption is a row at the top or the bottom that is mostly words, each of which occurs only once.
    void drop_captions() {
        const std::vector<int> counts = counts_in(area_);
        const auto is_word = [&](Mark mark) {
            const std::string& text = grid_.text_of(mark);
            return character_at(text, 0).size() < text.size() && !parse_number(text);
        };
        const auto is_caption = [&](const std::vector<Mark>& marks) {
            return is_word(marks[0]) && std::ranges::count_if(marks, is_word) * 2 >= std::ssize(marks) &&
                   std::ranges::all_of(marks, [&](Mark mark) { return !is_word(mark) || counts[mark] == 1; });
        };
        std::vector<std::string> captions;
        for (const int inward : {1, -1}) {
            int& edge = inward > 0 ? area_.y0 : area_.y1;
            for (int y = edge; y >= area_.y0 && y <= area_.y1; y += inward) {
                const std::vector<Mark> marks = filled_in(row(y));
                if (marks.empty()) continue;
                if (!is_caption(marks)) break;
                captions.push_back(in_quotes(grid_.text_of(marks[0])));
                edge = y + inward;
            }
        }
        if (!captions.empty()) left_out_.push_back("rows of text around the map: " + short_list(captions));
    }

    /// Whether the marks count up from 0, 1 or A to one that the map itself lacks.
    bool counts_up(const std::vector<Mark>& marks, const std::vector<int>& in_map) const {
        constexpr std::size_t fewest = 3;
        if (marks.size() < fewest || in_map[marks.back()] > 0) return false;
        const std::string first = lowered(grid_.text_of(marks[0]));
        for (int i = 0; i < std::ssize(marks); ++i) {
            std::string label = first == "a" ? "" : std::to_string(i + (first == "1" ? 1 : 0));
            for (int rest = i; first == "a" && rest >= 0; rest = rest / 26 - 1)
                label.insert(label.begin(), static_cast<char>('a' + rest % 26));
            if (lowered(grid_.text_of(marks[i])) != label) return false;
        }
        return true;
    }

    void drop_headings() {
        const Rect filled = filled_area();
        if (filled.empty()) return;
        const std::vector<int> in_map = counts_in({filled.x0 + 1, filled.y0 + 1, filled.x1, filled.y1});
        if (counts_up(filled_in(row(filled.y0)), in_map)) {
            area_.y0 = filled.y0 + 1;
            left_out_.emplace_back("the first row, which numbers the columns");
        }
        if (counts_up(filled_in(column(filled.x0)), in_map)) {
            area_.x0 = filled.x0 + 1;
            left_out_.emplace_back("the first column, which numbers the rows");
        }
    }

    /// Tiled writes -1 for an empty cell, and then 0 is its first tile.
    std::vector<Mark> floor_marks() const {
        const std::vector<int> counts = counts_in(area_);
        for (const std::string_view candidate : {"-1", "0", ".", "-", "_", "floor", "empty"})
            for (int mark = 0; mark < grid_.mark_count(); ++mark)
                if (counts[mark] > 0 && lowered(grid_.text_of(mark)) == candidate)
                    return {static_cast<Mark>(mark)};
        return {};
    }

    /// Blank margins are floor only where floor is left blank and no wall runs all round the rest.
    void drop_margins(const std::vector<Mark>& floor) {
        const Rect filled = filled_area();
        if (filled.empty()) return;
        const int blank_inside = counts_in(filled.grown(-1))[MarkedGrid::blank];
        const bool walled = blank_inside > 0 && counts_in(filled)[MarkedGrid::blank] == blank_inside;
        if (!floor.empty() || walled) area_ = filled;
    }

    void crop(bool floor_is_written) {
        std::vector<MarkedGrid::Row> kept;
        for (int y = area_.y0; y <= area_.y1; ++y) {
            if (floor_is_written && filled_in(row(y)).empty()) continue;
            MarkedGrid::Row& cells = kept.emplace_back(grid_.rows[y]);
            if (std::ssize(cells.marks) > area_.x1) cells.marks.resize(area_.x1 + 1);
            cells.marks.erase(
                cells.marks.begin(),
                cells.marks.begin() + std::min<std::ptrdiff_t>(area_.x0, std::ssize(cells.marks)));
        }
        grid_.rows = std::move(kept);
    }

    MarkedGrid grid_;
    Rect area_;
    std::vector<std::string> left_out_;
};

}  // namespace

Result<GridReading> read_table(std::string_view text) {
    if (text.contains('\0')) return fail("this is not a text file; save the table as CSV");
    Result<MarkedGrid> grid = read_cells(text);
    if (!grid) return fail(grid.error());
    return Sheet(std::move(*grid)).read();
}

Result<LevelFile> import_csv(std::string_view text) {
    return check_one_map(text).and_then([&] { return read_table(text); }).and_then(level_from_grid);
}

}  // namespace snakelab
