#include "editor/files/kept_runs.hpp"

#include <fmt/chrono.h>

#include "engine/formats/replay_file.hpp"

namespace snakelab {

Result<> keep_run(const Path& folder, const Recording& run, std::uintmax_t most_bytes) {
    std::error_code error;
    create_directories(folder, error);
    // Names sort by time.
    const auto now = std::chrono::system_clock::now();
    const auto micros =
        std::chrono::duration_cast<std::chrono::microseconds>(now.time_since_epoch()).count() % 1'000'000;
    const std::string name =
        fmt::format("{:%Y%m%d-%H%M%S}-{:06}{}", fmt::gmtime(now), micros, replay_extension);
    if (auto saved = save_replay(folder / name, run); !saved) return saved;

    std::vector<Path> paths = replays_in(folder, error);
    std::uintmax_t total = 0;
    for (; !paths.empty(); paths.pop_back()) {
        const std::uintmax_t bytes = file_size(paths.back(), error);
        total += error ? 0 : bytes;
        if (total > most_bytes && paths.back().filename() != name) remove(paths.back(), error);
    }
    return {};
}

bool is_kept_run(const Path& path) {
    std::string pattern = path.stem().string();
    std::ranges::replace_if(pattern, [](char c) { return c >= '0' && c <= '9'; }, '0');
    return pattern == "00000000-000000-000000";
}

}  // namespace snakelab
