#include "engine/formats/campaign.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "engine/base/text.hpp"
#include "engine/formats/convert.hpp"
#include "engine/formats/toml.hpp"

namespace snakelab {
namespace {

/// Returns the comments.
Result<Comments> read_order(std::string_view text, Campaign& campaign) {
    const Result<toml::table> table = parse_toml(text);
    if (!table) return fail(table.error());
    constexpr std::array<std::string_view, 2> known{"name", "levels"};
    std::map<SettingPath, SettingLines> lines;
    for (const auto& [spelling, node] : *table) {
        const std::string setting = lowered(spelling.str());
        if (std::ranges::find(known, setting) == known.end())
            return fail("unknown key " + in_quotes(setting) + suggestion(setting, known), line_of(node));
        if (lines.contains(SettingPath::of(setting)))
            return fail(setting + ": it is given twice", line_of(node));
        lines.emplace(SettingPath::of(setting), lines_of(node));
        if (setting == "name") {
            if (!node.is_string()) return fail("name: expected text in quotes", line_of(node));
            campaign.name = node.as_string()->get();
            continue;
        }
        if (!node.is_array()) return fail("levels: expected a list of file names", line_of(node));
        for (const toml::node& entry : *node.as_array()) {
            if (!entry.is_string()) return fail("levels: expected a file name in quotes", line_of(entry));
            const std::string& name = entry.as_string()->get();
            std::error_code error;
            if (!is_regular_file(campaign.folder / name, error))
                return fail("there is no level " + in_quotes(name) + " in this folder", line_of(entry));
            campaign.levels.push_back(name);
        }
    }
    return find_comments(text, lines);
}

/// Reads campaign.toml, if there is one, into `campaign`. Returns its comments.
Result<Comments> read_list_file(const Path& list, Campaign& campaign) {
    std::error_code error;
    if (!exists(list, error)) return Comments{};
    Result<Comments> comments =
        read_file(list).and_then([&](const std::string& text) { return read_order(text, campaign); });
    if (!comments) return fail(comments.error().in_file(list.string()));
    return comments;
}

}  // namespace

bool name_comes_first(std::string_view a, std::string_view b) {
    const int order = ::strverscmp(lowered(a).c_str(), lowered(b).c_str());
    return order != 0 ? order < 0 : a < b;
}

Result<Campaign> load_campaign(const Path& folder) {
    std::error_code error;
    Campaign campaign{.folder = canonical(folder, error)};
    campaign.name = campaign.folder.filename().string();
    if (const auto read = read_list_file(folder / campaign_file_name, campaign); !read)
        return fail(read.error());

    const std::set<std::string> listed(campaign.levels.begin(), campaign.levels.end());
    std::vector<std::string> others;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        std::error_code unreadable;
        const std::string name = entry.path().filename().string();
        if (extension_of(name) == level_extension && name != campaign_file_name && !name.starts_with('.') &&
            !listed.contains(name) && entry.is_regular_file(unreadable))
            others.push_back(name);
    }
    if (error)
        return fail(Error{.cause = "cannot open the folder: " + error.message(), .file = folder.string()});
    std::ranges::sort(others, name_comes_first);
    campaign.levels.insert(campaign.levels.end(), others.begin(), others.end());
    if (campaign.levels.empty())
        return fail(Error{.cause = "the folder has no .toml levels", .file = folder.string()});
    return campaign;
}

Result<> save_campaign(const Campaign& campaign) {
    const Path list = campaign.folder / campaign_file_name;
    Campaign on_disk{.folder = campaign.folder};
    Result<Comments> read = read_list_file(list, on_disk);
    if (!read) return fail(read.error());
    Comments& comments = *read;

    std::vector<std::string> entries;
    for (const std::string& level : campaign.levels) {
        const auto refuse = [&](std::string_view why) {
            return fail(Error{.cause = fmt::format("cannot list {}: {}", in_quotes(level), why),
                              .file = list.string()});
        };
        std::error_code error;
        if (!is_utf8(level)) return refuse("its name is not UTF-8; rename the file");
        if (!is_regular_file(campaign.folder / level, error)) return refuse("it is not in this folder");
        entries.push_back(toml_string(level));
    }
    const Comment& order = comments[SettingPath::of("levels")];
    return write_file(list,
                      commented("name = " + toml_string(campaign.name), comments[SettingPath::of("name")]) +
                          commented("levels = " + commented_list(entries, order.list), order) +
                          comment_lines(comments[{}]));
}

}  // namespace snakelab
