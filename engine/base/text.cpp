#include "engine/base/text.hpp"

#include <fmt/format.h>
#include <utf8/core.h>  // The part that never throws.

#include <algorithm>
#include <cmath>
#include <numeric>

namespace snakelab {
namespace {

constexpr std::size_t longest_quote = 40;
constexpr std::string_view space = " \t\r\n";

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::string lowered(std::string_view text) {
    std::string result(text);
    for (char& c : result)
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (std::size_t at = 0; at <= text.size();) {
        const std::size_t end = std::min(text.find(separator, at), text.size());
        pieces.push_back(text.substr(at, end - at));
        at = end + 1;
    }
    return pieces;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line(text.begin(),
                                std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
    return line;
}

std::string_view take_word(std::string_view& text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(space)));
    const std::string_view word = text.substr(0, text.find_first_of(space));
    text.remove_prefix(word.size());
    return word;
}

std::string_view character_at(std::string_view text, std::size_t at) {
    std::size_t end = at + 1;
    while (end < text.size() && (text[end] & 0xC0) == 0x80) ++end;
    return text.substr(at, end - at);
}

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<double> parse_number(std::string_view text) {
    double number = 0;
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
    if (error != std::errc{} || end != last || !std::isfinite(number)) return std::nullopt;
    return number;
}

std::string number_text(double number) { return fmt::format("{}", number == 0 ? 0.0 : number); }

std::string in_quotes(std::string_view text) {
    std::size_t end = std::min(text.size(), longest_quote);
    while (end > 0 && end < text.size() && (text[end] & 0xC0) == 0x80) --end;
    return fmt::format("{:?}{}", text.substr(0, end), end < text.size() ? "..." : "");
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known) {
    if (known.empty()) return {};
    const std::string typed = lowered(word.substr(0, longest_quote));
    const auto distance = [&](std::string_view name) {
        return typed.size() > 2 && name.contains(typed) ? 2 : edit_distance(typed, name);
    };
    const std::string_view nearest = *std::ranges::min_element(known, {}, distance);
    if (distance(nearest) <= std::max<std::size_t>(2, typed.size() / 3))
        return fmt::format("; did you mean \"{}\"?", nearest);
    return fmt::format("; the choices are {}", fmt::join(known, ", "));
}

}  // namespace snakelab
