#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

struct FT_FaceRec_;

namespace snakelab {

enum class Weight : std::uint8_t { regular, strong };

/// A shape from a font, placed against the pen. Lengths are in ems, and y goes up.
struct Glyph {
    FT_FaceRec_* face = nullptr;
    unsigned index = 0;
    float x = 0;
    float y = 0;
    float advance = 0;

    friend auto operator<=>(const Glyph&, const Glyph&) = default;
};

/// Lengths are in screen pixels from the pen on the baseline, and y goes down.
struct GlyphImage {
    int columns = 0;
    int rows = 0;
    std::vector<std::array<std::uint8_t, 4>> texels;  ///< RGBA. Two lie side by side in a pixel.
    float left = 0;
    float top = 0;
    float advance = 0;
    bool coloured = false;

    float right() const { return left + static_cast<float>(columns) / 2; }
    float bottom() const { return top + static_cast<float>(rows); }
};

/// The interface's own font, and behind it the system's, which are not looked at until it lacks a character.
class FontFaces {
public:
    FontFaces();
    FontFaces(const FontFaces&) = delete;
    FontFaces& operator=(const FontFaces&) = delete;
    ~FontFaces();

    static const char* own_file(Weight weight);
    bool own_font_has(char32_t character) const;
    /// The em of text whose lines are `height` high.
    float em_of(float height) const;

    /// The first face that has the character, or else the interface's, which draws a box.
    FT_FaceRec_* face_for(char32_t character, Weight weight, bool as_emoji);
    static void prepare_to_measure(FT_FaceRec_* face);
    /// How many of FreeType's units then make an em.
    static float measuring_em(const FT_FaceRec_* face);
    /// The character as it looks with no neighbours.
    Glyph glyph_for(char32_t character);
    static GlyphImage draw(const Glyph& glyph, float em);

    bool has_searched_system() const;

private:
    struct Libraries;
    std::unique_ptr<Libraries> libraries_;
};

/// Whether a character is drawn as a picture when no variation selector follows it.
constexpr bool is_emoji(char32_t character) { return character >= 0x1f000 && character < 0x1fb00; }

}  // namespace snakelab
