#pragma once

#include <map>

#include "editor/jobs/worker.hpp"
#include "editor/render/gl_objects.hpp"
#include "editor/widgets/widgets.hpp"
#include "engine/formats/files.hpp"
#include "engine/formats/level_file.hpp"

namespace snakelab {

/// Small pictures of level files, made in the background as they come into view.
class Thumbnails {
public:
    explicit Thumbnails(ResultQueue& results) : worker_(results) {}

    /// Fits the picture into the box. Returns why the file cannot be read, if that is known.
    std::string_view draw(const Path& path, ImVec2 corner, ImVec2 size);
    /// The same for a level that is in no file. No other level may have its `name`.
    void draw(const std::string& name, const Level& level, ImVec2 corner, ImVec2 size);
    /// Files may have changed since they were last shown.
    void forget();

private:
    struct Thumbnail {
        GlObject image;
        Cell size;
        Colour backdrop = 0;
        std::string error;
    };

    using Load = std::function<Result<LevelFile>()>;
    std::string_view draw(const Path& path, const Load& load, ImVec2 corner, ImVec2 size);

    std::map<Path, Thumbnail> known_;
    Worker worker_;
};

}  // namespace snakelab
