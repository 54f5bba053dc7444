#pragma once

#include "editor/document/document.hpp"
#include "editor/jobs/worker.hpp"
#include "engine/generate/generators.hpp"

namespace snakelab {

/// A generator's live preview. It is a gesture in the document, so any other edit keeps it.
class Generation {
public:
    explicit Generation(ResultQueue& results) : worker_(results) {}

    Recipe recipe;

    bool open() const { return open_; }
    bool busy() const { return worker_.busy(); }
    /// Why the preview is missing or bare; empty if it is neither.
    const std::string& problem() const { return problem_; }
    void begin(Document& document);
    /// An edit that is not its own closes it.
    void follow_edit();
    /// Follows changes to the recipe, and closes if something else has ended the gesture.
    void update(Document& document, Symmetry symmetry, const Patch& locked = {});
    void apply(Document& document);
    void cancel(Document& document);

private:
    void close();

    bool open_ = false;
    bool previewing_ = false;
    bool editing_ = false;  ///< While it puts its own preview in the document.
    std::optional<Recipe> shown_;
    std::string problem_;
    Worker worker_;
};

}  // namespace snakelab
