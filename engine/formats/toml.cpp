#include "engine/formats/toml.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/base/text.hpp"

namespace snakelab {
namespace {

constexpr int most_key_parts = 16;
/// Enough for every kind to list its most placed items. Each value costs toml++ some 100 bytes.
constexpr int most_values = 1'000'000;

/// toml++ recurses once for each part of a dotted key, and has no limit on size.
Result<> check_shape(std::string_view text) {
    int dots = 0;
    int values = 0;
    std::optional<Error> problem;
    scan_toml(text, [&](std::size_t at, int line) {
        const char c = text[at];
        const bool separates = c == ',' || c == '=' || c == '[';
        if (separates || c == '\n') dots = 0;
        dots += c == '.' ? 1 : 0;
        values += separates || c == '.' ? 1 : 0;
        if (!problem && dots == most_key_parts)
            problem =
                Error{.cause = "too many dots for a key; a map belongs between ''' and '''", .line = line};
        if (!problem && values > most_values)
            problem =
                Error{.cause = fmt::format("the file holds more than {} values", most_values), .line = line};
    });
    if (problem) return fail(*problem);
    return {};
}

std::string entry_of(const toml::node& node) {
    if (const auto* text = node.as_string()) return toml_string(text->get());
    const toml::array* pair = node.as_array();
    if (pair != nullptr && !pair->empty() && pair->front().is_array()) {
        std::string path;
        for (const toml::node& cell : *pair) path += (path.empty() ? "" : ", ") + entry_of(cell);
        return '[' + path + ']';
    }
    if (pair == nullptr || pair->size() != 2) return {};
    return entry_text({pair->front().value_or(0), pair->back().value_or(0)});
}

int last_line_of(const toml::node& node) { return static_cast<int>(node.source().end.line); }

}  // namespace

Result<toml::table> parse_toml(std::string_view text) {
    if (auto good = check_shape(text); !good) return fail(good.error());
    try {
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        const auto [line, column] = error.source().begin;
        return fail(std::string(error.description()), static_cast<int>(line), static_cast<int>(column));
    }
}

SettingLines lines_of(const toml::node& node) {
    const bool header = node.is_table() && !node.as_table()->is_inline();
    SettingLines lines{line_of(node), header ? line_of(node) : last_line_of(node), node.is_array()};
    if (!lines.is_list) return lines;
    for (const toml::node& entry : *node.as_array()) {
        lines.entries.push_back(entry_of(entry));
        lines.entry_ends.push_back(last_line_of(entry));
    }
    return lines;
}

std::string toml_string(std::string_view text) {
    // A JSON string is a TOML string, but for DEL.
    std::string result = nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    for (std::size_t at = 0; (at = result.find('\x7f', at)) != std::string::npos;)
        result.replace(at, 1, "\\u007f");
    return result;
}

std::string toml_paragraph(std::string_view text) {
    if (!text.contains('\n')) return toml_string(text);
    std::string result = R"(""")";
    for (const std::string_view line : split(text, '\n')) {
        const std::string escaped = toml_string(line);
        result += '\n' + escaped.substr(1, escaped.size() - 2);
    }
    return result + R"(""")";
}

}  // namespace snakelab
