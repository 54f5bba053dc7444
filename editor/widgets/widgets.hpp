#pragma once

#include <fmt/core.h>

#include <cmath>
#include <optional>
#include <string>

#include "editor/widgets/icons.hpp"
#include "editor/widgets/imgui_compat.hpp"
#include "editor/widgets/theme.hpp"
#include "engine/base/error.hpp"

/// The controls. Text that is passed as a `string_view` is only ever shown: it is never a format
/// string or an ID. Labels that are `const char*` are the program's own.
namespace snakelab::ui {

inline ImVec2 operator+(ImVec2 a, ImVec2 b) { return {a.x + b.x, a.y + b.y}; }
inline ImVec2 operator-(ImVec2 a, ImVec2 b) { return {a.x - b.x, a.y - b.y}; }
inline ImVec2 operator*(ImVec2 a, float by) { return {a.x * by, a.y * by}; }

inline const Theme& theme() { return Gui::current().theme(); }
/// A length at 100%, in real pixels.
float px(float length);
inline ImVec2 px(float x, float y) { return {px(x), px(y)}; }
inline float room() { return ImGui::GetContentRegionAvail().x; }
inline ImDrawList& canvas() { return *ImGui::GetWindowDrawList(); }
/// Goes on in the same line, `width` from its right end.
void align_right(float width);

class Id {
public:
    explicit Id(int number) { ImGui::PushID(number); }
    explicit Id(const void* address) { ImGui::PushID(address); }
    explicit Id(const char* name) { ImGui::PushID(name); }
    Id(const Id&) = delete;
    Id& operator=(const Id&) = delete;
    ~Id() { ImGui::PopID(); }
};

class Enabled {
public:
    explicit Enabled(bool enabled) { ImGui::BeginDisabled(!enabled); }
    Enabled(const Enabled&) = delete;
    Enabled& operator=(const Enabled&) = delete;
    ~Enabled() { ImGui::EndDisabled(); }
};

/// A child window at a place on the screen.
class Area {
public:
    Area(const char* id, ImVec2 corner, ImVec2 size, ImVec2 padding, ImGuiWindowFlags flags = fixed);
    Area(const Area&) = delete;
    Area& operator=(const Area&) = delete;
    ~Area() { ImGui::EndChild(); }

    static constexpr ImGuiWindowFlags fixed =
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;
};

ImVec2 measure(std::string_view words, Font font = Font::regular, float wrap = 0);
/// Cut short with an ellipsis if it is wider than `width`.
std::string fitted(std::string_view words, float width, Font font = Font::regular);
/// `align` 0 puts its top left at `at`, 0.5 its middle and 1 its bottom right.
void draw_text(ImVec2 at, std::string_view words, Colour colour, ImVec2 align = {},
               Font font = Font::regular);
void text(std::string_view words, Colour colour = theme().text, Font font = Font::regular);
void paragraph(std::string_view words, Colour colour = theme().muted);
void centred(std::string_view words, Colour colour = theme().text, Font font = Font::regular);
std::string percent(double share);
/// What to press on this keyboard for a shortcut, such as "Ctrl+Z".
inline std::string keys(std::string_view shortcuts) { return Gui::current().name_keys(shortcuts); }

/// For the last item, once the pointer rests on it.
void tip(std::string_view help);
/// At the pointer, at once.
void show_tip(std::string_view help);

bool button(const char* label, std::string_view help, float width = 0, bool primary = false);
bool icon_button(IconStrokes icon, std::string_view help, bool lit = false, float side = 0,
                 bool flat = false);
/// Text that can be clicked.
bool link(std::string_view words, Colour colour, std::string_view help);
bool checkbox(const char* label, bool& value, std::string_view help);
/// A row of a list. Something else can be drawn over it afterwards.
bool list_row(std::string_view words, bool selected, Colour colour = theme().text, float indent = 0);
/// A wrapped line with an icon in front. Returns whether it was clicked.
bool remark(Icon icon, Colour colour, std::string_view words, bool clickable = false);
void progress(double share, float width = -1);
/// A heading that folds. Returns whether it is open.
bool section(const char* title, bool open_at_first = true);

/// A child window with a background. Returns whether it is in sight; always call `ImGui::EndChild`.
bool begin_box(const char* id, ImVec2 size, Colour colour = theme().raised, ImGuiWindowFlags flags = 0);

float label_width();
/// Starts a row with a label; the next control fills the rest of it.
void label(std::string_view words, std::string_view help = {}, Colour colour = theme().muted);
void value_row(std::string_view name, std::string_view value, std::string_view help = {});
/// `format` is printf's, with the unit.
bool slider(const char* name, int& value, int least, int most, const char* format, std::string_view help);
bool bare_slider(const char* id, int& value, int least, int most, const char* format, std::string_view help);
bool begin_combo(const char* id, std::string_view preview);
bool combo(const char* id, int& chosen, std::span<const std::string_view> names);
/// Buttons side by side, of which one is lit.
bool segments(const char* id, int& chosen, std::span<const std::string_view> names, float width,
              std::string_view help);
bool text_field(const char* id, std::string& words, ImGuiInputTextFlags flags = 0, const char* hint = "");
/// Where typing goes on in a field, in bytes of its text.
struct Caret {
    std::size_t at = 0;
    /// If set, the field takes this text, with the caret at `at`.
    std::optional<std::string> replacement;
};
/// Keeps `caret` up to date while it has the keyboard.
bool text_field(const char* id, std::string& words, Caret& caret, ImGuiInputTextFlags flags,
                const char* hint);
bool text_area(const char* id, std::string& words, ImVec2 size);
/// Shows a formula's error with the text at its position.
void formula_error(std::string_view formula, const Error& error);

template <class Enum>
bool choose(const char* id, Enum& chosen, std::span<const std::string_view> names, float width,
            std::string_view help) {
    int number = static_cast<int>(chosen);
    const bool changed = segments(id, number, names, width, help);
    chosen = static_cast<Enum>(number);
    return changed;
}

}  // namespace snakelab::ui

namespace snakelab {
using ui::operator+, ui::operator-, ui::operator*, ui::px;
}
