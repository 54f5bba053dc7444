#include "engine/formats/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <map>
#include <optional>

#include "engine/base/text.hpp"

namespace snakelab {
namespace {

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() {
        if (is_open()) ::close(number_);
    }

    bool is_open() const { return number_ >= 0; }
    int number() const { return number_; }

private:
    int number_;
};

std::unexpected<Error> system_failure(const Path& path, std::string_view action) {
    const std::string reason = std::generic_category().message(errno);
    return fail(Error{.cause = fmt::format("cannot {}: {}", action, reason), .file = path.string()});
}

Path folder_of(const Path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

/// Up to `most` bytes.
std::optional<std::string> read_bytes(const Descriptor& file, std::size_t most) {
    std::string bytes;
    std::array<char, 1 << 16> buffer;
    while (bytes.size() < most) {
        const ssize_t count =
            ::read(file.number(), buffer.data(), std::min(buffer.size(), most - bytes.size()));
        if (count == 0) break;
        if (count < 0 && errno != EINTR) return std::nullopt;
        bytes.append(buffer.data(), std::max<ssize_t>(count, 0));
    }
    return bytes;
}

std::string without_byte_order_mark(std::string bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return bytes;
}

/// Makes `bytes` all that the file holds, and syncs it.
bool fill(const Descriptor& file, std::string_view bytes) {
    const auto size = static_cast<off_t>(bytes.size());
    for (off_t at = 0; at < size;) {
        const ssize_t written = ::pwrite(file.number(), &bytes[at], size - at, at);
        if (written < 0 && errno != EINTR) return false;
        at += std::max<ssize_t>(written, 0);
    }
    return ::ftruncate(file.number(), size) == 0 && ::fsync(file.number()) == 0;
}

void sync_folder(const Path& folder) {
    if (const Descriptor directory(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)); directory.is_open())
        ::fsync(directory.number());
}

/// A free name in `folder`. Whatever has that name at the end is removed.
class TemporaryName {
public:
    explicit TemporaryName(const Path& folder) {
        static std::atomic<unsigned> serial = 0;
        std::error_code error;
        do path_ = folder / fmt::format(".snakelab-{}-{}.tmp", ::getpid(), serial++);
        while (exists(symlink_status(path_, error)));
    }
    TemporaryName(const TemporaryName&) = delete;
    TemporaryName& operator=(const TemporaryName&) = delete;
    ~TemporaryName() { ::unlink(path_.c_str()); }

    const char* c_str() const { return path_.c_str(); }

private:
    Path path_;
};

/// A file's extended attributes, among which is its ACL. One that cannot be read has no value.
std::map<std::string, std::optional<std::string>> attributes_of(const char* path) {
    std::map<std::string, std::optional<std::string>> attributes;
    std::string names(XATTR_LIST_MAX, '\0');
    names.resize(std::max<ssize_t>(::listxattr(path, names.data(), names.size()), 0));
    for (const std::string_view piece : split(names, '\0')) {
        if (piece.empty()) continue;
        const std::string name(piece);
        std::string value(XATTR_SIZE_MAX, '\0');
        const ssize_t size = ::getxattr(path, name.c_str(), value.data(), value.size());
        attributes[name] = size < 0 ? std::nullopt : std::optional(value.substr(0, size));
    }
    return attributes;
}

/// False if some attribute of `from` cannot be given to `to`.
bool copy_attributes(const char* from, const char* to) {
    const auto wanted = attributes_of(from);
    auto present = attributes_of(to);
    bool complete = true;
    // A new file inherits its folder's default ACL, which the old one may not have had.
    for (const auto& [name, value] : present)
        if (!wanted.contains(name) && ::removexattr(to, name.c_str()) != 0) complete = false;
    for (const auto& [name, value] : wanted) {
        if (value && value == present[name]) continue;
        if (!value || ::setxattr(to, name.c_str(), value->data(), value->size(), 0) != 0) complete = false;
    }
    return complete;
}

/// Puts `bytes` into the very file that `path` leads to, for the sake of its other names.
///
/// Writing in place is not atomic. So the file moves to a temporary name, `finished` (a synced copy of
/// `bytes`) takes its place while it is written, and then it moves back. At every moment the target is whole,
/// old or new. Space is reserved first, and a write that fails all the same is undone. It costs a second
/// write.
Result<> rewrite_in_place(const Path& path, const TemporaryName& finished, std::string_view bytes) {
    const Path target = link_target(path);
    const Descriptor file(::open(target.c_str(), O_RDWR | O_CLOEXEC));
    if (!file.is_open()) return system_failure(path, "save");
    const std::optional<std::string> before = read_bytes(file, std::string::npos);
    if (!before) return system_failure(path, "save");
    if (!bytes.empty() && ::fallocate(file.number(), FALLOC_FL_KEEP_SIZE, 0, std::ssize(bytes)) != 0 &&
        errno != EOPNOTSUPP)
        return system_failure(path, "save");

    const TemporaryName aside(folder_of(target));
    if (::link(target.c_str(), aside.c_str()) != 0 || ::rename(finished.c_str(), target.c_str()) != 0)
        return system_failure(path, "save");
    sync_folder(folder_of(target));
    Result<> done;
    if (!fill(file, bytes)) {
        done = system_failure(path, "save");
        // If not even that works, the finished copy stays.
        if (!fill(file, *before)) return done;
    }
    if (::rename(aside.c_str(), target.c_str()) != 0) return system_failure(path, "keep its hard links");
    sync_folder(folder_of(target));
    return done;
}

}  // namespace

Result<std::string> read_file(const Path& path, std::size_t limit) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (!file.is_open() || ::fstat(file.number(), &status) != 0) return system_failure(path, "open it");
    const auto too_large = [&] {
        return fail(Error{.cause = fmt::format("the file is larger than the limit of {} MiB", limit >> 20),
                          .file = path.string()});
    };
    if (static_cast<std::size_t>(status.st_size) > limit) return too_large();
    std::optional<std::string> bytes = read_bytes(file, limit + 1);
    if (!bytes) return system_failure(path, "read it");
    if (bytes->size() > limit) return too_large();
    return without_byte_order_mark(std::move(*bytes));
}

Result<std::string> read_start(const Path& path, std::size_t limit) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.is_open()) return system_failure(path, "open it");
    std::optional<std::string> bytes = read_bytes(file, limit);
    if (!bytes) return system_failure(path, "read it");
    return without_byte_order_mark(std::move(*bytes));
}

Path link_target(Path path) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int i = 0; i < most_links && is_symlink(path, error); ++i)
        path = path.parent_path() / read_symlink(path, error);
    return path;
}

Result<> check_writable(const Path& path) {
    struct stat status{};
    const bool exists = ::stat(path.c_str(), &status) == 0;
    if (!exists && errno != ENOENT) return system_failure(path, "save");
    if (exists && !S_ISREG(status.st_mode))
        return fail(Error{.cause = "cannot save: it is not an ordinary file", .file = path.string()});
    const Path folder = folder_of(link_target(path));
    if ((exists && ::access(path.c_str(), W_OK) != 0) || ::access(folder.c_str(), W_OK) != 0)
        return system_failure(path, "save");
    return {};
}

Result<> write_file(const Path& path, std::string_view bytes) {
    if (auto possible = check_writable(path); !possible) return possible;
    const Path target = link_target(path);
    struct stat old{};
    const bool replaces = ::stat(target.c_str(), &old) == 0;

    const TemporaryName temporary(folder_of(target));
    const Descriptor file(
        ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, replaces ? 0600 : 0666));
    if (!file.is_open()) return system_failure(path, "save");
    bool in_place = false;
    if (replaces) {
        // Only root may give a file away, and some file systems have no permissions: neither stops a save.
        if (::fchown(file.number(), old.st_uid, old.st_gid) != 0)
            std::ignore = ::fchown(file.number(), static_cast<uid_t>(-1), old.st_gid);
        const bool has_attributes = copy_attributes(target.c_str(), temporary.c_str());
        ::fchmod(file.number(), old.st_mode & 07777);
        in_place = old.st_nlink > 1 || !has_attributes;
    }
    if (!fill(file, bytes)) return system_failure(path, "save");
    if (in_place) return rewrite_in_place(path, temporary, bytes);
    if (::rename(temporary.c_str(), target.c_str()) != 0) return system_failure(path, "save");
    sync_folder(folder_of(target));
    return {};
}

std::string extension_of(const Path& path) { return lowered(path.extension().string()); }

}  // namespace snakelab
