#include "editor/panels/controls/search_rows.hpp"

#include "editor/widgets/widgets.hpp"

namespace snakelab {

void target_slider(ReadOnly<double> target, const BotChoice& bot, Actions& actions) {
    int percent = static_cast<int>(std::lround(100 * *target));
    const std::string help =
        fmt::format("How often {} should win. Advice, layouts and auto-tune share it.", name_of(bot));
    const std::string format = fmt::format("{} wins %d%%", bot.file.empty() ? name_of(bot) : "the player");
    if (ui::slider("Target", percent, 1, 99, format.c_str(), help)) actions.set(target, percent / 100.0);
}

bool progress_row(double share) {
    ui::progress(share, ui::room() - px(86));
    ImGui::SameLine();
    return ui::button("Cancel", "Stops, and leaves the level as it is.", px(80));
}

void keep_results_in_view(const void* search, bool busy) {
    bool& was_busy = *ImGui::GetStateStorage()->GetBoolRef(ImGui::GetID(search));
    const bool cut_off = ImGui::GetCursorScreenPos().y > ImGui::GetWindowPos().y + ImGui::GetWindowHeight();
    if ((was_busy || busy) && cut_off) ImGui::SetScrollHereY(1);
    was_busy = busy;
}

}  // namespace snakelab
