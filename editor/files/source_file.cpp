#include "editor/files/source_file.hpp"

#include <sys/stat.h>

#include "engine/base/random.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/formats/outputs.hpp"

namespace snakelab {

bool SourceFile::changed_elsewhere() const {
    std::error_code error;
    if (!is_regular_file(path, error)) return false;
    const Result<std::string> bytes = read_file(path);
    return !bytes || hash_text(*bytes) != fingerprint;
}

Result<> SourceFile::save(const Draft& draft) {
    const std::string text = level_text(draft.level, draft.comments);
    // A level's own file may have been mangled by hand, and the user has then chosen to overwrite it.
    const UnknownContent unknown = fingerprint != 0 ? UnknownContent::replace : UnknownContent::refuse;
    return write_output(path, FileKind::level, text, unknown).transform([&] {
        fingerprint = hash_text(text);
    });
}

bool FileWatch::touched(const Path& path) {
    struct stat status{};
    stat(path.c_str(), &status);
    const std::tuple now{path, status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    const bool changed = seen_ != now;
    seen_ = now;
    return changed;
}

}  // namespace snakelab
