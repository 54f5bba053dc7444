#include "engine/formats/file_kind.hpp"

#include "engine/base/text.hpp"
#include "engine/formats/level_file.hpp"

namespace snakelab {
namespace {

/// The first part of a key or a table's header, in lower case.
std::string first_name(std::string_view text) {
    constexpr std::size_t longest = 16;
    text.remove_prefix(std::min(text.size(), text.find_first_not_of("[ \t\"'")));
    return lowered(text.substr(0, std::min(text.find_first_of(". \t\"'"), longest)));
}

/// Which of the names that tell our TOML files apart a text has at its top level.
struct TopNames {
    bool format = false;
    bool board = false;
    bool item = false;
    bool replay = false;
    bool levels = false;
    bool player = false;
};

/// Does not parse, so that a half-typed file is known too.
TopNames top_names(std::string_view text) {
    TopNames has;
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
        has.format |= top_setting && name == "format";
        has.board |= (header || top_setting) && name == "board";
        has.item |= header && words.starts_with("[[") && name == "item";
        has.replay |= top_setting && name == "replay";
        has.levels |= top_setting && name == "levels";
        has.player |= top_setting && name == player_format_key;
    });
    return has;
}

}  // namespace

std::optional<FileKind> kind_of_content(std::string_view bytes) {
    if (bytes.starts_with("\x89PNG")) return FileKind::png;
    if (bytes.starts_with("GIF89a") || bytes.starts_with("GIF87a")) return FileKind::gif;
    if (bytes.starts_with(games_table_header)) return FileKind::games_table;
    if (parse_drawing(bytes)) return FileKind::text_grid;
    const TopNames has = top_names(bytes);
    if (has.replay) return FileKind::replay;
    if (has.board) return FileKind::level;
    if (has.levels) return FileKind::campaign;
    if (has.player) return FileKind::player;
    // TOML has rarer ways to spell a name.
    if (parse_level(bytes)) return FileKind::level;
    return std::nullopt;
}

bool looks_like_level_file(std::string_view text) {
    const TopNames has = top_names(text);
    return has.board || has.item || has.format;
}

}  // namespace snakelab
