#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "engine/base/geometry.hpp"
#include "engine/level/setting_path.hpp"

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

/// What a person typed in a file, by the setting or table that it goes with. Those at the end of the file are
/// under the empty path.
using Comments = std::map<SettingPath, Comment>;

/// Removes and returns the comments of one [[item]] or [[portal]].
Comments take_comments(Comments& comments, std::string_view table, int position);
/// Gives what `take_comments` returned to the table at `position`.
void put_comments(Comments& comments, const Comments& taken, int position);
/// Drops the comments of one [[item]] or [[portal]], and moves those of the later ones up.
void remove_comments(Comments& comments, std::string_view table, int position);

/// A cell as an entry of a list.
std::string entry_text(Cell cell);
std::string entry_text(std::span<const Cell> path);
/// For each of `entries`, the position in `list.entries` of its comment, or -1.
std::vector<int> comments_of_entries(const ListComments& list, std::span<const std::string> entries);
/// Gives each of `entries` the comment at the same position in `comments`, which may be null. One of the
/// list's own is used again if it has the same text and belongs to no entry.
void set_comments_of_entries(ListComments& list, std::span<const std::string> entries,
                             std::span<const Comment* const> comments);

}  // namespace snakelab
