#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/formats/files.hpp"

namespace snakelab {

struct Question {
    struct Choice {
        std::string label;
        std::function<void()> action = [] {};
    };

    std::string title;
    std::string text;
    /// Enter takes the first and Esc the last, so neither of those loses work.
    std::vector<Choice> choices{{"OK"}};
};

struct FileRequest {
    enum class Kind : std::uint8_t { open, save, folder };

    Kind kind;
    std::string title;
    std::vector<std::string_view> extensions;  ///< Of the files listed. A saved file gets the first.
    Path start;                                ///< A folder, or a suggested file.
    std::function<void(const Path&)> chosen;
};

/// What the user is being asked. Flows put their questions here, and dialogs or tests answer them.
struct Prompts {
    std::deque<Question> questions;
    std::optional<FileRequest> file;

    bool any() const { return !questions.empty() || file; }
    void tell(std::string title, const Error& error) {
        questions.push_back({std::move(title), error.describe()});
    }
    /// Answers the first question.
    void answer(std::size_t choice);
    /// Answers the file request. A save adds the extension, refuses a file of another kind, and asks before
    /// it replaces one of its own.
    void choose(Path path);
};

/// A path as typed: `~` is the home folder, and a relative one starts from `folder`.
Path resolve_typed(std::string_view text, const Path& folder);

struct FolderEntry {
    Path path;
    bool is_folder = false;
};
/// Folders first, then the files with one of `extensions`, in natural order. Leaves out hidden ones.
Result<std::vector<FolderEntry>> list_folder(const Path& folder,
                                             std::span<const std::string_view> extensions);

}  // namespace snakelab
