#include "engine/formats/comments.hpp"

#include <algorithm>

#include "engine/level/text.hpp"

namespace snakelab {
namespace {

/// The position just past the string that opens at `at`.
std::size_t end_of_string(std::string_view toml, std::size_t at) {
    const char quote = toml[at];
    const std::string triple(3, quote);
    const bool long_form = toml.substr(at).starts_with(triple);
    for (at += long_form ? 3 : 1; at < toml.size(); ++at) {
        if (toml[at] == '\\' && quote == '"')
            ++at;
        else if (!long_form && (toml[at] == quote || toml[at] == '\n'))
            return at + 1;
        else if (toml[at] == quote && toml.substr(at).starts_with(triple))
            return std::min(toml.find_first_not_of(quote, at), toml.size());
    }
    return toml.size();
}

}  // namespace

void scan_toml(std::string_view toml, const std::function<void(std::size_t, int)>& visit) {
    int line = 1;
    for (std::size_t at = 0; at < toml.size();) {
        std::size_t next = at + 1;
        if (toml[at] == '"' || toml[at] == '\'')
            next = end_of_string(toml, at);
        else
            visit(at, line);
        if (toml[at] == '#') next = std::min(toml.find('\n', at), toml.size());
        line += static_cast<int>(std::count(toml.begin() + at, toml.begin() + next, '\n'));
        at = next;
    }
}

Comments find_comments(std::string_view toml, const std::map<std::string, KeyLines>& keys) {
    std::map<int, std::string> key_ending_on;
    for (const auto& [key, lines] : keys) key_ending_on.emplace(lines.last, key);

    Comments comments;
    scan_toml(toml, [&](std::size_t at, int line) {
        if (toml[at] != '#') return;
        const std::string text(trimmed(toml.substr(at, toml.find('\n', at) - at)));
        const auto owner = key_ending_on.lower_bound(line);
        if (owner == key_ending_on.end())
            comments[""].above.push_back(text);
        else if (owner->first == line)
            comments[owner->second].beside = text;
        else
            comments[owner->second].above.push_back(text);
    });
    return comments;
}

void move_comments(Comments& comments, const std::string& from, const std::string& to) {
    Comments moved;
    for (auto& [key, comment] : comments) {
        const bool inside = key == from || (key.starts_with(from + '.') &&
                                            key.find('.', from.size() + 1) == std::string::npos);
        Comment& target = moved[inside ? to + key.substr(from.size()) : key];
        target.above.insert(target.above.end(), comment.above.begin(), comment.above.end());
        if (target.beside.empty())
            target.beside = comment.beside;
        else if (!comment.beside.empty())
            target.above.push_back(comment.beside);
    }
    comments = std::move(moved);
}

}  // namespace snakelab
