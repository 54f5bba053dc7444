#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/level/geometry.hpp"
#include "engine/level/key_path.hpp"

namespace snakelab {

/// The comments of one entry of a list. They know it by what it holds, so they find it again when others
/// are added, removed or reordered.
struct EntryComment {
    std::string entry;         ///< As it is written, such as "[1, 2]". Empty for a plain number.
    int repeat = 0;            ///< How many equal entries come before it; -1 if it is gone for good.
    std::size_t position = 0;  ///< Where it was in the file.
    std::vector<std::string> above;
    std::string beside;

    friend bool operator==(const EntryComment&, const EntryComment&) = default;
};

/// The comments between a list's brackets.
struct ListComments {
    std::string opening;  ///< Beside the opening bracket.
    std::vector<EntryComment> entries;
    std::vector<std::string> closing;  ///< Below the last entry.

    friend bool operator==(const ListComments&, const ListComments&) = default;
};

struct Comment {
    std::vector<std::string> above;  ///< Whole lines, each from its #.
    std::string beside;
    ListComments list;

    friend bool operator==(const Comment&, const Comment&) = default;
};

/// What a person typed in a file, by the key or table that it goes with. Those at the end of the file are
/// under the empty path.
using Comments = std::map<KeyPath, Comment>;

/// The lines that a key and its value stand on.
struct KeyLines {
    int first = 0;
    int last = 0;
    bool is_list = false;
    std::vector<std::string> entries;  ///< As for `EntryComment::entry`.
    std::vector<int> entry_ends;       ///< The last line of each.
};

Comments find_comments(std::string_view toml, const std::map<KeyPath, KeyLines>& keys);

/// Removes and returns the comments of one [[item]] or [[portal]].
Comments take_comments(Comments& comments, std::string_view table, int position);
/// Gives what `take_comments` returned to the table at `position`.
void put_comments(Comments& comments, const Comments& taken, int position);
/// Drops the comments of one [[item]] or [[portal]], and moves those of the later ones up.
void remove_comments(Comments& comments, std::string_view table, int position);

/// A cell as an entry of a list.
std::string entry_text(Cell cell);
/// For when each entry of `before` has become the one at the same position in `after`.
void follow_entries(ListComments& comments, std::span<const std::string> before,
                    std::span<const std::string> after);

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
