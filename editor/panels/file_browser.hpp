#pragma once

#include "editor/files/prompts.hpp"
#include "editor/panels/board/thumbnails.hpp"
#include "editor/panels/controls/commands.hpp"

namespace snakelab {

/// Answers a file request: folders, thumbnails, recent files and a typed path.
class FileBrowser {
public:
    explicit FileBrowser(Path shipped_levels) : shipped_(std::move(shipped_levels)) {}

    /// Opens on the folder of a new request. Call it on every frame, with or without one.
    void update(const Prompts& prompts, Thumbnails& thumbnails);
    void draw(ReadOnly<Prompts> prompts, std::span<const std::string> recent, Thumbnails& thumbnails,
              Commands& commands);

    /// Takes what is typed: it answers the request, enters a folder, or shows what is wrong.
    void accept(Prompts& prompts);

private:
    void enter(const FileRequest& request, const Path& folder);
    void places(const FileRequest& request, std::span<const std::string> recent);
    std::optional<Path> tiles(const FileRequest& request, Thumbnails& thumbnails);

    Path shipped_;
    bool open_ = false;
    bool showing_recent_ = false;
    Path folder_;
    std::vector<FolderEntry> entries_;
    std::string typed_;
    std::string error_;
};

}  // namespace snakelab
