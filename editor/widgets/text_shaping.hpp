#pragma once

#include <string_view>

#include "editor/widgets/font_faces.hpp"

namespace snakelab {

struct ShapedGlyph {
    Glyph glyph;
    char32_t character = 0;  ///< The first of those that it shows.
};
using ShapedLine = std::vector<ShapedGlyph>;

/// The glyphs of a paragraph from left to right: joined, with marks in place, and with right-to-left words
/// reversed. Lines break at spaces to fit in `wrap` ems, unless that is 0.
std::vector<ShapedLine> shape_paragraph(FontFaces& faces, std::u32string_view text, Weight weight,
                                        float wrap);

}  // namespace snakelab
