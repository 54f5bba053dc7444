#include "engine/formats/outputs.hpp"

#include <fmt/core.h>

#include "engine/base/text.hpp"
#include "engine/formats/campaign.hpp"
#include "engine/formats/convert.hpp"
#include "engine/formats/replay_file.hpp"

namespace snakelab {
namespace {

std::string_view noun_of(std::optional<FileKind> kind) {
    constexpr std::array<std::string_view, 7> nouns{
        "a level", "a campaign", "a replay", "a table of games", "a text grid", "a PNG picture", "a GIF"};
    return kind ? nouns[static_cast<int>(*kind)] : "another kind of file";
}

/// The first part of a key or a table's header, in lower case.
std::string first_name(std::string_view text) {
    constexpr std::size_t longest = 10;
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("[ \t\"'")));
    return lowered(text.substr(0, std::min(text.find_first_of(". \t\"'"), longest)));
}

/// Goes by the names at the top level, and does not parse, so that a half-typed file is known too.
std::optional<FileKind> kind_of_toml(std::string_view text) {
    bool replay = false;
    bool board = false;
    bool levels = false;
    bool in_table = false;
    std::optional<std::size_t> statement = 0;  // Where this line starts, until its name has been read.
    scan_toml(text, [&](std::size_t at, int) {
        const char c = text[at];
        if (c == '\n' || c == '\r') statement = at + 1;
        if (!statement || (c != '=' && c != ']' && c != ',')) return;
        const std::string_view words = trimmed(text.substr(*statement, at - *statement));
        statement.reset();
        const bool header = c == ']' && words.starts_with('[');
        const bool top_setting = c == '=' && !in_table;
        const std::string name = first_name(words);
        in_table = in_table || header;
        board = board || ((header || top_setting) && name == "board");
        replay = replay || (top_setting && name == "replay");
        levels = levels || (top_setting && name == "levels");
    });
    if (replay) return FileKind::replay;
    if (board) return FileKind::level;
    if (levels) return FileKind::campaign;
    return std::nullopt;
}

}  // namespace

std::optional<FileKind> kind_for_extension(std::string_view extension) {
    if (extension == level_extension) return FileKind::level;
    if (extension == replay_extension) return FileKind::replay;
    if (extension == ".txt") return FileKind::text_grid;
    if (extension == ".png") return FileKind::png;
    if (extension == ".gif") return FileKind::gif;
    return std::nullopt;
}

std::optional<FileKind> kind_of_content(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return FileKind::png;
    if (bytes.starts_with("GIF89a") || bytes.starts_with("GIF87a")) return FileKind::gif;
    if (bytes.starts_with(games_table_header)) return FileKind::games_table;
    if (parse_drawing(bytes)) return FileKind::text_grid;
    if (const std::optional<FileKind> kind = kind_of_toml(bytes)) return kind;
    // TOML has rarer ways to spell a name.
    if (parse_level(bytes)) return FileKind::level;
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
