#include "editor/panels/field_editor.hpp"

#include <fmt/format.h>

#include <cmath>

#include "editor/panels/widgets.hpp"
#include "engine/level/relevance.hpp"
#include "engine/level/text.hpp"

namespace snakelab {
namespace {

std::string text_of(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return number_text(*number);
    if (const auto* numbers = std::get_if<std::vector<double>>(&value))
        return fmt::format("{}", fmt::join(*numbers, ", "));
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : "";
}

/// What an optional key gets when it is switched on.
Value first_value(const Key& key, const Level& level) {
    const Field& field = key.field();
    if (field.type == FieldType::rect)
        return std::vector<double>{0, 0, level.width() - 1.0, level.height() - 1.0};
    if (field.key == "speed") return "speed + 1";
    const double step = field.usual.max >= 10'000 ? 1000 : field.usual.max >= 100 ? 10 : 1;
    return std::round(std::lerp(field.usual.min, field.usual.max, 0.2) / step) * step;
}

std::string help_of(const Key& key) { return fmt::format("{}\nKey: {}", key.field().help, key.name()); }
std::string step_name(const Key& key) { return "Set " + key.name(); }
float unit_width() { return px(58); }

void unit(std::string_view name) {
    ImGui::SameLine();
    ui::text(name, theme::muted);
}

}  // namespace

void FieldEditor::take(const Key& key, const Result<>& result) {
    if (result) return typing_.reset();
    if (!is_typing(key)) typing_ = {key, text_of(key.get(document_.level()))};
    typing_->error = result.error();
    if (!result.error().key.empty() && result.error().key != key.name())
        typing_->error->cause = result.error().describe();
    typing_->pending = false;
    revision_ = document_.revision();
}

void FieldEditor::set(const Key& key, const Value& value, bool dragging) {
    if (!dragging_) document_.commit();
    take(key, document_.preview(step_name(key),
                                [&](Draft& draft) { return set_key(draft, key, value, options_.anchor); }));
    dragging_ = dragging;
    if (!dragging) document_.commit();
}

Result<Value> FieldEditor::typed_value() const {
    const Field& field = typing_->key.field();
    const bool prose = field.type == FieldType::text || field.type == FieldType::paragraph;
    return prose ? checked(field, typing_->text) : parse_value(field, typing_->text);
}

void FieldEditor::flush() {
    if (!typing_ || !typing_->pending) return;
    const Result<Value> value = typed_value();
    // The key is looked up again, in case its item or portal has gone meanwhile.
    if (const Result<Key> key = Key::find(document_.level(), typing_->key.name()); !key)
        typing_.reset();
    else if (value)
        set(*key, *value);
    else
        take(*key, fail(value.error()));
}

void FieldEditor::end_frame() {
    if (!std::exchange(box_active_, false)) flush();
    if (dragging_ && !ImGui::IsAnyItemActive()) {
        dragging_ = false;
        document_.commit();
    }
    if (typing_ && !typing_->pending && revision_ != document_.revision()) typing_.reset();
}

void FieldEditor::text_box(const Key& key, float width) {
    const Field& field = key.field();
    std::string text = is_typing(key) ? typing_->text : text_of(key.get(document_.level()));
    ImGui::SetNextItemWidth(width);
    const bool changed =
        field.type == FieldType::paragraph
            ? ui::text_area("##text", text, {width, px(72)})
            : ui::text_field("##text", text,
                             field.type == FieldType::text ? 0 : ImGuiInputTextFlags_AutoSelectAll);
    const bool active = ImGui::IsItemActive();
    if (changed) {
        if (!is_typing(key)) flush();
        typing_ = {key, text};
        if (const Result<Value> value = typed_value(); !value) typing_->error = value.error();
    }
    box_active_ = box_active_ || (active && is_typing(key));
    if (is_typing(key) && typing_->error)
        stroke_rect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), paint_of(theme::danger), px(4), px(1));
    ui::tip(field.type == FieldType::formula ? help_of(key) + "\nA number or a formula." : help_of(key));
}

void FieldEditor::number(const Key& key) {
    const Field& field = key.field();
    const float whole = ui::room() - unit_width();
    const float box = px(60);
    std::optional<double> value = key.number(document_.level());
    if (!value ||
        (is_typing(key) && field.type == FieldType::formula && ui::measure(typing_->text).x > box - px(16))) {
        // A long formula gets a line of its own.
        if (ui::measure(text_of(key.get(document_.level()))).x > whole - px(16)) ImGui::NewLine();
        text_box(key, ui::room() - unit_width());
        return unit(field.unit);
    }
    const double least = field.usual.min;
    const double most = field.usual.max;
    ImGui::SetNextItemWidth(whole - box - ImGui::GetStyle().ItemSpacing.x);
    if (ImGui::SliderScalar("##slider", ImGuiDataType_Double, &*value, &least, &most, "",
                            ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat)) {
        const double step = most >= 10'000 ? 500 : field.is_whole() ? 1 : 0.5;
        set(key, std::round(*value / step) * step + 0.0, true);
    }
    ui::tip(help_of(key));
    ImGui::SameLine();
    text_box(key, box);
    unit(field.unit == "speed" ? "" : field.unit);
}

void FieldEditor::choice(const Key& key) {
    const std::span<const std::string_view> names = key.field().choices;
    int chosen =
        static_cast<int>(std::ranges::find(names, text_of(key.get(document_.level()))) - names.begin());
    const bool few = names.size() <= 4;
    if (few ? ui::segments("##choice", chosen, names, ui::room(), help_of(key))
            : ui::combo("##choice", chosen, names))
        set(key, std::string(names[chosen]));
    if (!few) ui::tip(help_of(key));
}

void FieldEditor::colour(const Key& key) {
    const std::optional<Colour> now = parse_colour(text_of(key.get(document_.level())));
    ImVec4 channels =
        ImGui::ColorConvertU32ToFloat4(paint_of(item_look(document_.level(), options_.item_kind).colour));
    if (ImGui::ColorEdit3("##colour", &channels.x,
                          ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions |
                              ImGuiColorEditFlags_NoDragDrop | ImGuiColorEditFlags_NoTooltip))
        set(key, colour_text(paint_of(ImGui::ColorConvertFloat4ToU32(channels) & 0xffffff, 0)), true);
    ui::tip(help_of(key));
    ImGui::SameLine();
    text_box(key, ui::room());
    if (!now && !ImGui::IsItemActive() && !is_typing(key))
        ui::draw_text(ImGui::GetItemRectMin() + ImGui::GetStyle().FramePadding, "auto", theme::muted);
}

/// Draws an optional key's label as a checkbox. Returns whether the key is set.
bool FieldEditor::switch_for(const Key& key) {
    const float start = ImGui::GetCursorPosX();
    bool on = !text_of(key.get(document_.level())).empty();
    ImGui::PushStyleColor(ImGuiCol_Text, paint_of(theme::muted));
    const bool switched = ImGui::Checkbox(std::string(key.field().label).c_str(), &on);
    ImGui::PopStyleColor();
    ui::tip(help_of(key));
    if (switched) set(key, on ? first_value(key, document_.level()) : Value());
    if (!on || switched) return false;
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + ui::label_width());
    return true;
}

void FieldEditor::row(const Key& key) {
    const Field& field = key.field();
    const ui::Id id(&field);
    if (const std::string_view why = why_irrelevant(document_.level(), key); !why.empty()) {
        ui::label(field.label, help_of(key), theme::faint);
        ui::text(why, theme::faint);
        return ui::tip(help_of(key) + "\nIt has no effect on this level as it is now.");
    }
    if (!field.optional || field.type == FieldType::colour)
        ui::label(field.label, help_of(key));
    else if (!switch_for(key))
        return;

    if (field.is_numeric()) {
        number(key);
    } else if (field.type == FieldType::choice) {
        choice(key);
    } else if (field.type == FieldType::colour) {
        colour(key);
    } else if (field.type == FieldType::toggle) {
        if (bool on = std::get<bool>(key.get(document_.level())); ui::checkbox("##toggle", on, help_of(key)))
            set(key, on);
    } else {
        text_box(key, ui::room() - (field.unit.empty() ? 0 : unit_width()));
        if (!field.unit.empty()) unit(field.unit);
    }
    if (is_typing(key) && typing_->error) ui::formula_error(trimmed(typing_->text), *typing_->error);
}

void FieldEditor::rows(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) row(*find_field(level_fields(), key));
}

}  // namespace snakelab
