#include "editor/panels/dialogs.hpp"

#include "editor/widgets/dialog.hpp"

namespace snakelab {

void question_dialog(ReadOnly<Prompts> prompts, Commands& commands) {
    if (prompts->questions.empty()) return;
    const Question& question = prompts->questions.front();
    if (!begin_dialog("question", question.title, px(500, 0))) return;
    ui::paragraph(question.text, ui::theme().text);
    ImGui::Dummy(px(1, 6));
    const auto width_of = [](const Question::Choice& choice) {
        return std::max(ui::measure(choice.label).x + px(24), px(96));
    };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const Question::Choice& choice : question.choices)
        total += width_of(choice) + ImGui::GetStyle().ItemSpacing.x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ui::room() - total, 0.0F));
    for (std::size_t i = 0; const Question::Choice& choice : question.choices) {
        if (i > 0) ImGui::SameLine();
        if (ui::button(choice.label.c_str(),
                       i == 0                             ? commands.keys(Command::first_answer)
                       : i + 1 == question.choices.size() ? commands.keys(Command::last_answer)
                                                          : "",
                       width_of(choice), i == 0))
            commands.actions.add([i](Prompts& held) { held.answer(i); }, prompts);
        ++i;
    }
    ImGui::EndPopup();
}

void shortcuts_dialog(Commands& commands) {
    if (!begin_dialog("shortcuts", "Keys and mouse", px(940, 660))) return;
    std::vector<std::pair<std::string, std::string>> rows{{"Steer", "Arrows, keypad or " + ui::keys("WASD")},
                                                          {"Draw", "Left button"},
                                                          {"Erase", "Right button"},
                                                          {"Pan", "Middle button"},
                                                          {"Zoom at the pointer", "Wheel"}};
    for (const CommandRow& command : commands.all())
        if (!command.keys.empty() && command.works_in(KeyContext::editor))
            rows.emplace_back(command.label, ui::keys(command.keys));
    begin_child("rows", {0, -ImGui::GetFrameHeightWithSpacing()}, false);
    const int columns = std::max(1, static_cast<int>(ui::room() / px(290)));
    const std::size_t height = (rows.size() + columns - 1) / columns;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 cell{ui::room() / columns, px(20)};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto [column, row] = std::div(static_cast<int>(i), static_cast<int>(height));
        const ImVec2 at = corner + ImVec2(cell.x * column, cell.y * row);
        ui::draw_text(at, rows[i].first, ui::theme().text);
        ui::draw_text({at.x + cell.x - px(20), at.y}, rows[i].second, ui::theme().accent, {1, 0});
    }
    ImGui::Dummy({1, cell.y * static_cast<float>(height)});
    ImGui::EndChild();
    if (ui::button("Close", commands.keys(Command::close_shortcuts), px(96), true))
        commands.choose(Command::close_shortcuts);
    ImGui::EndPopup();
}

}  // namespace snakelab
