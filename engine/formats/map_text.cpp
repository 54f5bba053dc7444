#include "engine/formats/map_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "engine/base/text.hpp"
#include "engine/level/map.hpp"

namespace snakelab {
namespace {

bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

/// Rows with no blank line or title between them.
struct Paragraph {
    int line = 0;
    int rows = 0;
    std::string_view top;
    std::string_view bottom;
    bool has_start = false;
    bool has_spaces = false;
    bool writes_floor = false;
};

bool has_floor_mark(std::string_view row) {
    return row.find_first_of(".0") != std::string_view::npos || row.contains("·");
}

/// Leaves out those of one row, which are no maps: rules, or the rows of a double-spaced text.
std::vector<Paragraph> paragraphs_of(std::string_view text) {
    std::vector<Paragraph> paragraphs(1);
    bool titled = false;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        const std::string_view row = trimmed(line);
        const bool words = holds_words(row);
        titled = titled || (words && paragraphs[0].line == 0);
        if (row.empty() || (words && titled)) {
            if (paragraphs.back().rows >= min_side) paragraphs.emplace_back();
            paragraphs.back() = {};
        }
        if (words || row.find_first_not_of(",; \t") == std::string_view::npos) continue;
        Paragraph& last = paragraphs.back();
        if (last.rows == 0) last = {.line = number, .top = row};
        ++last.rows;
        last.bottom = row;
        last.has_start = last.has_start || row.contains('@');
        last.has_spaces = last.has_spaces || line.starts_with(' ') || row.contains(' ');
        last.writes_floor = last.writes_floor || has_floor_mark(row);
    }
    if (paragraphs.back().rows < min_side) paragraphs.pop_back();
    return paragraphs;
}

bool is_wall(std::string_view row, bool floor_is_written) {
    return floor_is_written ? !has_floor_mark(row) && !row.contains('@') : !row.contains(' ');
}

/// Where floor is blank, a blank line may be a row of it, so only rooms with walls count as two. Elsewhere a
/// blank line parts two maps, unless it only cuts through one room.
bool are_two_maps(const Paragraph& first, const Paragraph& second) {
    if (first.has_start && second.has_start) return true;
    const bool written = first.writes_floor || second.writes_floor;
    const auto is_room = [&](const Paragraph& rows) {
        return rows.has_spaces && rows.rows > 2 && is_wall(rows.top, written) &&
               is_wall(rows.bottom, written) && rows.top.size() == rows.bottom.size() && rows.top.size() > 2;
    };
    if (!written && (first.has_spaces || second.has_spaces)) return is_room(first) && is_room(second);
    const bool cuts_a_room = is_wall(first.top, written) && !is_wall(first.bottom, written) &&
                             !is_wall(second.top, written) && is_wall(second.bottom, written);
    return !cuts_a_room;
}

}  // namespace

// Words have three different letters in a row, and unlike walls they never have one character three times.
bool holds_words(std::string_view line) {
    bool word = false;
    for (std::size_t at = 2; at < line.size(); ++at) {
        const std::string_view three = line.substr(at - 2, 3);
        if (!std::ranges::all_of(three, is_ascii_letter)) continue;
        if (three[0] == three[1] && three[1] == three[2]) return false;
        word = word || (three[0] != three[1] && three[1] != three[2] && three[0] != three[2]);
    }
    return word;
}

Result<> check_one_map(std::string_view text) {
    if (text.contains('\0')) return {};
    const std::vector<Paragraph> paragraphs = paragraphs_of(text);
    std::vector<int> later_maps;
    for (std::size_t i = 1; i < paragraphs.size(); ++i)
        if (are_two_maps(paragraphs[i - 1], paragraphs[i])) later_maps.push_back(paragraphs[i].line);
    if (later_maps.empty()) return {};
    return fail(fmt::format("this holds {} levels, and the second starts here; import one grid at a time",
                            later_maps.size() + 1),
                later_maps[0]);
}

}  // namespace snakelab
