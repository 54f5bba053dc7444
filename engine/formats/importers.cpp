#include "engine/formats/importers.hpp"

#include <fmt/format.h>

#include "engine/base/text.hpp"
#include "engine/level/validate.hpp"

namespace snakelab {

Result<LevelFile> validated(LevelFile file) {
    if (auto good = validate(file.level); !good) return fail(good.error());
    return file;
}

std::unexpected<Error> fail_at_byte(std::string cause, std::string_view text, std::size_t at) {
    std::string_view before = text.substr(0, at);
    const std::size_t column = before.size() - (before.find_last_of("\r\n") + 1);
    before.remove_suffix(column);
    int line = 1;
    for (; !before.empty(); ++line) take_line(before);
    return fail(std::move(cause), line, static_cast<int>(column) + 1);
}

Result<> check_board_size(std::string_view subject, std::int64_t width, std::int64_t height) {
    if (std::min(width, height) >= min_side && std::max(width, height) <= max_side) return {};
    return fail(fmt::format("{} is {}×{} cells; each side must be from {} to {}", subject, width, height,
                            min_side, max_side));
}

std::string short_list(std::span<const std::string> names) {
    const std::size_t shown = std::min<std::size_t>(names.size(), 6);
    return fmt::format("{}{}", fmt::join(names.first(shown), ", "),
                       shown < names.size() ? fmt::format(" and {} more", names.size() - shown) : "");
}

}  // namespace snakelab
