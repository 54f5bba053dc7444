#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <string>

#include "editor/widgets/stand_ins.hpp"
#include "editor/widgets/theme.hpp"

namespace snakelab {

enum class Font : std::uint8_t { regular, strong, large };

/// Dear ImGui's context, fonts and renderer. Its .cpp file holds every difference between ImGui versions.
class Gui {
public:
    explicit Gui(const Theme& theme);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// The one whose context is current.
    static Gui& current() { return *static_cast<Gui*>(ImGui::GetIO().UserData); }

    // Input for the next frame. Keys and modifiers are GLFW's.
    static void feed_key(int key, bool down);
    void feed_character(char32_t character);
    static void feed_modifiers(int modifiers);
    static void feed_button(int button, bool down);
    static void feed_pointer(ImVec2 position);
    static void feed_wheel(float steps);

    /// Whether a text field has the keyboard.
    static bool typing();
    static void stop_typing();
    static bool points_at_typed_field();
    static bool shows_popup();
    static void close_popups();

    void begin_frame(ImVec2 size, float scale, float seconds);
    static void end_frame();
    /// Whether glyphs were missing, so that the frame should be drawn again.
    bool wants_frame() const { return stale_fonts_; }

    const Theme& theme() const { return theme_; }
    float scale() const { return scale_; }
    ImFont* font(Font font) const { return fonts_[static_cast<int>(font)]; }
    float size_of(Font font) const;
    void push_font(Font font) const;
    /// What to hand ImGui to show `text`, wrapped at `wrap` pixels unless that is 0. It lasts for the frame.
    std::string_view label(std::string_view text, Font font, float wrap = 0);
    /// What to hand a text field. Empty if it cannot hold the text without loss.
    std::optional<std::string> to_field(std::string_view text);
    std::string from_field(std::string_view encoded) const { return stand_ins_.decode(encoded); }
    bool is_plain(std::string_view text) const { return stand_ins_.is_plain(text); }
    /// For ImGui's font loader.
    std::optional<GlyphImage> draw_stand_in(char32_t code, float font_size) const;

    /// Tooltips wait for this.
    bool pointer_rests = false;
    /// See `ui::keys`.
    std::function<std::string(std::string_view)> name_keys;

private:
    void need_glyphs(std::string_view encoded, Font font);
    void load_fonts();
    void bake_stand_ins();

    Theme theme_;
    float scale_ = 0;
    std::array<ImFont*, 3> fonts_{};
    FontFaces faces_;
    StandIns stand_ins_{faces_};
    std::map<std::tuple<std::string, Font, float>, std::string> labels_;
    std::string pasted_;
    /// Those beyond ASCII that have been asked for. An ImGui that bakes its fonts bakes only these.
    std::set<ImWchar> glyphs_;
    std::array<std::set<ImWchar>, 3> stand_ins_shown_;
    ImVector<ImWchar> ranges_;
    bool stale_fonts_ = true;
};

/// Where ImGui would wrap a text that came next, or 0.
float wrap_width();
bool is_active(const char* id);
/// The list that the last multi-line field drew into, and where its text starts.
std::pair<ImDrawList*, ImVec2> last_text_area();

void stroke_rect(ImVec2 min, ImVec2 max, ImU32 colour, float rounding, float thickness);
void stroke_path(std::span<const ImVec2> points, ImU32 colour, float thickness, bool closed = false);
void draw_image(unsigned texture, ImVec2 min, ImVec2 max, ImU32 tint = IM_COL32_WHITE);
/// A padded one keeps the window padding inside its edges. Always call `ImGui::EndChild`.
bool begin_child(const char* id, ImVec2 size, bool padded, ImGuiWindowFlags flags = 0);

}  // namespace snakelab
