#pragma once

#include <map>
#include <optional>
#include <string>

#include "editor/widgets/font_faces.hpp"

namespace snakelab {

/// ImGui has 16-bit characters, and draws one glyph for each from left to right. So it is given only the
/// characters of the interface's own font, and for all else a stand-in: a code that is handed out here, and
/// that means one glyph. A real character with such a code gets a stand-in too, so no text is ambiguous.
class StandIns {
public:
    static constexpr char32_t first = 0x3400;
    static constexpr char32_t last = 0xd7ff;

    explicit StandIns(FontFaces& faces) : faces_(faces) {}

    /// Whether ImGui can take the text as it is.
    bool is_plain(std::string_view text) const;
    /// For a text field: one character for each, or for each byte that is not UTF-8. Empty if the stand-ins
    /// have run out.
    std::optional<std::string> encode(std::string_view text);
    /// Gives back exactly what was encoded.
    std::string decode(std::string_view encoded) const;
    /// For a label: as `shape_paragraph` sets it. It cannot be decoded.
    std::string shape(std::string_view text, Weight weight, float wrap);

    /// Null for a code that is no stand-in.
    const Glyph* glyph_of(char32_t code) const;

private:
    struct Entry {
        Glyph glyph;
        std::string source;
    };

    bool is_plain(char32_t character) const;
    char32_t add(Entry entry);

    FontFaces& faces_;
    std::vector<Entry> entries_;
    std::map<std::string, char32_t, std::less<>> by_source_;
    std::map<Glyph, char32_t> by_glyph_;
};

std::string utf8_of(char32_t character);
/// Removes the first character from `text`. A byte that is not UTF-8 reads as U+FFFD.
char32_t take_character(std::string_view& text);

}  // namespace snakelab
