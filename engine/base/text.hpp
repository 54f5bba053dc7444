#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace snakelab {

std::string_view trimmed(std::string_view text);
/// Lowers ASCII letters only.
std::string lowered(std::string_view text);
/// Every piece between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Removes the first line from `text`, and returns it without its line end.
std::string_view take_line(std::string_view& text);
/// Removes the first word from `text`, with the space before it. Empty when there is none left.
std::string_view take_word(std::string_view& text);
/// The UTF-8 character that starts at `at`.
std::string_view character_at(std::string_view text, std::size_t at);
bool is_utf8(std::string_view text);
/// "1 cell", "2 cells".
std::string counted(std::int64_t count, std::string_view noun);
/// The whole of `text` as a whole number.
template <class Integer>
std::optional<Integer> parse_integer(std::string_view text) {
    Integer number{};
    const char* const last = std::to_address(text.end());
    const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number);
    if (error != std::errc{} || end != last) return std::nullopt;
    return number;
}
/// The whole of `text` as a finite number.
std::optional<double> parse_number(std::string_view text);
/// The shortest text that reads back as `number`.
std::string number_text(double number);
/// `text` in quotes for a message, cut short if it is long.
std::string in_quotes(std::string_view text);
/// `; did you mean "x"?` for the closest of `known`, or the whole list where none is close.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

}  // namespace snakelab
