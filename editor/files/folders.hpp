#pragma once

#include "engine/formats/files.hpp"

namespace snakelab {

/// Where Snakelab keeps things. None of them is the working directory.
struct Folders {
    Path config;
    Path state;
    Path levels;  ///< The shipped ones.

    /// By the XDG base directory rules, and from where the program is.
    static Folders standard();
};

Path home_folder();
/// Whether `path` lies in `folder`, at any depth.
bool lies_in(const Path& path, const Path& folder);
/// As `write_file`, but makes the folder first.
Result<> store_file(const Path& path, std::string_view bytes);

/// An advisory lock on a file or folder, which ends with this object or with the process.
class FileLock {
public:
    enum class Mode : std::uint8_t { wait, try_once };

    FileLock() = default;
    FileLock(const Path& path, Mode mode);
    FileLock(FileLock&& other) noexcept { std::swap(descriptor_, other.descriptor_); }
    FileLock& operator=(FileLock&& other) noexcept {
        std::swap(descriptor_, other.descriptor_);
        return *this;
    }
    ~FileLock();

    /// Makes the folder, and waits until no other process holds it.
    static FileLock on_folder(const Path& folder);
    bool held() const { return descriptor_ >= 0; }

private:
    int descriptor_ = -1;
};

}  // namespace snakelab
