#include "editor/widgets/widgets.hpp"

#include <imgui_stdlib.h>

#include <cmath>

#include "engine/base/text.hpp"

namespace snakelab::ui {
namespace {

const char* begin_of(std::string_view words) { return words.empty() ? "" : std::to_address(words.begin()); }
const char* end_of(std::string_view words) { return begin_of(words) + words.size(); }

ImU32 styled(Colour colour) { return paint_of(colour, ImGui::GetStyle().Alpha); }
ImVec2 item_middle() { return (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) * 0.5F; }

bool coloured_button(const char* label, ImVec2 size, bool lit, bool flat) {
    ImGui::PushStyleColor(ImGuiCol_Button,
                          paint_of(lit ? theme().accent_fill : theme().control, lit || !flat ? 1 : 0));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, paint_of(lit ? theme().accent_hover : theme().hover));
    const bool pressed = ImGui::Button(label, size);
    ImGui::PopStyleColor(2);
    return pressed;
}

void add_text(ImDrawList& list, ImVec2 at, std::string_view words, Colour colour, Font font, float wrap = 0) {
    Gui& gui = Gui::current();
    const std::string_view shown = gui.label(words, font, wrap);
    list.AddText(gui.font(font), gui.size_of(font), at, styled(colour), begin_of(shown), end_of(shown), wrap);
}

/// `input` runs ImGui's field, which holds one stand-in for each character so that it can be edited. While
/// the field is at rest, its text is shown as a label would be.
template <class Input>
bool edit_text(const char* id, std::string& words, bool multiline, const Input& input) {
    Gui& gui = Gui::current();
    const std::optional<std::string> before = gui.to_field(words);
    const Enabled enabled(before.has_value());
    std::string held = before.value_or("");
    const bool as_label = !is_active(id) && held != words;
    ImGui::PushStyleColor(ImGuiCol_Text, as_label ? ImVec4() : ImGui::GetStyleColorVec4(ImGuiCol_Text));
    const bool result = input(held);
    ImGui::PopStyleColor();
    if (before && held != *before) words = gui.from_field(held);
    if (!as_label || !ImGui::IsItemVisible()) return result;
    const ImVec2 corner = ImGui::GetItemRectMin();
    const auto [list, at] =
        multiline ? last_text_area() : std::pair(&canvas(), corner + ImGui::GetStyle().FramePadding);
    list->PushClipRect(canvas().GetClipRectMin(), canvas().GetClipRectMax());
    list->PushClipRect(corner, ImGui::GetItemRectMax(), true);
    add_text(*list, at, words, theme().text, Font::regular,
             multiline ? ImGui::GetItemRectSize().x - px(22) : 0);
    list->PopClipRect();
    list->PopClipRect();
    return result;
}

int follow_caret(ImGuiInputTextCallbackData* field) {
    Gui& gui = Gui::current();
    Caret& caret = *static_cast<Caret*>(field->UserData);
    if (caret.replacement) {
        const auto held = [&](std::size_t end) {
            return gui.to_field(caret.replacement->substr(0, end)).value_or("");
        };
        field->DeleteChars(0, field->BufTextLen);
        field->InsertChars(0, held(std::string::npos).c_str());
        field->CursorPos = field->SelectionStart = field->SelectionEnd =
            std::min(static_cast<int>(held(caret.at).size()), field->BufTextLen);
        caret.replacement.reset();
    }
    caret.at = gui.from_field({field->Buf, static_cast<std::size_t>(field->CursorPos)}).size();
    return 0;
}

}  // namespace

float px(float length) { return std::round(length * Gui::current().scale()); }

void align_right(float width) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(room() - width, 0.0F));
}

Area::Area(const char* id, ImVec2 corner, ImVec2 size, ImVec2 padding, ImGuiWindowFlags flags) {
    ImGui::SetCursorScreenPos({std::round(corner.x), std::round(corner.y)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
    begin_child(id, {std::max(size.x, 1.0F), std::max(size.y, 1.0F)}, true, flags);
    ImGui::PopStyleVar();
}

ImVec2 measure(std::string_view words, Font font, float wrap) {
    Gui& gui = Gui::current();
    const std::string_view shown = gui.label(words, font, wrap);
    return gui.font(font)->CalcTextSizeA(gui.size_of(font), FLT_MAX, wrap, begin_of(shown), end_of(shown));
}

std::string fitted(std::string_view words, float width, Font font) {
    const std::string_view line = words.substr(0, words.find('\n'));
    if (line == words && measure(words, font).x <= width) return std::string(words);
    // Letters change shape with their neighbours, so each cut that is tried is measured whole.
    constexpr std::size_t most_characters = 1000;
    std::vector<std::size_t> ends{0};
    for (std::string_view rest = line; !rest.empty() && ends.size() <= most_characters;) {
        take_character(rest);
        ends.push_back(line.size() - rest.size());
    }
    const auto cut_at = [&](std::size_t end) { return std::string(line.substr(0, end)) + "…"; };
    const auto too_long = std::partition_point(
        ends.begin() + 1, ends.end(), [&](std::size_t end) { return measure(cut_at(end), font).x <= width; });
    return cut_at(*(too_long - 1));
}

void draw_text(ImVec2 at, std::string_view words, Colour colour, ImVec2 align, Font font) {
    const ImVec2 size = measure(words, font);
    add_text(canvas(), {std::round(at.x - size.x * align.x), std::round(at.y - size.y * align.y)}, words,
             colour, font);
}

void text(std::string_view words, Colour colour, Font font) {
    const std::string_view shown = Gui::current().label(words, font, wrap_width());
    Gui::current().push_font(font);
    ImGui::PushStyleColor(ImGuiCol_Text, paint_of(colour));
    ImGui::TextUnformatted(begin_of(shown), end_of(shown));
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void paragraph(std::string_view words, Colour colour) {
    ImGui::PushTextWrapPos(0);
    text(words, colour);
    ImGui::PopTextWrapPos();
}

void centred(std::string_view words, Colour colour, Font font) {
    const std::string line = fitted(words, room(), font);
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::round((room() - measure(line, font).x) / 2));
    text(line, colour, font);
}

std::string percent(double share) {
    const bool near_an_end = (share > 0 && share < 0.0095) || (share < 1 && share > 0.9905);
    return fmt::format("{:.{}f}%", 100 * share, near_an_end ? 1 : 0);
}

void show_tip(std::string_view help) {
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(10, 8));
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(px(320));
    text(help);
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(2);
}

void tip(std::string_view help) {
    if (!help.empty() && Gui::current().pointer_rests && !ImGui::IsAnyItemActive() &&
        ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
        show_tip(help);
}

bool button(const char* label, std::string_view help, float width, bool primary) {
    const bool pressed = coloured_button(label, {width, 0}, primary, false);
    tip(help);
    return pressed;
}

bool icon_button(IconStrokes icon, std::string_view help, bool lit, float side, bool flat) {
    const Id id(static_cast<const void*>(icon.strokes.data()));
    side = side > 0 ? side : ImGui::GetFrameHeight();
    const bool pressed = coloured_button("##icon", {side, side}, lit, flat);
    if (ImGui::IsItemVisible())
        draw_icon(icon, item_middle(), std::round(side * 0.57F), styled(theme().text));
    tip(help);
    return pressed;
}

bool link(std::string_view words, Colour colour, std::string_view help) {
    text(words, colour);
    const ImVec2 end = ImGui::GetItemRectMax();
    if (ImGui::IsItemHovered())
        canvas().AddRectFilled({ImGui::GetItemRectMin().x, end.y}, end + ImVec2(0, 1), styled(colour));
    tip(help);
    return ImGui::IsItemClicked();
}

bool checkbox(const char* label, bool& value, std::string_view help) {
    const bool changed = ImGui::Checkbox(label, &value);
    tip(help);
    return changed;
}

bool list_row(std::string_view words, bool selected, Colour colour, float indent) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = room() - indent;
    const bool clicked = ImGui::Selectable("##row", selected);
    if (ImGui::IsItemVisible()) draw_text({at.x + indent, at.y}, fitted(words, width), colour);
    return clicked;
}

bool remark(Icon icon, Colour colour, std::string_view words, bool clickable) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float indent = px(22);
    const float width = room() - indent;
    const ImVec2 size{room(), measure(words, Font::regular, width).y};
    bool clicked = false;
    if (clickable)
        clicked = ImGui::Selectable("##remark", false, 0, size);
    else
        ImGui::Dummy(size);
    draw_icon(icon, at + px(8, 8), px(14), styled(colour));
    add_text(canvas(), {at.x + indent, at.y}, words, theme().text, Font::regular, width);
    return clicked;
}

void progress(double share, float width) {
    ImGui::ProgressBar(static_cast<float>(share), {width, ImGui::GetFrameHeight()}, percent(share).c_str());
}

bool section(const char* title, bool open_at_first) {
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID id = ImGui::GetID(title);
    bool open = storage.GetBool(id, open_at_first);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 size{room(), px(28)};
    if (ImGui::InvisibleButton(title, {std::max(size.x, 1.0F), size.y})) storage.SetBool(id, open = !open);
    const Colour colour = ImGui::IsItemHovered() ? theme().accent : theme().text;
    const float middle = at.y + px(16);
    draw_icon(open ? Icon::down : Icon::right, {at.x + px(5), middle}, px(12), styled(theme().muted));
    draw_text({at.x + px(16), middle}, title, colour, {0, 0.5F}, Font::strong);
    canvas().AddRectFilled({at.x + px(26) + measure(title, Font::strong).x, middle},
                           {at.x + size.x, middle + px(1)}, styled(theme().line));
    return open;
}

bool begin_box(const char* id, ImVec2 size, Colour colour, ImGuiWindowFlags flags) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, paint_of(colour));
    const bool visible = begin_child(id, size, true, flags);
    ImGui::PopStyleColor();
    return visible;
}

float label_width() { return px(104); }

void label(std::string_view words, std::string_view help, Colour colour) {
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(words, colour);
    tip(help);
    ImGui::SameLine();
    ImGui::SetCursorPosX(std::max(start + label_width(), ImGui::GetCursorPosX()));
    ImGui::SetNextItemWidth(-FLT_MIN);
}

void value_row(std::string_view name, std::string_view value, std::string_view help) {
    const float start = ImGui::GetCursorPosX();
    text(fitted(name, label_width() - px(4)), theme().muted);
    tip(help);
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + label_width());
    paragraph(value, theme().text);
}

bool slider(const char* name, int& value, int least, int most, const char* format, std::string_view help) {
    const Id id(name);
    label(name, help);
    return bare_slider("##slider", value, least, most, format, help);
}

bool bare_slider(const char* id, int& value, int least, int most, const char* format, std::string_view help) {
    // A bar behind the text, where a handle would cover it.
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
    const float share =
        std::clamp(static_cast<float>(value - least) / static_cast<float>(most - least), 0.0F, 1.0F);
    canvas().AddRectFilled(at, at + size, styled(theme().control), px(4));
    canvas().AddRectFilled(at, at + ImVec2(std::lerp(px(8), size.x, share), size.y),
                           styled(theme().accent_fill), px(4));
    for (const ImGuiCol part : {ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_FrameBg})
        ImGui::PushStyleColor(part, 0U);
    for (const ImGuiCol part : {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive})
        ImGui::PushStyleColor(part, paint_of(theme().highlight, 0.06F));
    const bool changed = ImGui::SliderInt(id, &value, least, most, format, ImGuiSliderFlags_AlwaysClamp);
    ImGui::PopStyleColor(5);
    tip(help);
    return changed;
}

bool begin_combo(const char* id, std::string_view preview) {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const ImVec2 size{ImGui::CalcItemWidth(), ImGui::GetFrameHeight()};
    // Drawn here and not by ImGui, which would cut the preview at a "##".
    canvas().AddRectFilled(at, at + size, styled(theme().control), ImGui::GetStyle().FrameRounding);
    draw_text(at + ImGui::GetStyle().FramePadding, fitted(preview, size.x - px(30)), theme().text);
    draw_icon(Icon::down, {at.x + size.x - px(13), at.y + size.y / 2}, px(12), styled(theme().muted));
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
    ImGui::PushStyleColor(ImGuiCol_FrameBgHovered, paint_of(theme().highlight, 0.06F));
    const bool open =
        ImGui::BeginCombo(id, nullptr, ImGuiComboFlags_NoArrowButton | ImGuiComboFlags_HeightLarge);
    ImGui::PopStyleColor(2);
    return open;
}

bool combo(const char* id, int& chosen, std::span<const std::string_view> names) {
    if (!begin_combo(id, names[chosen])) return false;
    const int before = chosen;
    for (int i = 0; i < std::ssize(names); ++i)
        if (const Id row(i); list_row(names[i], i == before)) chosen = i;
    ImGui::EndCombo();
    return chosen != before;
}

bool segments(const char* id, int& chosen, std::span<const std::string_view> names, float width,
              std::string_view help) {
    const Id group(id);
    const int before = chosen;
    const float gap = px(2);
    float spare = width + gap;
    for (const std::string_view name : names) spare -= measure(name).x + gap;
    for (int i = 0; i < std::ssize(names); ++i) {
        const Id part(i);
        if (i > 0) ImGui::SameLine(0, gap);
        const float padding = width > 0 ? std::max(spare / static_cast<float>(names.size()), 2.0F) : px(16);
        if (coloured_button("##part", {std::floor(measure(names[i]).x + padding), 0}, i == before, false))
            chosen = i;
        draw_text(item_middle(), names[i], theme().text, {0.5F, 0.5F});
        tip(help);
    }
    return chosen != before;
}

bool text_field(const char* id, std::string& words, ImGuiInputTextFlags flags, const char* hint) {
    return edit_text(id, words, false,
                     [&](std::string& held) { return ImGui::InputTextWithHint(id, hint, &held, flags); });
}

bool text_field(const char* id, std::string& words, Caret& caret, ImGuiInputTextFlags flags,
                const char* hint) {
    return edit_text(id, words, false, [&](std::string& held) {
        return ImGui::InputTextWithHint(id, hint, &held, flags | ImGuiInputTextFlags_CallbackAlways,
                                        follow_caret, &caret);
    });
}

bool text_area(const char* id, std::string& words, ImVec2 size) {
    return edit_text(id, words, true,
                     [&](std::string& held) { return ImGui::InputTextMultiline(id, &held, size); });
}

void formula_error(std::string_view formula, const Error& error) {
    if (error.column > 0) {
        constexpr std::size_t context = 24;
        const std::size_t at = std::min<std::size_t>(error.column - 1, formula.size());
        std::size_t first = at > context ? at - context : 0;
        while (first > 0 && (formula[first] & 0xc0) == 0x80) --first;
        const std::string_view culprit = at < formula.size() ? character_at(formula, at) : " ";
        text(std::string(first > 0 ? "…" : "").append(formula.substr(first, at - first)), theme().muted);
        ImGui::SameLine(0, 0);
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        canvas().AddRectFilled(corner, corner + measure(culprit) + px(1, 0), paint_of(theme().danger, 0.55F));
        text(culprit);
        ImGui::SameLine(0, 0);
        text(fitted(formula.substr(std::min(at + culprit.size(), formula.size())), room()), theme().muted);
    }
    paragraph(error.column > 0 ? fmt::format("Character {}: {}", error.column, error.cause) : error.cause,
              theme().danger);
}

}  // namespace snakelab::ui
