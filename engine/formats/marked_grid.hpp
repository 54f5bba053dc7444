#pragma once

#include <map>

#include "engine/formats/level_file.hpp"

namespace snakelab {

/// Cells as they were written, before it is known which mark stands for what.
class MarkedGrid {
public:
    using Mark = std::uint16_t;
    static constexpr Mark blank = 0;
    /// Leaves room for a few headings around the largest board.
    static constexpr int most_lines = max_side + 16;

    struct Row {
        std::vector<Mark> marks;
        int line = 0;
    };

    Result<> add_row(int line);
    /// To the last row.
    Result<> add_cell(std::string_view text);

    const std::string& text_of(Mark mark) const { return texts_[mark]; }
    int mark_count() const { return static_cast<int>(texts_.size()); }

    std::vector<Row> rows;

private:
    std::vector<std::string> texts_{""};
    std::map<std::string, Mark, std::less<>> marks_{{"", blank}};
};

/// A drawing with what `LevelFile` reports about an import.
struct GridReading {
    Drawing drawing;
    std::vector<std::string> left_out;
    std::vector<std::string> guesses;
};

/// Blank cells and the `floor` marks are floor, `@` is the start, and any other mark is a block. A short row
/// is filled up with floor where floor is left blank, and is an error where it is written out.
Result<GridReading> read_marks(const MarkedGrid& grid, const std::vector<MarkedGrid::Mark>& floor);

/// Reads rows of cells with separators, as spreadsheets and programs write them.
Result<GridReading> read_table(std::string_view text);

Result<LevelFile> level_from_grid(const GridReading& reading);

}  // namespace snakelab
