#include "editor/widgets/font_faces.hpp"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <stdexcept>
#include <string>

namespace snakelab {
namespace {

void size_face(FT_Face face, float em_width, float em_height) {
    if (FT_IS_SCALABLE(face))
        FT_Set_Char_Size(face, std::lround(em_width * 64), std::lround(em_height * 64), 72, 72);
    else
        FT_Select_Size(face, face->num_fixed_sizes - 1);
}

/// The mean of a block of a bitmap, as a texel. FreeType's colours are BGRA, and multiplied by their alpha.
std::array<std::uint8_t, 4> mean_texel(const FT_Bitmap& bitmap, int x0, int y0, int x1, int y1) {
    const bool coloured = bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    std::array<int, 4> sum{};
    for (int y = y0; y < y1; ++y) {
        const unsigned char* const row = bitmap.buffer + y * bitmap.pitch;
        for (int x = x0; x < x1; ++x)
            for (int channel = 0; channel < 4; ++channel) sum[channel] += row[coloured ? 4 * x + channel : x];
    }
    const auto straight = [&](int channel) {
        return static_cast<std::uint8_t>(sum[3] == 0 ? 255 : std::min(255 * sum[channel] / sum[3], 255));
    };
    return {straight(2), straight(1), straight(0),
            static_cast<std::uint8_t>(sum[3] / ((x1 - x0) * (y1 - y0)))};
}

}  // namespace

struct FontFaces::Libraries {
    struct Release {
        void operator()(FT_Library held) const { FT_Done_FreeType(held); }
        void operator()(FcConfig* held) const { FcConfigDestroy(held); }
        void operator()(FcFontSet* held) const { FcFontSetDestroy(held); }
        void operator()(FcPattern* held) const { FcPatternDestroy(held); }
    };

    /// Null if it cannot be read.
    FT_Face open(const std::string& file, int index) {
        const auto [entry, is_new] = faces.try_emplace({file, index});
        if (is_new) FT_New_Face(freetype.get(), file.c_str(), index, &entry->second);
        return entry->second;
    }

    /// Best first.
    std::span<FcPattern*> system_fonts(const std::string& wish) {
        if (!config) config.reset(FcInitLoadConfigAndFonts());
        auto& fonts = sorted[wish];
        if (!fonts && config) {
            const std::unique_ptr<FcPattern, Release> pattern(
                FcNameParse(reinterpret_cast<const FcChar8*>(wish.c_str())));
            FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
            FcDefaultSubstitute(pattern.get());
            FcResult result{};
            fonts.reset(FcFontSort(config.get(), pattern.get(), FcFalse, nullptr, &result));
        }
        return fonts ? std::span(fonts->fonts, fonts->nfont) : std::span<FcPattern*>();
    }

    FT_Face search(char32_t character, const std::string& wish) {
        for (const FcPattern* font : system_fonts(wish)) {
            FcCharSet* characters = nullptr;
            FcChar8* file = nullptr;
            int index = 0;
            if (FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) != FcResultMatch ||
                FcCharSetHasChar(characters, character) == FcFalse ||
                FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch)
                continue;
            FcPatternGetInteger(font, FC_INDEX, 0, &index);
            FT_Face face = open(reinterpret_cast<const char*>(file), index);
            if (face != nullptr && (FT_IS_SCALABLE(face) || FT_HAS_COLOR(face))) return face;
        }
        return nullptr;
    }

    std::unique_ptr<FT_LibraryRec_, Release> freetype;  ///< It owns the faces.
    std::map<std::pair<std::string, int>, FT_Face> faces;
    std::array<FT_Face, 2> own{};
    std::unique_ptr<FcConfig, Release> config;
    std::map<std::string, std::unique_ptr<FcFontSet, Release>> sorted;
    std::map<std::pair<char32_t, std::string>, FT_Face> found;
};

FontFaces::FontFaces() : libraries_(std::make_unique<Libraries>()) {
    FT_Library freetype = nullptr;
    if (FT_Init_FreeType(&freetype) != 0) throw std::runtime_error("FreeType cannot start");
    libraries_->freetype.reset(freetype);
    for (const Weight weight : {Weight::regular, Weight::strong}) {
        FT_Face face = libraries_->open(own_file(weight), 0);
        if (face == nullptr) throw std::runtime_error(std::string("a font is missing: ") + own_file(weight));
        libraries_->own[static_cast<int>(weight)] = face;
    }
}

FontFaces::~FontFaces() = default;

const char* FontFaces::own_file(Weight weight) {
    return weight == Weight::regular ? SNAKELAB_FONT : SNAKELAB_STRONG_FONT;
}

bool FontFaces::own_font_has(char32_t character) const {
    return FT_Get_Char_Index(libraries_->own[0], character) != 0;
}

float FontFaces::em_of(float height) const {
    const FT_FaceRec& face = *libraries_->own[0];
    return height * face.units_per_EM / static_cast<float>(face.ascender - face.descender);
}

bool FontFaces::has_searched_system() const { return libraries_->config != nullptr; }

FT_Face FontFaces::face_for(char32_t character, Weight weight, bool as_emoji) {
    FT_Face own = libraries_->own[static_cast<int>(weight)];
    if (character < ' ' || (!as_emoji && own_font_has(character))) return own;
    const char* const wish = as_emoji                    ? "emoji:color=true"
                             : weight == Weight::regular ? "sans-serif"
                                                         : "sans-serif:bold";
    const auto [entry, is_new] = libraries_->found.try_emplace({character, wish});
    if (is_new) entry->second = libraries_->search(character, wish);
    return entry->second != nullptr ? entry->second : own;
}

void FontFaces::prepare_to_measure(FT_Face face) { size_face(face, 256, 256); }
float FontFaces::measuring_em(const FT_FaceRec* face) { return 64.0F * face->size->metrics.y_ppem; }

Glyph FontFaces::glyph_for(char32_t character) {
    Glyph glyph{face_for(character, Weight::regular, is_emoji(character))};
    glyph.index = FT_Get_Char_Index(glyph.face, character);
    prepare_to_measure(glyph.face);
    if (FT_Load_Glyph(glyph.face, glyph.index, FT_LOAD_NO_HINTING | FT_LOAD_COLOR) == 0)
        glyph.advance = static_cast<float>(glyph.face->glyph->advance.x) / measuring_em(glyph.face);
    return glyph;
}

GlyphImage FontFaces::draw(const Glyph& glyph, float em) {
    GlyphImage image{.advance = glyph.advance * em};
    FT_Face face = glyph.face;
    const bool scalable = FT_IS_SCALABLE(face);
    size_face(face, 2 * em, em);
    const FT_Int32 flags = FT_LOAD_RENDER | FT_LOAD_NO_HINTING | FT_LOAD_COLOR;
    if (FT_Load_Glyph(face, glyph.index, scalable ? flags | FT_LOAD_NO_BITMAP : flags) != 0) return image;
    const FT_Bitmap& bitmap = face->glyph->bitmap;
    const int width = static_cast<int>(bitmap.width);
    const int height = static_cast<int>(bitmap.rows);
    image.coloured = bitmap.pixel_mode == FT_PIXEL_MODE_BGRA;
    if (width == 0 || height == 0 || (!image.coloured && bitmap.pixel_mode != FT_PIXEL_MODE_GRAY))
        return image;

    // Screen pixels for each of the bitmap's. A font of pictures has only its own size.
    const float down = scalable ? 1 : em / face->size->metrics.y_ppem;
    const float across = scalable ? 0.5F : down;
    image.columns = static_cast<int>(std::ceil(2 * across * width));
    image.rows = static_cast<int>(std::ceil(down * height));
    image.left = glyph.x * em + across * face->glyph->bitmap_left;
    image.top = -std::round(glyph.y * em + down * face->glyph->bitmap_top);
    for (int row = 0; row < image.rows; ++row) {
        const int y = row * height / image.rows;
        for (int column = 0; column < image.columns; ++column) {
            const int x = column * width / image.columns;
            image.texels.push_back(mean_texel(bitmap, x, y,
                                              std::max((column + 1) * width / image.columns, x + 1),
                                              std::max((row + 1) * height / image.rows, y + 1)));
        }
    }
    return image;
}

}  // namespace snakelab
