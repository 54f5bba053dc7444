#include "editor/panels/controls/formula_box.hpp"

#include <algorithm>

namespace snakelab {
namespace {

constexpr int most_completions_shown = 8;

float completion_height() { return px(22); }

}  // namespace

bool FormulaBox::draw(const char* id, std::string& text, const Level& level, ImGuiInputTextFlags flags,
                      const char* hint) {
    const std::size_t caret_before = caret_.at;
    const bool changed = ui::text_field(id, text, caret_, flags, hint);
    if (!ImGui::IsItemActive()) return changed;
    has_keyboard_ = true;
    if (changed) {
        list_ = completions_at(level, text, std::min(caret_.at, text.size()));
        chosen_ = first_shown_ = 0;
        chosen_by_key_ = false;
    } else if (caret_.at != caret_before || ImGui::IsItemActivated()) {
        list_.clear();
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float below = ImGui::GetItemRectMax().y + px(2);
    corner_ = {std::max(std::min(ImGui::GetItemRectMin().x, screen.x - list_size().x - px(8)), 0.0F),
               below + list_size().y <= screen.y ? below : ImGui::GetItemRectMin().y - px(2) - list_size().y};
    return changed;
}

void FormulaBox::end_pass() {
    if (!has_keyboard_) {
        list_.clear();
        caret_ = {};
    }
    has_keyboard_ = false;
    if (!list_.empty()) draw_list();
}

int FormulaBox::rows() const { return std::min(static_cast<int>(list_.size()), most_completions_shown); }

/// With a line of help below the rows.
ImVec2 FormulaBox::list_size() const {
    return {px(420), static_cast<float>(rows() + 1) * completion_height()};
}

std::optional<int> FormulaBox::row_at(ImVec2 at) const {
    const ImVec2 inside = at - corner_;
    if (inside.x < 0 || inside.x >= list_size().x || inside.y < 0 ||
        inside.y >= static_cast<float>(rows()) * completion_height())
        return std::nullopt;
    return first_shown_ + static_cast<int>(inside.y / completion_height());
}

void FormulaBox::draw_list() const {
    const ImVec2 size = list_size();
    ImGui::SetNextWindowPos(corner_);
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2());
    // As a tooltip it is above every popup, and never takes the keyboard.
    ImGui::BeginTooltip();
    const ImVec2 line{size.x, completion_height()};
    for (int row = 0; row < rows(); ++row) {
        const int which = first_shown_ + row;
        const ImVec2 at = corner_ + ImVec2(0, static_cast<float>(row) * line.y);
        if (which == chosen_ || which == row_at(ImGui::GetMousePos()))
            ui::canvas().AddRectFilled(
                at, at + line, paint_of(which == chosen_ ? ui::theme().accent_fill : ui::theme().hover));
        const std::string label = ui::fitted(list_[which].label, size.x * 0.6F);
        const float indent = std::max(ui::measure(label).x + px(20), px(96));
        ui::draw_text(at + px(8, 3), label, ui::theme().text);
        ui::draw_text(at + ImVec2(indent, px(3)), ui::fitted(list_[which].meaning, size.x - indent - px(6)),
                      which == chosen_ ? ui::theme().text : ui::theme().muted);
    }
    const auto hidden = std::ssize(list_) - rows();
    ui::draw_text(corner_ + size - px(8, 3),
                  fmt::format("{}Tab or a click takes one",
                              hidden > 0 ? fmt::format("{} more with Up and Down. ", hidden) : ""),
                  ui::theme().faint, {1, 1});
    ImGui::EndTooltip();
    ImGui::PopStyleVar();
}

void FormulaBox::accept() {
    caret_ = {list_[chosen_].cursor, list_[chosen_].formula};
    list_.clear();
}

bool FormulaBox::take_key(Key key) {
    // Enter still applies what is typed, unless a row was chosen with the arrows.
    if (list_.empty() || (key == Key::enter && !chosen_by_key_)) return false;
    if (key == Key::tab || key == Key::enter) {
        accept();
        return true;
    }
    const int count = static_cast<int>(list_.size());
    chosen_ = (chosen_ + (key == Key::down ? 1 : count - 1)) % count;
    first_shown_ = std::clamp(first_shown_, chosen_ - rows() + 1, chosen_);
    chosen_by_key_ = true;
    return true;
}

bool FormulaBox::take_click(ImVec2 at) {
    const std::optional<int> row = row_at(at);
    if (!row) return false;
    chosen_ = *row;
    accept();
    return true;
}

}  // namespace snakelab
