#include "engine/formats/key_script.hpp"

#include <fmt/core.h>

#include "engine/base/text.hpp"

namespace snakelab {

Result<std::vector<Press>> parse_presses(std::string_view text) {
    std::vector<Press> presses;
    for (std::size_t at = 0; at < text.size();) {
        const int column = static_cast<int>(at) + 1;
        const std::size_t letter = std::string_view("URDLurdl \t\r\n").find(text[at]);
        if (letter == std::string_view::npos)
            return fail(in_quotes(character_at(text, at)) + " is not a key; use U, D, L and R", 0, column);
        ++at;
        if (letter >= 2 * all_headings.size()) continue;
        presses.push_back({all_headings[letter % all_headings.size()]});
        if (at == text.size() || text[at] != '@') continue;

        const std::size_t end = std::min(text.find_first_not_of("0123456789", ++at), text.size());
        const auto after_ms = parse_integer<std::int16_t>(text.substr(at, end - at));
        if (!after_ms || *after_ms > max_tick_ms)
            return fail(fmt::format("@ needs a time from 0 to {} ms after it", max_tick_ms), 0, column + 1);
        presses.back().after_ms = *after_ms;
        at = end;
    }
    return presses;
}

Result<std::vector<Press>> parse_presses_of_snakes(std::string_view text) {
    std::vector<Press> all;
    for (std::string_view part : split(text, '/')) {
        const bool marked = part.data() != text.data();
        const int snake = !marked ? 0 : part.empty() ? -1 : part[0] - '0';
        if (snake < 0 || snake > max_rivals)
            return fail(fmt::format("/ needs a snake from 0 to {} after it", max_rivals));
        const Result<std::vector<Press>> presses = parse_presses(part.substr(marked ? 1 : 0));
        if (!presses) return fail(presses.error());
        for (const Press press : *presses)
            all.push_back({press.key, press.after_ms, static_cast<std::uint8_t>(snake)});
    }
    return all;
}

Result<KeyScript> parse_key_script(std::string_view text) {
    KeyScript script;
    if (trimmed(text).empty()) return script;
    for (const std::string_view tick : split(text, ',')) {
        auto presses = parse_presses(tick);
        if (!presses)
            return fail(presses.error().cause, 0,
                        presses.error().column + static_cast<int>(tick.data() - text.data()));
        script.push_back(std::move(*presses));
    }
    return script;
}

std::string presses_text(std::span<const Press> presses) {
    std::string text;
    for (int snake = 0; const Press press : presses) {
        if (press.snake != snake) text += fmt::format("/{}", press.snake);
        snake = press.snake;
        text += "URDL"[static_cast<int>(press.key)];
        if (press.after_ms != Press::at_tick_end) text += fmt::format("@{}", press.after_ms);
    }
    return text;
}

}  // namespace snakelab
