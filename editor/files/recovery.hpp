#pragma once

#include "editor/document/document.hpp"
#include "editor/files/folders.hpp"
#include "editor/files/source_file.hpp"
#include "editor/jobs/worker.hpp"

namespace snakelab {

/// A folder that holds one editor's unsaved work. It is locked for as long as someone answers for it, so a
/// folder that can be locked was left by an editor that died.
class RecoverySlot {
public:
    static RecoverySlot create(const Path& root);
    /// The folders of all slots, the one with the most recent work first.
    static std::vector<Path> list(const Path& root);
    /// The slot in `folder`, if it holds work and no one answers for it. Removes one that was left empty.
    static std::optional<RecoverySlot> claim(const Path& folder);

    Result<> write(const Draft& draft, const SourceFile& source) const;
    Path level_path() const { return folder_ / "level.toml"; }
    SourceFile source() const;
    void remove() const;

private:
    RecoverySlot(Path folder, FileLock lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}

    Path folder_;
    FileLock lock_;
};

/// Keeps a slot in step with a document.
class Recovery {
public:
    Recovery(Path root, ResultQueue& results) : root_(std::move(root)), worker_(results) {}

    void follow_edit() { up_to_date_ = false; }
    /// Call it several times a second. `now` is in seconds.
    void update(const Document& document, const SourceFile& source, double now);
    /// Takes over the slot that the document was recovered from.
    void adopt(RecoverySlot slot);
    /// For when the user has chosen to leave.
    void discard();
    /// Set while the work cannot be written.
    const std::optional<Error>& trouble() const { return trouble_; }

private:
    /// The worker and `discard` must not write and remove at once.
    struct Shared {
        std::mutex mutex;
        std::optional<RecoverySlot> slot;
    };

    Path root_;
    std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
    bool in_use_ = false;  ///< There is a slot, or one is on its way.
    bool up_to_date_ = false;
    double written_at_ = -1e9;
    std::optional<Error> trouble_;
    Worker worker_;
};

}  // namespace snakelab
