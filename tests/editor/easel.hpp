#pragma once

#include "editor/tools/toolbox.hpp"
#include "tests/support/boards.hpp"

namespace snakelab {

/// A document with its tools.
struct Easel {
    explicit Easel(const Level& level) : Easel(Draft{level}) {}
    explicit Easel(const Draft& draft) : document(draft) {
        document.on_change = [this] { tools.follow_edit(document.level()); };
    }
    Easel(const Easel&) = delete;
    Easel& operator=(const Easel&) = delete;

    /// Returns the last refusal.
    Result<> attempt(Tool tool, std::initializer_list<Cell> path, bool erasing = false) {
        if (tools.tool() != tool) tools.choose(document, tool);
        Result<> last;
        for (const Result<>& step : {tools.press(document, *path.begin(), erasing),
                                     tools.drag(document, path), tools.release(document)})
            if (!step) last = step;
        return last;
    }
    std::string drag(Tool tool, std::initializer_list<Cell> path, bool erasing = false) {
        must(attempt(tool, path, erasing));
        return rows();
    }
    const Level& level() const { return document.level(); }
    std::string rows() const { return rows_of(document.level()); }

    Document document;
    Toolbox tools;
};

/// A `[[tile]]` table, for `drawn`.
inline std::string tile_toml(std::string_view name, char letter, std::string_view keys = {}) {
    return "\n[[tile]]\nname = '" + std::string(name) + "'\nletter = '" + letter + "'\n" + std::string(keys) +
           '\n';
}

}  // namespace snakelab
