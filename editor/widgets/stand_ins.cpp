#include "editor/widgets/stand_ins.hpp"

#include <fontconfig/fontconfig.h>

#include <algorithm>

#include "editor/widgets/text_shaping.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

constexpr std::size_t most_stand_ins = StandIns::last - StandIns::first + 1;
/// Labels leave the rest to text fields: enough for the longest notes, were every character different.
constexpr std::size_t most_label_glyphs = 20'000;

}  // namespace

std::string utf8_of(char32_t character) {
    std::array<FcChar8, FC_UTF8_MAX_LEN> bytes{};
    const int length = FcUcs4ToUtf8(character, bytes.data());
    return {bytes.begin(), bytes.begin() + length};
}

char32_t take_character(std::string_view& text) {
    FcChar32 character = 0;
    const int length = FcUtf8ToUcs4(reinterpret_cast<const FcChar8*>(text.data()), &character,
                                    static_cast<int>(std::min<std::size_t>(text.size(), 4)));
    // The length is checked because fontconfig also reads forms that are longer than they need be.
    const bool good = length > 0 && character <= 0x10ffff && std::ssize(utf8_of(character)) == length;
    text.remove_prefix(good ? length : 1);
    return good ? character : 0xfffd;
}

bool StandIns::is_plain(char32_t character) const {
    return character < 0x80 ? character != 0 : character < first && faces_.own_font_has(character);
}

bool StandIns::is_plain(std::string_view text) const {
    while (!text.empty())
        if (!is_plain(take_character(text))) return false;
    return true;
}

char32_t StandIns::add(Entry entry) {
    entries_.push_back(std::move(entry));
    return first + entries_.size() - 1;
}

const Glyph* StandIns::glyph_of(char32_t code) const {
    return code >= first && code - first < entries_.size() ? &entries_[code - first].glyph : nullptr;
}

std::optional<std::string> StandIns::encode(std::string_view text) {
    std::string encoded;
    while (!text.empty()) {
        std::string_view source = text;
        const char32_t character = take_character(text);
        source.remove_suffix(text.size());
        if (is_plain(character)) {
            encoded += source;
            continue;
        }
        auto found = by_source_.find(source);
        if (found == by_source_.end()) {
            if (by_source_.size() == most_stand_ins - most_label_glyphs) return std::nullopt;
            found = by_source_.emplace(source, add({faces_.glyph_for(character), std::string(source)})).first;
        }
        encoded += utf8_of(found->second);
    }
    return encoded;
}

std::string StandIns::decode(std::string_view encoded) const {
    std::string text;
    while (!encoded.empty()) {
        const char32_t code = take_character(encoded);
        text += glyph_of(code) != nullptr ? entries_[code - first].source : utf8_of(code);
    }
    return text;
}

std::string StandIns::shape(std::string_view text, Weight weight, float wrap) {
    const auto code_of = [&](const ShapedGlyph& shaped) -> char32_t {
        // ImGui itself breaks long lines at spaces, and spaces out tabs.
        if (shaped.character == ' ' || shaped.character == '\t' || shaped.character == '\r')
            return shaped.character;
        if (const auto found = by_glyph_.find(shaped.glyph); found != by_glyph_.end()) return found->second;
        if (by_glyph_.size() == most_label_glyphs) return '?';
        return by_glyph_[shaped.glyph] = add({shaped.glyph});
    };
    std::string shown;
    for (std::string_view paragraph : split(text, '\n')) {
        std::u32string characters;
        while (!paragraph.empty()) characters += take_character(paragraph);
        for (const ShapedLine& line : shape_paragraph(faces_, characters, weight, wrap)) {
            for (const ShapedGlyph& shaped : line) shown += utf8_of(code_of(shaped));
            shown += '\n';
        }
    }
    shown.pop_back();
    return shown;
}

}  // namespace snakelab
