#include "editor/files/recovery.hpp"

#include <fmt/core.h>

#include "engine/base/text.hpp"
#include "engine/formats/level_file.hpp"

namespace snakelab {
namespace {

constexpr double least_gap_seconds = 0.5;

}  // namespace

RecoverySlot RecoverySlot::create(const Path& root) {
    // So that no other editor finds the slot before it is locked.
    const FileLock all = FileLock::on_folder(root);
    std::string folder = (root / "XXXXXX").string();
    mkdtemp(folder.data());
    return {folder, FileLock(folder, FileLock::Mode::try_once)};
}

std::vector<Path> RecoverySlot::list(const Path& root) {
    std::multimap<std::filesystem::file_time_type, Path, std::greater<>> by_time;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(root, error))
        if (entry.is_directory(error))
            by_time.emplace(last_write_time(RecoverySlot(entry.path(), {}).level_path(), error),
                            entry.path());
    std::vector<Path> folders;
    for (const auto& [time, folder] : by_time) folders.push_back(folder);
    return folders;
}

std::optional<RecoverySlot> RecoverySlot::claim(const Path& folder) {
    const FileLock all(folder.parent_path(), FileLock::Mode::wait);
    RecoverySlot slot(folder, FileLock(folder, FileLock::Mode::try_once));
    if (!slot.lock_.held()) return std::nullopt;
    if (std::error_code error; exists(slot.level_path(), error)) return slot;
    slot.remove();
    return std::nullopt;
}

Result<> RecoverySlot::write(const Draft& draft, const SourceFile& source) const {
    return write_file(folder_ / "source", fmt::format("{}\n{}", source.fingerprint, source.path.string()))
        .and_then([&] { return write_file(level_path(), level_text(draft.level, draft.comments)); });
}

SourceFile RecoverySlot::source() const {
    const std::string text = read_file(folder_ / "source").value_or("");
    std::string_view path = text;
    const std::uint64_t fingerprint = parse_integer<std::uint64_t>(take_line(path)).value_or(0);
    return {path, fingerprint};
}

void RecoverySlot::remove() const {
    std::error_code error;
    remove_all(folder_, error);
}

void Recovery::update(const Document& document, const SourceFile& source, double now) {
    if (!document.modified()) {
        if (in_use_) discard();
        return;
    }
    if ((up_to_date_ && !trouble_) || worker_.busy() ||
        now < written_at_ + (trouble_ ? 5 : least_gap_seconds))
        return;
    in_use_ = up_to_date_ = true;
    written_at_ = now;
    worker_.start([this, root = root_, shared = shared_, draft = document.draft(), source](const Job& job) {
        const std::scoped_lock lock(shared->mutex);
        if (job.stop.stop_requested()) return;
        if (!shared->slot) shared->slot = RecoverySlot::create(root);
        const Result<> written = shared->slot->write(draft, source);
        std::error_code error;
        if (!exists(shared->slot->level_path().parent_path(), error)) shared->slot.reset();
        job.post([this, written] { trouble_ = written ? std::nullopt : std::optional(written.error()); });
    });
}

void Recovery::adopt(RecoverySlot slot) {
    discard();
    const std::scoped_lock lock(shared_->mutex);
    shared_->slot = std::move(slot);
    in_use_ = true;
}

void Recovery::discard() {
    worker_.cancel();
    in_use_ = up_to_date_ = false;
    trouble_.reset();
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->slot) shared_->slot->remove();
    shared_->slot.reset();
}

}  // namespace snakelab
