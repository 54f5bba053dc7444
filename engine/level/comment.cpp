#include "engine/level/comment.hpp"

#include <fmt/core.h>

namespace snakelab {

Comments take_comments(Comments& comments, std::string_view table, int position) {
    Comments taken;
    for (auto entry = comments.begin(); entry != comments.end();) {
        const auto here = entry++;
        if (here->first.table == table && here->first.position == position)
            taken.insert(comments.extract(here));
    }
    return taken;
}

void put_comments(Comments& comments, const Comments& taken, int position) {
    for (const auto& [path, comment] : taken) comments[{path.table, path.setting, position}] = comment;
}

void remove_comments(Comments& comments, std::string_view table, int position) {
    take_comments(comments, table, position);
    Comments moved;
    for (auto& [path, comment] : comments) {
        const bool later = path.table == table && path.position > position;
        moved[{path.table, path.setting, path.position - (later ? 1 : 0)}] = std::move(comment);
    }
    comments = std::move(moved);
}

std::string entry_text(Cell cell) { return fmt::format("[{}, {}]", cell.x, cell.y); }

std::string entry_text(std::span<const Cell> path) {
    std::string cells;
    for (const Cell cell : path) cells += (cells.empty() ? "" : ", ") + entry_text(cell);
    return '[' + cells + ']';
}

std::vector<int> comments_of_entries(const ListComments& list, std::span<const std::string> entries) {
    std::vector<int> found(entries.size(), -1);
    std::map<std::pair<std::string, int>, int> by_entry;
    for (int i = 0; const EntryComment& each : list.entries) by_entry[{each.entry, each.repeat}] = i++;
    std::map<std::string_view, int> repeats;
    for (std::size_t i = 0; i < entries.size() && !by_entry.empty(); ++i) {
        const auto entry = by_entry.find({entries[i], repeats[entries[i]]++});
        if (entry != by_entry.end()) found[i] = entry->second;
    }
    return found;
}

void set_comments_of_entries(ListComments& list, std::span<const std::string> entries,
                             std::span<const Comment* const> comments) {
    std::multimap<std::pair<std::vector<std::string>, std::string>, std::size_t> unused;
    for (std::size_t i = 0; i < list.entries.size(); ++i)
        if (const EntryComment& each = list.entries[i]; each.repeat < 0)
            unused.emplace(std::pair(each.above, each.beside), i);
    std::map<std::string_view, int> repeats;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const int repeat = repeats[entries[i]]++;
        if (comments[i] == nullptr) continue;
        const std::pair text(comments[i]->above, comments[i]->beside);
        std::size_t at = list.entries.size();
        if (const auto twin = unused.lower_bound(text); twin != unused.end() && twin->first == text) {
            at = twin->second;
            unused.erase(twin);
        } else {
            list.entries.push_back({.position = i, .above = text.first, .beside = text.second});
        }
        list.entries[at].entry = entries[i];
        list.entries[at].repeat = repeat;
    }
}

}  // namespace snakelab
