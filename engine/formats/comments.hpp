#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

namespace snakelab {

struct Comment {
    std::vector<std::string> above;  ///< Whole lines, each from its #.
    std::string beside;

    friend bool operator==(const Comment&, const Comment&) = default;
};

/// What a person typed in a level file, by the key ("board.walls") or table ("item.food") that it goes
/// with. Those at the end of the file are under "".
using Comments = std::map<std::string, Comment>;

/// The lines that a key and its value stand on.
struct KeyLines {
    int first = 0;
    int last = 0;
};

Comments find_comments(std::string_view toml, const std::map<std::string, KeyLines>& keys);
/// Keeps the comments of a table, such as "item.food", with it under a new name.
void move_comments(Comments& comments, const std::string& from, const std::string& to);

/// Calls `visit(position, line)` for each character outside strings, and for the # alone of a comment.
void scan_toml(std::string_view toml, const std::function<void(std::size_t, int)>& visit);

}  // namespace snakelab
