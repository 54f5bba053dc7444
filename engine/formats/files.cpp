#include "engine/formats/files.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>

#include "engine/level/text.hpp"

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

/// Unlike `canonical`, this also follows a link whose target does not exist yet.
Path link_target(Path path) {
    constexpr int most_links = 40;
    std::error_code error;
    for (int i = 0; i < most_links && is_symlink(path, error); ++i)
        path = path.parent_path() / read_symlink(path, error);
    return path;
}

bool write_all(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file.number(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    return ::fsync(file.number()) == 0;
}

}  // namespace

Result<std::string> read_file(const Path& path, std::size_t limit) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (!file.is_open() || ::fstat(file.number(), &status) != 0) return system_failure(path, "open it");
    std::string bytes;
    std::array<char, 1 << 16> buffer;
    while (true) {
        if (std::max<std::size_t>(status.st_size, bytes.size()) > limit)
            return fail(
                Error{.cause = fmt::format("the file is larger than the limit of {} MiB", limit >> 20),
                      .file = path.string()});
        const ssize_t count = ::read(file.number(), buffer.data(), buffer.size());
        if (count == 0) break;
        if (count < 0 && errno != EINTR) return system_failure(path, "read it");
        bytes.append(buffer.data(), std::max<ssize_t>(count, 0));
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
    return bytes;
}

Result<> write_file(const Path& path, std::string_view bytes) {
    const Path target = link_target(path);
    const Path folder = target.has_parent_path() ? target.parent_path() : ".";
    struct stat old{};
    const bool replaces = ::stat(target.c_str(), &old) == 0;
    if (replaces && !S_ISREG(old.st_mode))
        return fail(Error{.cause = "cannot save: it is not an ordinary file", .file = path.string()});
    if (replaces && ::access(target.c_str(), W_OK) != 0) return system_failure(path, "save");

    static std::atomic<unsigned> serial = 0;
    const Path temporary = folder / fmt::format(".snakelab-{}-{}.tmp", ::getpid(), serial++);
    const Descriptor file(::open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC,
                                 replaces ? 0600 : 0666));
    if (!file.is_open()) return system_failure(path, "save");
    if (replaces) {
        // Only root may give a file away, and some file systems have no permissions: neither stops a save.
        if (::fchown(file.number(), old.st_uid, old.st_gid) != 0)
            std::ignore = ::fchown(file.number(), static_cast<uid_t>(-1), old.st_gid);
        ::fchmod(file.number(), old.st_mode & 07777);
    }
    if (!write_all(file, bytes) || ::rename(temporary.c_str(), target.c_str()) != 0) {
        auto failure = system_failure(path, "save");
        ::unlink(temporary.c_str());
        return failure;
    }
    if (const Descriptor directory(::open(folder.c_str(), O_RDONLY | O_CLOEXEC)); directory.is_open())
        ::fsync(directory.number());
    return {};
}

std::string extension_of(const Path& path) { return lowered(path.extension().string()); }

}  // namespace snakelab
