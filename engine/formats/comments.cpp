#include "engine/formats/comments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "engine/base/text.hpp"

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

/// Gives a comment on `line`, which lies within the list, to the entry beside or below it.
void add_to_list(ListComments& list, const SettingLines& lines, int line, const std::string& text) {
    const std::vector<int>& ends = lines.entry_ends;
    const auto later = static_cast<std::size_t>(std::ranges::upper_bound(ends, line) - ends.begin());
    const auto entry_at = [&](std::size_t position) -> EntryComment& {
        if (list.entries.empty() || list.entries.back().position != position)
            list.entries.push_back({.entry = lines.entries[position], .position = position});
        return list.entries.back();
    };
    if (later > 0 && ends[later - 1] == line)
        entry_at(later - 1).beside = text;
    else if (line == lines.first)
        list.opening = text;
    else if (later < ends.size())
        entry_at(later).above.push_back(text);
    else
        list.closing.push_back(text);
}

/// Finds the entries of a list by what they hold.
class EntryIndex {
public:
    explicit EntryIndex(std::span<const std::string> entries) {
        for (std::size_t i = 0; i < entries.size(); ++i) positions_[entries[i]].push_back(i);
    }

    std::optional<std::size_t> position_of(const EntryComment& comment) const {
        const auto found = positions_.find(comment.entry);
        if (found == positions_.end() || comment.repeat < 0 || comment.repeat >= std::ssize(found->second))
            return std::nullopt;
        return found->second[comment.repeat];
    }
    int repeat_of(std::string_view entry, std::size_t position) const {
        const std::vector<std::size_t>& equal = positions_.at(entry);
        return static_cast<int>(std::ranges::lower_bound(equal, position) - equal.begin());
    }

private:
    std::map<std::string_view, std::vector<std::size_t>> positions_;
};

/// The lines down to the last that is an entry which was commented out.
std::span<const std::string> commented_out(std::span<const std::string> lines) {
    const auto is_entry = [](std::string_view line) {
        const std::size_t first = line.find_first_not_of("# \t");
        return first != std::string_view::npos && std::string_view("[\"'").contains(line[first]);
    };
    while (!lines.empty() && !is_entry(lines.back())) lines = lines.first(lines.size() - 1);
    return lines;
}

std::string whole_lines(std::span<const std::string> lines, std::string_view indent = {}) {
    std::string text;
    for (const std::string& line : lines) text += fmt::format("{}{}\n", indent, line);
    return text;
}

std::string line_end(const std::string& beside) { return beside.empty() ? "\n" : "  " + beside + '\n'; }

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

Comments find_comments(std::string_view toml, const std::map<SettingPath, SettingLines>& settings) {
    std::map<int, SettingPath> setting_ending_on;
    std::map<int, SettingPath> list_ending_on;
    for (const auto& [setting, lines] : settings) {
        setting_ending_on.emplace(lines.last, setting);
        if (lines.is_list && lines.first < lines.last) list_ending_on.emplace(lines.last, setting);
    }

    Comments comments;
    const auto list_around = [&](int line) -> const SettingPath* {
        const auto list = list_ending_on.lower_bound(line);
        if (list == list_ending_on.end()) return nullptr;
        const SettingLines& lines = settings.at(list->second);
        if (line < lines.last) return lines.first <= line ? &list->second : nullptr;
        // After the closing bracket it is the setting's, unless it goes on a column of the entries' comments.
        const auto earlier = comments.find(list->second);
        const bool goes_on = earlier != comments.end() && !earlier->second.list.entries.empty();
        return goes_on && lines.entry_ends.back() == line ? &list->second : nullptr;
    };
    scan_toml(toml, [&](std::size_t at, int line) {
        if (toml[at] != '#') return;
        const std::string text(trimmed(toml.substr(at, toml.find('\n', at) - at)));
        const auto owner = setting_ending_on.lower_bound(line);
        if (const SettingPath* list = list_around(line))
            add_to_list(comments[*list].list, settings.at(*list), line, text);
        else if (owner == setting_ending_on.end())
            comments[{}].above.push_back(text);
        else if (owner->first == line)
            comments[owner->second].beside = text;
        else
            comments[owner->second].above.push_back(text);
    });

    for (auto& [setting, comment] : comments) {
        if (comment.list.entries.empty()) continue;
        const EntryIndex index(settings.at(setting).entries);
        for (EntryComment& each : comment.list.entries)
            each.repeat = index.repeat_of(each.entry, each.position);
    }
    return comments;
}

std::string commented(std::string_view statement, const Comment& comment) {
    return whole_lines(comment.above).append(statement).append(line_end(comment.beside));
}

std::string commented_list(std::span<const std::string> entries, const ListComments& comments,
                           bool plain_numbers) {
    constexpr std::string_view indent = "    ";
    std::vector<const EntryComment*> own(entries.size());
    std::map<std::size_t, std::string> left_behind;
    const EntryIndex index(comments.entries.empty() ? entries.first(0) : entries);
    for (const EntryComment& comment : comments.entries) {
        const std::optional<std::size_t> position =
            plain_numbers ? comment.position : index.position_of(comment);
        if (position && *position < entries.size())
            own[*position] = &comment;
        else
            left_behind[std::min(comment.position, entries.size())] +=
                whole_lines(commented_out(comment.above), indent);
    }

    std::string lines;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (left_behind.contains(i)) lines += left_behind[i];
        if (own[i] != nullptr) lines += whole_lines(own[i]->above, indent);
        lines +=
            fmt::format("{}{},{}", indent, entries[i], line_end(own[i] != nullptr ? own[i]->beside : ""));
    }
    lines += left_behind[entries.size()] + whole_lines(comments.closing, indent);
    if (lines.empty() && comments.opening.empty()) return "[]";
    return '[' + line_end(comments.opening) + lines + ']';
}

std::string comment_lines(const Comment& comment) {
    const auto line = [](const std::string& text) { return text.empty() ? text : text + '\n'; };
    std::string text = whole_lines(comment.above) + line(comment.list.opening);
    for (const EntryComment& entry : comment.list.entries)
        text += whole_lines(entry.above) + line(entry.beside);
    return text + whole_lines(comment.list.closing) + line(comment.beside);
}

}  // namespace snakelab
