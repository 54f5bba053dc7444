#pragma once

#include "editor/widgets/widgets.hpp"
#include "engine/level/completion.hpp"

namespace snakelab {

/// A text field for formulas, which offers completions in a list. One serves all such fields, as only one has
/// the keyboard. ImGui would take Tab or a click as leaving the field, so the shell asks the list first.
class FormulaBox {
public:
    enum class Key : std::uint8_t { up, down, tab, enter };

    /// Returns whether `text` changed.
    bool draw(const char* id, std::string& text, const Level& level, ImGuiInputTextFlags flags = 0,
              const char* hint = "");
    /// Call it after the last field of a pass.
    void end_pass();

    // These return whether the list took the input.
    bool take_key(Key key);
    bool take_click(ImVec2 at);

private:
    void accept();
    void draw_list() const;
    int rows() const;
    ImVec2 list_size() const;
    std::optional<int> row_at(ImVec2 at) const;

    ui::Caret caret_;
    std::vector<Completion> list_;
    int chosen_ = 0;
    int first_shown_ = 0;
    bool chosen_by_key_ = false;
    bool has_keyboard_ = false;  ///< In this pass.
    ImVec2 corner_;
};

}  // namespace snakelab
