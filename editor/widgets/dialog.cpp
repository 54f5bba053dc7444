#include "editor/widgets/dialog.hpp"

namespace snakelab {

bool begin_dialog(const char* id, std::string_view title, ImVec2 size) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    if (!ImGui::IsPopupOpen(id)) ImGui::OpenPopup(id);
    ImGui::SetNextWindowPos(screen * 0.5F, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(size.x, screen.x - px(24)), std::min(size.y, screen.y - px(24))});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(20, 16));
    const bool open =
        ImGui::BeginPopupModal(id, nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) return false;
    ui::text(title, ui::theme().text, Font::strong);
    ImGui::Spacing();
    return true;
}

}  // namespace snakelab
