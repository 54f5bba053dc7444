#include "editor/widgets/text_shaping.hpp"

#include <fribidi.h>
#include <raqm.h>

#include <algorithm>
#include <span>

namespace snakelab {
namespace {

constexpr char32_t emoji_selector = 0xfe0f;
constexpr char32_t joiner = 0x200d;

/// Marks, joiners and selectors work only within the font of the character that they follow.
bool stays_in_face(FT_Face face, char32_t character) {
    const FriBidiCharType type = fribidi_get_bidi_type(character);
    return type == FRIBIDI_TYPE_BN || character == emoji_selector ||
           (type == FRIBIDI_TYPE_NSM && FT_Get_Char_Index(face, character) != 0);
}

raqm_direction_t direction_of(std::u32string_view paragraph) {
    for (const char32_t character : paragraph)
        if (const FriBidiCharType type = fribidi_get_bidi_type(character); FRIBIDI_IS_LETTER(type))
            return FRIBIDI_IS_RTL(type) ? RAQM_DIRECTION_RTL : RAQM_DIRECTION_LTR;
    return RAQM_DIRECTION_LTR;
}

ShapedLine shape_line(FontFaces& faces, std::u32string_view text, Weight weight, raqm_direction_t direction) {
    if (text.empty()) return {};
    const std::unique_ptr<raqm_t, void (*)(raqm_t*)> layout(raqm_create(), raqm_destroy);
    const std::vector<std::uint32_t> codes(text.begin(), text.end());
    raqm_set_text(layout.get(), codes.data(), codes.size());
    raqm_set_par_direction(layout.get(), direction);
    FT_Face face = nullptr;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool as_emoji = is_emoji(text[i]) || text.substr(i + 1).starts_with(emoji_selector) ||
                              (i > 0 && text[i - 1] == joiner && FT_HAS_COLOR(face));
        FT_Face before = face;
        if (i == 0 || !stays_in_face(face, text[i])) face = faces.face_for(text[i], weight, as_emoji);
        if (face != before) FontFaces::prepare_to_measure(face);
        raqm_set_freetype_face_range(layout.get(), face, i, 1);
    }
    raqm_set_freetype_load_flags(layout.get(), FT_LOAD_NO_HINTING | FT_LOAD_COLOR);
    if (!raqm_layout(layout.get())) return {};

    std::size_t count = 0;
    const raqm_glyph_t* const glyphs = raqm_get_glyphs(layout.get(), &count);
    ShapedLine line;
    for (const raqm_glyph_t& glyph : std::span(glyphs, count)) {
        const float em = FontFaces::measuring_em(glyph.ftface);
        line.push_back(
            {{glyph.ftface, glyph.index, glyph.x_offset / em, glyph.y_offset / em, glyph.x_advance / em},
             text[glyph.cluster]});
    }
    return line;
}

}  // namespace

std::vector<ShapedLine> shape_paragraph(FontFaces& faces, std::u32string_view text, Weight weight,
                                        float wrap) {
    const raqm_direction_t direction = direction_of(text);
    const auto shape = [&](std::u32string_view part) { return shape_line(faces, part, weight, direction); };
    // Lines are broken in reading order and shaped afterwards, or right-to-left text would start at the
    // bottom.
    std::vector<ShapedLine> lines;
    std::size_t line_start = 0;
    float width = 0;
    for (std::size_t at = 0; wrap > 0 && at < text.size();) {
        const std::size_t end = std::min(text.find(U' ', at + 1), text.size());
        float word = 0;  // With the space before it.
        for (const ShapedGlyph& shaped : shape(text.substr(at, end - at))) word += shaped.glyph.advance;
        if (at > line_start && width + word > wrap) {
            lines.push_back(shape(text.substr(line_start, at - line_start)));
            line_start = at + 1;
            width = 0;
        }
        width += word;
        at = end;
    }
    lines.push_back(shape(text.substr(line_start)));
    return lines;
}

}  // namespace snakelab
