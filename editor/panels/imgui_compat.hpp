#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>
#include <functional>
#include <set>
#include <span>
#include <string>

namespace snakelab {

enum class Font : std::uint8_t { regular, strong, large };

/// Dear ImGui's context, fonts and renderer. Its .cpp file holds every difference between ImGui versions.
class Gui {
public:
    Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    /// The one whose context is current.
    static Gui& current() { return *static_cast<Gui*>(ImGui::GetIO().UserData); }

    // Input for the next frame. Keys and modifiers are GLFW's.
    static void feed_key(int key, bool down);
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

    float scale() const { return scale_; }
    ImFont* font(Font font) const { return fonts_[static_cast<int>(font)]; }
    float size_of(Font font) const;
    void push_font(Font font) const;
    /// Makes sure that the fonts have the characters of `text`.
    void need_glyphs(std::string_view text);

    /// Tooltips wait for this.
    bool pointer_rests = false;
    /// See `ui::keys`.
    std::function<std::string(std::string_view)> name_keys;

private:
    void load_fonts();

    float scale_ = 0;
    std::array<ImFont*, 3> fonts_{};
    std::set<ImWchar> glyphs_;
    ImVector<ImWchar> ranges_;
    bool stale_fonts_ = true;
};

void stroke_rect(ImVec2 min, ImVec2 max, ImU32 colour, float rounding, float thickness);
void stroke_path(std::span<const ImVec2> points, ImU32 colour, float thickness, bool closed = false);
void draw_image(unsigned texture, ImVec2 min, ImVec2 max, ImU32 tint = IM_COL32_WHITE);
/// A padded one keeps the window padding inside its edges. Always call `ImGui::EndChild`.
bool begin_child(const char* id, ImVec2 size, bool padded, ImGuiWindowFlags flags = 0);

}  // namespace snakelab
