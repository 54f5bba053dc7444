#include "editor/files/folders.hpp"

#include <fcntl.h>
#include <pwd.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

namespace snakelab {
namespace {

Path from_environment(const char* name, const Path& otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr && Path(value).is_absolute() ? value : otherwise;
}

}  // namespace

Path home_folder() {
    const passwd* user = getpwuid(getuid());
    return from_environment("HOME", user != nullptr ? user->pw_dir : "/");
}

Folders Folders::standard() {
    std::error_code error;
    const Path beside = std::filesystem::read_symlink("/proc/self/exe", error).parent_path();
    // A build folder has share/ next to the program; an installed tree has it next to bin/.
    const Path prefix = exists(beside / "share/snakelab", error) ? beside : beside.parent_path();
    return {from_environment("XDG_CONFIG_HOME", home_folder() / ".config") / "snakelab",
            from_environment("XDG_STATE_HOME", home_folder() / ".local/state") / "snakelab",
            prefix / "share/snakelab/levels"};
}

bool lies_in(const Path& path, const Path& folder) {
    std::error_code error;
    const Path whole = weakly_canonical(path, error);
    const Path base = canonical(folder, error);
    return !error && std::ranges::mismatch(base, whole).in1 == base.end();
}

Result<> store_file(const Path& path, std::string_view bytes) {
    std::error_code error;
    create_directories(path.parent_path(), error);
    return write_file(path, bytes);
}

FileLock::FileLock(const Path& path, Mode mode) : descriptor_(open(path.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (held() && flock(descriptor_, LOCK_EX | (mode == Mode::try_once ? LOCK_NB : 0)) != 0)
        close(std::exchange(descriptor_, -1));
}

FileLock::~FileLock() {
    if (held()) close(descriptor_);
}

FileLock FileLock::on_folder(const Path& folder) {
    std::error_code error;
    create_directories(folder, error);
    return {folder, Mode::wait};
}

}  // namespace snakelab
