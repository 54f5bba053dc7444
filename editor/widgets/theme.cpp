#include "editor/widgets/theme.hpp"

#include <initializer_list>

namespace snakelab {

ImGuiStyle themed_style(const Theme& theme, float scale) {
    ImGuiStyle style;
    style.WindowPadding = {12, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 6};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {4, 2};
    style.WindowRounding = style.PopupRounding = style.ChildRounding = 6;
    style.FrameRounding = style.GrabRounding = 4;
    style.ScrollbarSize = 10;
    style.GrabMinSize = 10;
    style.WindowBorderSize = 0;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);

    const auto set = [&](std::initializer_list<ImGuiCol> parts, Colour colour, float opacity = 1) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(paint_of(colour, opacity));
    };
    set({ImGuiCol_Text}, theme.text);
    set({ImGuiCol_TextDisabled}, theme.muted);
    set({ImGuiCol_WindowBg}, theme.panel);
    set({ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TableHeaderBg}, theme.raised);
    set({ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_MenuBarBg}, theme.panel, 0);
    set({ImGuiCol_Border, ImGuiCol_Separator}, theme.line);
    set({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header}, theme.control);
    set({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
         ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab},
        theme.hover);
    set({ImGuiCol_ButtonActive, ImGuiCol_TextSelectedBg, ImGuiCol_PlotHistogram}, theme.accent_fill);
    set({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_DragDropTarget},
        theme.accent);
    set({ImGuiCol_ModalWindowDimBg}, theme.shade, 0.6F);
    return style;
}

}  // namespace snakelab
