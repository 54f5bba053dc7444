#include "editor/panels/controls/field_editor.hpp"

#include <fmt/format.h>

#include <cmath>

#include "editor/panels/controls/formula_readout.hpp"
#include "editor/widgets/widgets.hpp"
#include "engine/base/text.hpp"
#include "engine/level/look.hpp"
#include "engine/level/parameters.hpp"
#include "engine/level/plain_words.hpp"
#include "engine/level/relevance.hpp"
#include "engine/level/snake_look.hpp"
#include "engine/level/tile_kinds.hpp"
#include "engine/level/tile_look.hpp"

namespace snakelab {
namespace {

std::string text_of(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return number_text(*number);
    if (const auto* numbers = std::get_if<std::vector<double>>(&value))
        return fmt::format("{}", fmt::join(*numbers, ", "));
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr ? *text : "";
}

bool is_of_parameter(const Setting& setting) {
    return setting.owner() && setting.owner()->type == Named::Type::parameter;
}

std::string in_plain_words(const Level& level, const Field& field, const std::string& formula) {
    if (field.name == "goal.when") return words_for_goal(level).instruction;
    if (field.name == "goal.lose_when") return "You lose when " + statement_for(level, formula);
    return fmt::format("{} {}", field.label, clause_for(level, formula));
}

/// What an optional setting gets when it is switched on.
Value first_value(const Setting& setting, const Level& level) {
    const Field& field = setting.field();
    if (field.type == FieldType::rect)
        return std::vector<double>{0, 0, level.width() - 1.0, level.height() - 1.0};
    if (field.name == "speed") return "speed + 1";
    if (field.name == "goal.lose_when") return "moves >= 500";
    if (field.name == "goal.when") {
        const auto placed = std::ranges::find_if(
            level.items, [](const ItemKind& item) { return !item.at.empty() && !item.push && !item.fatal; });
        return placed == level.items.end() ? "score >= 10"
                                           : fmt::format("left({}) == 0", name_in_formula(placed->name));
    }
    if (is_of_parameter(setting))
        return field.name == "min" ? setting.usual(level).min : setting.usual(level).max;
    const double step = field.usual.max >= 10'000 ? 1000 : field.usual.max >= 100 ? 10 : 1;
    return std::round(std::lerp(field.usual.min, field.usual.max, 0.2) / step) * step;
}

Colour shown_colour(const Level& level, const Setting& setting) {
    if (const std::optional<int> rival = setting.rival())
        return snake_colour(level, *rival + 1, board_theme_of(level));
    const Named kind = *setting.owner();
    return kind.type == Named::Type::tile ? tile_look(level, kind.position, board_theme_of(level)).colour
                                          : item_look(level, kind.position, board_theme_of(level)).colour;
}

std::string help_of(const Setting& setting) {
    return fmt::format("{}\nKey: {}", setting.field().help, setting.name());
}
std::string step_name(const Setting& setting) { return "Set " + setting.name(); }
float unit_width() { return px(58); }

void unit(std::string_view name) {
    ImGui::SameLine();
    ui::text(name, ui::theme().muted);
}

}  // namespace

void FieldEditor::take(const Setting& setting, const Result<>& result) {
    if (typing_ && typing_->pending && !is_typing(setting)) return;
    if (result) return typing_.reset();
    if (!is_typing(setting)) typing_ = {setting, text_of(setting.get(document_->level()))};
    typing_->error = result.error();
    if (!result.error().setting.empty() && result.error().setting != setting.name())
        typing_->error->cause = result.error().describe();
    typing_->pending = false;
}

void FieldEditor::set(Document& document, const Setting& setting, const Value& value, bool dragging) {
    if (!dragging_) document.commit();
    take(setting, document.preview(step_name(setting), [&](Draft& draft) {
        return change_setting(draft, setting, value, options_.anchor);
    }));
    dragging_ = dragging;
    if (!dragging) document.commit();
}

Result<Value> FieldEditor::value_of(const Typing& typed) {
    const Field& field = typed.setting.field();
    const bool prose = field.type == FieldType::text || field.type == FieldType::paragraph;
    return prose ? checked(field, typed.text) : parse_value(field, typed.text);
}

void FieldEditor::apply(Document& document, const Typing& typed) {
    const Result<Value> value = value_of(typed);
    // The setting is looked up again, in case its item or portal has gone meanwhile.
    if (const Result<Setting> setting = Setting::find(document.level(), typed.setting.name()); !setting)
        take(typed.setting, {});
    else if (value)
        set(document, *setting, *value, false);
    else
        take(*setting, fail(value.error()));
}

void FieldEditor::flush(Document& document) {
    if (typing_ && typing_->pending) apply(document, Typing(*typing_));
}

void FieldEditor::follow_edit() {
    reasons_.clear();
    plain_words_.clear();
    if (typing_ && !typing_->pending) typing_.reset();
}

void FieldEditor::queue(const Setting& setting, const Value& value, bool dragging) {
    actions_.add([=, this](Document& document) { set(document, setting, value, dragging); }, document_);
}

void FieldEditor::end_pass() {
    formula_box.end_pass();
    if (!box_active_ && typing_ && typing_->pending)
        actions_.add([this](Document& document) { flush(document); }, document_);
    box_active_ = false;
    if (dragging_ && !ImGui::IsAnyItemActive())
        actions_.add(
            [this](Document& document) {
                dragging_ = false;
                document.commit();
            },
            document_);
}

void FieldEditor::text_box(const Setting& setting, float width) {
    const Field& field = setting.field();
    std::string text = is_typing(setting) ? typing_->text : text_of(setting.get(document_->level()));
    const std::string shown = text;
    ImGui::SetNextItemWidth(width);
    const bool changed =
        field.type == FieldType::paragraph ? ui::text_area("##text", text, {width, px(72)})
        : field.takes_formula()
            ? formula_box.draw("##text", text, document_->level(), ImGuiInputTextFlags_AutoSelectAll)
            : ui::text_field("##text", text,
                             field.type == FieldType::text ? 0 : ImGuiInputTextFlags_AutoSelectAll);
    const bool active = ImGui::IsItemActive();
    if (ImGui::IsItemActivated()) text_on_entry_ = shown;
    // If another edit changes an active box's value, ImGui reports the text that it still holds as typed.
    if (changed && (is_typing(setting) || text != text_on_entry_)) {
        if (typing_ && typing_->pending && !is_typing(setting))
            actions_.add([this, typed = *typing_](Document& document) { apply(document, typed); }, document_);
        typing_ = {setting, text};
        if (const Result<Value> value = value_of(*typing_); !value) typing_->error = value.error();
    }
    box_active_ = box_active_ || (active && is_typing(setting));
    if (is_typing(setting) && typing_->error)
        stroke_rect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), paint_of(ui::theme().danger), px(4),
                    px(1));
    ui::tip(field.type == FieldType::formula ? help_of(setting) + "\nA number or a formula."
                                             : help_of(setting));
}

Range FieldEditor::slider_range(const Setting& setting) {
    const Level& level = document_->level();
    const Range usual = setting.usual(level);
    if (!is_of_parameter(setting)) return usual;
    const Parameter& parameter = level.parameters[setting.owner()->position];
    Range& span = spans_.try_emplace(setting.name(), usual).first->second;
    span = {parameter.min.value_or(std::min(span.min, usual.min)),
            parameter.max.value_or(std::max(span.max, usual.max))};
    return span;
}

/// Leaves `spare` at the end of the row.
void FieldEditor::number(const Setting& setting, float spare) {
    const Field& field = setting.field();
    const float whole = ui::room() - spare;
    const float box = px(60);
    std::optional<double> value = setting.number(document_->level());
    if (!value || (is_typing(setting) && field.type == FieldType::formula &&
                   ui::measure(typing_->text).x > box - px(16))) {
        // A long formula gets a line of its own.
        if (ui::measure(text_of(setting.get(document_->level()))).x > whole - px(16)) ImGui::NewLine();
        return text_box(setting, ui::room() - spare);
    }
    const Range range = slider_range(setting);
    ImGui::SetNextItemWidth(whole - box - ImGui::GetStyle().ItemSpacing.x);
    const bool slid = ImGui::SliderScalar("##slider", ImGuiDataType_Double, &*value, &range.min, &range.max,
                                          "", ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
    // The value is rounded, so ImGui reports a change for as long as the button is held.
    if (slid && (ImGui::IsItemActivated() || ImGui::GetIO().MouseDelta.x != 0)) {
        const double step = range.max >= 10'000 ? 500 : field.is_whole() ? 1 : 0.5;
        queue(setting,
              is_of_parameter(setting) ? round_in(range, *value) : std::round(*value / step) * step + 0.0,
              true);
    }
    ui::tip(help_of(setting));
    ImGui::SameLine();
    text_box(setting, box);
}

void FieldEditor::condition(const Setting& setting) {
    const Value value = setting.get(document_->level());
    const bool wanted = formula_wanted_ == setting.name();
    if (const auto* flag = std::get_if<bool>(&value);
        flag != nullptr && !wanted && !is_typing(setting) && !setting.field().optional) {
        if (bool on = *flag; ui::checkbox("##toggle", on, help_of(setting))) queue(setting, on);
        ImGui::SameLine();
        if (ui::button("Formula…", "Let it depend on the game, as in got(key) == 0.")) {
            formula_wanted_ = setting.name();
            wants_focus_ = true;
        }
        return;
    }
    const float button =
        setting.field().optional ? 0 : ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    if (ui::measure(text_of(value)).x > ui::room() - button - px(16)) ImGui::NewLine();
    if (wanted && wants_focus_) {
        wants_focus_ = false;
        ImGui::SetKeyboardFocusHere();
    }
    text_box(setting, ui::room() - button);
    if (wanted && ImGui::IsItemDeactivated()) formula_wanted_.clear();
    if (!setting.field().optional) {
        ImGui::SameLine();
        if (ui::icon_button(Icon::cross, "Drop the formula, and go back to a tick box."))
            queue(setting, true);
    }
}

bool FieldEditor::is_refused(const Setting& setting) const { return is_typing(setting) && typing_->error; }

void FieldEditor::refusal(const Setting& setting) const {
    if (is_refused(setting)) ui::formula_error(trimmed(typing_->text), *typing_->error);
}

/// A refusal, or else what a formula means and comes to, and the sliders of its parameters.
void FieldEditor::lines_below(const Setting& setting) {
    if (is_refused(setting)) return refusal(setting);
    const Level& level = document_->level();
    const Value value = setting.get(level);
    const auto* held = std::get_if<std::string>(&value);
    if (!setting.field().takes_formula() || held == nullptr || setting.number(level)) return;
    const bool is_condition = setting.field().type == FieldType::condition;
    if (is_condition) {
        std::string& words = plain_words_[setting.name()];
        if (words.empty()) words = in_plain_words(level, setting.field(), *held);
        ui::paragraph(words);
    }
    const std::optional<int> number = formula_readout(
        is_typing(setting) ? typing_->text : *held, is_condition, session_.rules().level(), session_.game());
    if (number)
        actions_.add(
            [setting, which = *number](Document& document) {
                return document.edit("Make a parameter", [&](Draft& draft) {
                    return make_parameter(draft.level, setting, which);
                });
            },
            document_);
    // Every parameter is listed right under the tick's length.
    if (setting.name() == "speed.tick_ms") return;
    const ui::Id id("parameters");
    for (const int position : parameters_in(level, *held)) parameter(position, [] { ImGui::Dummy({}); });
}

std::string_view FieldEditor::irrelevance(const Setting& setting) {
    const auto [reason, is_new] = reasons_.try_emplace(setting.name());
    if (is_new) reason->second = why_irrelevant(document_->level(), setting);
    return reason->second;
}

void FieldEditor::parameter(int position, const std::function<void()>& beside) {
    const ui::Id id(position);
    const Level& level = document_->level();
    const Setting setting(level, position, *find_field(parameter_fields(), "value"));
    const float start = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    ui::text(ui::fitted(level.parameters[position].name, ui::label_width() - px(2)),
             irrelevance(setting).empty() ? ui::theme().accent : ui::theme().faint);
    ui::tip(help_of(setting));
    ImGui::SameLine(0, 0);
    ImGui::SetCursorPosX(start + ui::label_width());
    const float button = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    if (irrelevance(setting).empty()) {
        number(setting, button);
    } else {
        ui::text("Not used", ui::theme().faint);
        ui::tip("Type its name in a formula, and it becomes a slider.");
        ui::align_right(px(60) + button);
        text_box(setting, px(60));
    }
    ImGui::SameLine();
    beside();
    refusal(setting);
}

void FieldEditor::choice(const Setting& setting) {
    const std::span<const std::string_view> names = setting.field().choices;
    int chosen =
        static_cast<int>(std::ranges::find(names, text_of(setting.get(document_->level()))) - names.begin());
    const bool few = names.size() <= 4;
    if (few ? ui::segments("##choice", chosen, names, ui::room(), help_of(setting))
            : ui::combo("##choice", chosen, names))
        queue(setting, std::string(names[chosen]));
    if (!few) ui::tip(help_of(setting));
}

void FieldEditor::headings(const Setting& setting) {
    const Sides sides = sides_in(text_of(setting.get(document_->level())));
    for (const Heading heading : {Heading::left, Heading::up, Heading::down, Heading::right}) {
        if (heading != Heading::left) ImGui::SameLine(0, px(2));
        if (ui::icon_button(arrow_icon(heading),
                            fmt::format("Heading {}.\n{}", name_of(heading), help_of(setting)),
                            (sides & bit(heading)) != 0))
            queue(setting, sides_text(static_cast<Sides>(sides ^ bit(heading))));
    }
    unit(sides == all_sides ? "any heading" : sides == 0 ? "never" : "only these");
}

void FieldEditor::tile_choice(const Setting& setting) {
    const Level& level = document_->level();
    const std::string letter = text_of(setting.get(level));
    std::vector<std::string_view> names{"Stays as it is"};
    for (int tile = 0; tile < tile_count(level); ++tile)
        names.push_back(name_of(level, static_cast<Tile>(tile)));
    int chosen = letter.empty() ? 0 : 1 + static_cast<int>(level.letters().find(letter));
    if (ui::combo("##tile", chosen, names))
        queue(setting, chosen == 0 ? "" : letter_of(level, static_cast<Tile>(chosen - 1)));
    ui::tip(help_of(setting));
}

void FieldEditor::item_choice(const Setting& setting) {
    const Level& level = document_->level();
    std::vector<std::string_view> names{"Nothing"};
    for (const ItemKind& kind : level.items) names.emplace_back(kind.name);
    const std::vector<int> named = positions_called(level, Named::Type::item, text_of(setting.get(level)));
    int chosen = named.empty() ? 0 : 1 + named[0];
    if (ui::combo("##item", chosen, names)) queue(setting, chosen == 0 ? "" : std::string(names[chosen]));
    ui::tip(help_of(setting));
}

void FieldEditor::colour(const Setting& setting) {
    const std::optional<Colour> now = parse_colour(text_of(setting.get(document_->level())));
    ImVec4 channels = ImGui::ColorConvertU32ToFloat4(paint_of(shown_colour(document_->level(), setting)));
    if (ImGui::ColorEdit3("##colour", &channels.x,
                          ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoOptions |
                              ImGuiColorEditFlags_NoDragDrop | ImGuiColorEditFlags_NoTooltip))
        queue(setting, colour_text(paint_of(ImGui::ColorConvertFloat4ToU32(channels) & 0xffffff, 0)), true);
    ui::tip(help_of(setting));
    ImGui::SameLine();
    text_box(setting, ui::room());
    if (!now && !ImGui::IsItemActive() && !is_typing(setting))
        ui::draw_text(ImGui::GetItemRectMin() + ImGui::GetStyle().FramePadding, "auto", ui::theme().muted);
}

/// Draws an optional setting's label as a checkbox. Returns whether the setting is set.
bool FieldEditor::switch_for(const Setting& setting) {
    const float start = ImGui::GetCursorPosX();
    bool on = !text_of(setting.get(document_->level())).empty();
    ImGui::PushStyleColor(ImGuiCol_Text, paint_of(ui::theme().muted));
    const bool switched = ImGui::Checkbox(std::string(setting.field().label).c_str(), &on);
    ImGui::PopStyleColor();
    ui::tip(help_of(setting));
    if (switched) queue(setting, on ? first_value(setting, document_->level()) : Value());
    if (!on || switched) return false;
    ImGui::SameLine();
    ImGui::SetCursorPosX(start + ui::label_width());
    return true;
}

void FieldEditor::row(const Setting& setting) {
    const Field& field = setting.field();
    const ui::Id id(&field);
    if (const std::string_view why = irrelevance(setting); !why.empty()) {
        ui::label(field.label, help_of(setting), ui::theme().faint);
        ui::text(why, ui::theme().faint);
        return ui::tip(help_of(setting) + "\nIt has no effect on this level as it is now.");
    }
    const bool names_tile = field.name == "becomes";
    const bool names_item = field.name == "remains";
    if (!field.optional || field.type == FieldType::colour || names_tile || names_item)
        ui::label(field.label, help_of(setting));
    else if (!switch_for(setting))
        return;

    if (field.is_numeric() && !is_of_parameter(setting)) {
        number(setting, unit_width());
        unit(field.unit == "speed" ? "" : field.unit);
    } else if (field.type == FieldType::condition) {
        condition(setting);
    } else if (field.type == FieldType::choice) {
        choice(setting);
    } else if (field.type == FieldType::headings) {
        headings(setting);
    } else if (names_tile) {
        tile_choice(setting);
    } else if (names_item) {
        item_choice(setting);
    } else if (field.type == FieldType::colour) {
        colour(setting);
    } else if (field.type == FieldType::toggle) {
        if (bool on = std::get<bool>(setting.get(document_->level()));
            ui::checkbox("##toggle", on, help_of(setting)))
            queue(setting, on);
    } else {
        text_box(setting, ui::room() - (field.unit.empty() ? 0 : unit_width()));
        if (!field.unit.empty()) unit(field.unit);
    }
    lines_below(setting);
}

void FieldEditor::rows(std::initializer_list<std::string_view> settings) {
    for (const std::string_view setting : settings) row(*find_field(level_fields(), setting));
}

}  // namespace snakelab
