#include "engine/formats/outputs.hpp"

#include <fmt/core.h>

#include "engine/base/text.hpp"
#include "engine/formats/campaign.hpp"
#include "engine/formats/convert.hpp"
#include "engine/formats/replay_file.hpp"

namespace snakelab {
namespace {

std::string_view noun_of(std::optional<FileKind> kind) {
    constexpr std::array<std::string_view, 8> nouns{
        "a level",     "a campaign",    "a replay", "a table of games",
        "a text grid", "a PNG picture", "a GIF",    "a player"};
    return kind ? nouns[static_cast<int>(*kind)] : "another kind of file";
}

}  // namespace

std::optional<FileKind> kind_for_extension(std::string_view extension) {
    if (extension == level_extension) return FileKind::level;
    if (extension == replay_extension) return FileKind::replay;
    if (extension == player_extension) return FileKind::player;
    if (extension == ".txt") return FileKind::text_grid;
    if (extension == ".png") return FileKind::png;
    if (extension == ".gif") return FileKind::gif;
    return std::nullopt;
}

Result<> check_output(const Path& path, FileKind kind, UnknownContent unknown) {
    if (auto possible = check_writable(path); !possible) return possible;
    const auto refuse = [&](const std::string& what) {
        return fail(Error{
            .cause = fmt::format("{}, which {} must not overwrite; choose another name", what, noun_of(kind)),
            .file = path.string()});
    };
    // Whatever has this name is read as its folder's list, be it empty or yet to be made.
    if (path.filename() == campaign_file_name || link_target(path).filename() == campaign_file_name)
        return refuse("this is the place of a campaign's list");
    std::error_code error;
    if (!exists(path, error)) return {};
    const Result<std::string> bytes = read_start(path, max_file_bytes);
    if (!bytes) return fail(bytes.error());
    if (trimmed(*bytes).empty()) return {};
    const std::optional<FileKind> held = kind_of_content(*bytes);
    if (held ? held == kind : unknown == UnknownContent::replace) return {};
    return refuse(fmt::format("this is {}", noun_of(held)));
}

Result<> write_output(const Path& path, FileKind kind, std::string_view bytes, UnknownContent unknown) {
    if (kind == FileKind::level && bytes.size() > max_file_bytes)
        return fail(Error{
            .cause = fmt::format("cannot save: with its comments, the level is over the limit of {} MiB",
                                 max_file_bytes >> 20),
            .file = path.string()});
    return check_output(path, kind, unknown).and_then([&] { return write_file(path, bytes); });
}

}  // namespace snakelab
