#pragma once

#include "editor/document/draft.hpp"
#include "engine/formats/files.hpp"

namespace snakelab {

/// The file that a document is saved in, and what it held when it was last read or written.
struct SourceFile {
    Path path;                      ///< Empty for a document that has none yet.
    std::uint64_t fingerprint = 0;  ///< `hash_text` of its bytes; 0 until it has been read or written.

    /// Whether the file now holds something else. One that is gone holds nothing that could be lost.
    bool changed_elsewhere() const;
    Result<> save(const Draft& draft);
};

/// Notices, without reading it, that a file was written.
class FileWatch {
public:
    /// True once for each change.
    bool touched(const Path& path);

private:
    std::tuple<Path, std::uint64_t, std::int64_t, std::int64_t, std::int64_t> seen_;
};

}  // namespace snakelab
