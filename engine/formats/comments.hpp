#pragma once

#include <functional>

#include "engine/level/comment.hpp"

namespace snakelab {

/// The lines that a setting and its value stand on.
struct SettingLines {
    int first = 0;
    int last = 0;
    bool is_list = false;
    std::vector<std::string> entries;  ///< As for `EntryComment::entry`.
    std::vector<int> entry_ends;       ///< The last line of each.
};

Comments find_comments(std::string_view toml, const std::map<SettingPath, SettingLines>& settings);

/// `statement` as whole lines, with the comments above and beside it.
std::string commented(std::string_view statement, const Comment& comment);
/// A list with one entry a line. An entry that is gone takes its comments along, but entries that were
/// commented out above it stay. With `plain_numbers`, comments go by position.
std::string commented_list(std::span<const std::string> entries, const ListComments& comments,
                           bool plain_numbers = false);
/// Every comment on a line of its own.
std::string comment_lines(const Comment& comment);

/// Calls `visit(position, line)` for each character outside strings, and for the # alone of a comment.
void scan_toml(std::string_view toml, const std::function<void(std::size_t, int)>& visit);

}  // namespace snakelab
