#include "editor/files/prompts.hpp"

#include <algorithm>
#include <utility>

#include "editor/files/folders.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/campaign.hpp"
#include "engine/formats/outputs.hpp"

namespace snakelab {

void Prompts::answer(std::size_t choice) {
    const std::function<void()> action = questions.front().choices[choice].action;
    questions.pop_front();
    action();
}

void Prompts::choose(Path path) {
    FileRequest request = *std::exchange(file, std::nullopt);
    if (request.kind != FileRequest::Kind::save) return request.chosen(path);
    if (extension_of(path) != request.extensions[0]) path += request.extensions[0];
    request.start = path;
    const Question::Choice again{"Choose another name", [this, request] { file = request; }};
    if (const Result<> allowed = check_output(path, *kind_for_extension(request.extensions[0])); !allowed)
        return questions.push_back(
            {"It cannot be saved there", allowed.error().describe(), {again, {"Cancel"}}});
    if (std::error_code error; !exists(path, error)) return request.chosen(path);
    questions.push_back({"Replace the file?",
                         path.string() + " exists already.",
                         {again, {"Replace", [request, path] { request.chosen(path); }}, {"Cancel"}}});
}

Path resolve_typed(std::string_view text, const Path& folder) {
    text = trimmed(text);
    if (text == "~" || text.starts_with("~/"))
        return home_folder() / text.substr(std::min<std::size_t>(2, text.size()));
    return folder / text;
}

Result<std::vector<FolderEntry>> list_folder(const Path& folder,
                                             std::span<const std::string_view> extensions) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        std::error_code unreadable;
        const std::string name = entry.path().filename().string();
        const bool listed = entry.is_regular_file(unreadable) && name != campaign_file_name &&
                            std::ranges::count(extensions, extension_of(name)) > 0;
        if (!name.starts_with('.') && (listed || entry.is_directory(unreadable)))
            entries.push_back({entry.path(), !listed});
    }
    if (error)
        return fail(Error{.cause = "cannot open the folder: " + error.message(), .file = folder.string()});
    std::ranges::sort(entries, [](const FolderEntry& a, const FolderEntry& b) {
        return a.is_folder != b.is_folder ? a.is_folder : name_comes_first(a.path.native(), b.path.native());
    });
    return entries;
}

}  // namespace snakelab
