#include "editor/panels/imgui_compat.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <cmath>
#include <filesystem>
#include <stdexcept>

#include "editor/panels/theme.hpp"

#define SNAKELAB_KEY_EVENTS (IMGUI_VERSION_NUM >= 18823)
#define SNAKELAB_TEXT_AFTER_LEAVING (IMGUI_VERSION_NUM >= 18950)
#define SNAKELAB_CHILD_FLAGS (IMGUI_VERSION_NUM >= 19000)
#define SNAKELAB_PLATFORM_CLIPBOARD (IMGUI_VERSION_NUM >= 19110)
#define SNAKELAB_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)
#define SNAKELAB_THICKNESS_FIRST (IMGUI_VERSION_NUM >= 19280)

namespace snakelab {
namespace {

/// The keys that text fields use.
constexpr std::array<std::pair<int, ImGuiKey>, 20> editing_keys{{{GLFW_KEY_TAB, ImGuiKey_Tab},
                                                                 {GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
                                                                 {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
                                                                 {GLFW_KEY_UP, ImGuiKey_UpArrow},
                                                                 {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
                                                                 {GLFW_KEY_PAGE_UP, ImGuiKey_PageUp},
                                                                 {GLFW_KEY_PAGE_DOWN, ImGuiKey_PageDown},
                                                                 {GLFW_KEY_HOME, ImGuiKey_Home},
                                                                 {GLFW_KEY_END, ImGuiKey_End},
                                                                 {GLFW_KEY_INSERT, ImGuiKey_Insert},
                                                                 {GLFW_KEY_DELETE, ImGuiKey_Delete},
                                                                 {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
                                                                 {GLFW_KEY_ENTER, ImGuiKey_Enter},
                                                                 {GLFW_KEY_ESCAPE, ImGuiKey_Escape},
                                                                 {GLFW_KEY_A, ImGuiKey_A},
                                                                 {GLFW_KEY_C, ImGuiKey_C},
                                                                 {GLFW_KEY_V, ImGuiKey_V},
                                                                 {GLFW_KEY_X, ImGuiKey_X},
                                                                 {GLFW_KEY_Y, ImGuiKey_Y},
                                                                 {GLFW_KEY_Z, ImGuiKey_Z}}};

constexpr std::string_view usual_symbols = "×·•…–‹›−";
/// The fallback font starts here. It is large, so an ImGui that bakes its glyphs loads it only when needed.
[[maybe_unused]] constexpr ImWchar first_cjk = 0x2e80;

}  // namespace

Gui::Gui() {
    for (const char* font : {SNAKELAB_FONT, SNAKELAB_STRONG_FONT, SNAKELAB_CJK_FONT})
        if (!std::filesystem::exists(font))
            throw std::runtime_error(std::string("a font is missing: ") + font);
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = this;
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    const auto get = [](auto*) {
        const char* text = glfwGetClipboardString(nullptr);
        return text != nullptr ? text : "";
    };
    const auto set = [](auto*, const char* text) { glfwSetClipboardString(nullptr, text); };
#if SNAKELAB_PLATFORM_CLIPBOARD
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = get;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = set;
#else
    io.GetClipboardTextFn = get;
    io.SetClipboardTextFn = set;
#endif
#if SNAKELAB_KEY_EVENTS
    io.ConfigInputTrickleEventQueue = false;  // The input queue has done that already.
#else
    for (const auto& [key, name] : editing_keys) io.KeyMap[name] = key;
#endif
    ImGui_ImplOpenGL3_Init("#version 330 core");
    need_glyphs(usual_symbols);
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

#if SNAKELAB_KEY_EVENTS
void Gui::feed_key(int key, bool down) {
    for (const auto& [code, name] : editing_keys)
        if (code == key) ImGui::GetIO().AddKeyEvent(name, down);
}
void Gui::feed_modifiers(int modifiers) {
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, (modifiers & GLFW_MOD_CONTROL) != 0);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, (modifiers & GLFW_MOD_SHIFT) != 0);
}
void Gui::feed_button(int button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); }
void Gui::feed_pointer(ImVec2 position) { ImGui::GetIO().AddMousePosEvent(position.x, position.y); }
void Gui::feed_wheel(float steps) { ImGui::GetIO().AddMouseWheelEvent(0, steps); }
#else
void Gui::feed_key(int key, bool down) { ImGui::GetIO().KeysDown[key] = down; }
void Gui::feed_modifiers(int modifiers) {
    ImGui::GetIO().KeyCtrl = (modifiers & GLFW_MOD_CONTROL) != 0;
    ImGui::GetIO().KeyShift = (modifiers & GLFW_MOD_SHIFT) != 0;
}
void Gui::feed_button(int button, bool down) { ImGui::GetIO().MouseDown[button] = down; }
void Gui::feed_pointer(ImVec2 position) { ImGui::GetIO().MousePos = position; }
void Gui::feed_wheel(float steps) { ImGui::GetIO().MouseWheel += steps; }
#endif

bool Gui::typing() {
    return ImGui::GetActiveID() != 0 && ImGui::GetActiveID() == ImGui::GetCurrentContext()->InputTextState.ID;
}

void Gui::stop_typing() {
    if (!typing()) return;
    ImGui::ClearActiveID();
#if SNAKELAB_TEXT_AFTER_LEAVING
    // Or the field would hand in its text once more, over whatever the next command has done.
    ImGui::GetCurrentContext()->InputTextDeactivatedState.ID = 0;
#endif
}

bool Gui::points_at_typed_field() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    return context.HoveredId == context.ActiveId ||
           (context.HoveredWindow != nullptr && context.HoveredWindow->ChildId == context.ActiveId);
}

bool Gui::shows_popup() { return !ImGui::GetCurrentContext()->OpenPopupStack.empty(); }

void Gui::close_popups() {
    if (shows_popup()) ImGui::ClosePopupToLevel(0, true);
}

float Gui::size_of(Font font) const { return std::round((font == Font::large ? 27 : 16) * scale_); }

void Gui::need_glyphs(std::string_view text) {
    const char* const end = std::to_address(text.end());
    for (const char* at = std::to_address(text.begin()); at < end;) {
        unsigned character = static_cast<unsigned char>(*at);
        at += character < 0x80 ? 1 : std::max(ImTextCharFromUtf8(&character, at, end), 1);
        if (character >= 0x80 && character <= 0xffff &&
            glyphs_.insert(static_cast<ImWchar>(character)).second)
            stale_fonts_ = true;
    }
}

void Gui::load_fonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
#if SNAKELAB_DYNAMIC_FONTS
    if (fonts_[0] != nullptr) return;
    const bool cjk = true;
#else
    const bool cjk = *glyphs_.rbegin() >= first_cjk;
    const bool again = fonts_[0] != nullptr;
    atlas.Clear();
#endif
    ImFontGlyphRangesBuilder builder;
    for (ImWchar character = ' '; character <= '~'; ++character) builder.AddChar(character);
    for (const ImWchar character : glyphs_) builder.AddChar(character);
    ranges_.clear();
    builder.BuildRanges(&ranges_);
    for (const Font font : {Font::regular, Font::strong, Font::large}) {
        ImFontConfig config;
        config.OversampleH = font == Font::large ? 1 : 2;
        fonts_[static_cast<int>(font)] =
            atlas.AddFontFromFileTTF(font == Font::regular ? SNAKELAB_FONT : SNAKELAB_STRONG_FONT,
                                     size_of(font), &config, ranges_.Data);
        config.MergeMode = true;
        if (cjk) atlas.AddFontFromFileTTF(SNAKELAB_CJK_FONT, size_of(font), &config, ranges_.Data);
    }
#if !SNAKELAB_DYNAMIC_FONTS
    if (!again) return;
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
}

void Gui::push_font(Font font) const {
#if SNAKELAB_DYNAMIC_FONTS
    ImGui::PushFont(this->font(font), size_of(font));
#else
    ImGui::PushFont(this->font(font));
#endif
}

void Gui::begin_frame(ImVec2 size, float scale, float seconds) {
    if (scale != scale_) {
        scale_ = scale;
        ImGui::GetStyle() = themed_style(scale);
        stale_fonts_ = true;
    }
    if (stale_fonts_) load_fonts();
    stale_fonts_ = false;
    ImGui::GetIO().DisplaySize = size;
    ImGui::GetIO().DeltaTime = seconds;
#if SNAKELAB_DYNAMIC_FONTS
    ImGui::GetStyle().FontSizeBase = size_of(Font::regular);
#endif
    ImGui_ImplOpenGL3_NewFrame();
    ImGui::NewFrame();
}

void Gui::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void stroke_path(std::span<const ImVec2> points, ImU32 colour, float thickness, bool closed) {
    const ImDrawFlags flags = closed ? ImDrawFlags_Closed : ImDrawFlags_None;
#if SNAKELAB_THICKNESS_FIRST
    ImGui::GetWindowDrawList()->AddPolyline(points.data(), static_cast<int>(points.size()), colour, thickness,
                                            flags);
#else
    ImGui::GetWindowDrawList()->AddPolyline(points.data(), static_cast<int>(points.size()), colour, flags,
                                            thickness);
#endif
}

void stroke_rect(ImVec2 min, ImVec2 max, ImU32 colour, float rounding, float thickness) {
#if SNAKELAB_THICKNESS_FIRST
    ImGui::GetWindowDrawList()->AddRect(min, max, colour, rounding, thickness);
#else
    ImGui::GetWindowDrawList()->AddRect(min, max, colour, rounding, ImDrawFlags_None, thickness);
#endif
}

void draw_image(unsigned texture, ImVec2 min, ImVec2 max, ImU32 tint) {
    // An ImTextureID is a pointer in some versions and an integer in others.
    const auto id = (ImTextureID)(std::intptr_t{texture});  // NOLINT(performance-no-int-to-ptr)
    ImGui::GetWindowDrawList()->AddImage(id, min, max, {0, 0}, {1, 1}, tint);
}

bool begin_child(const char* id, ImVec2 size, bool padded, ImGuiWindowFlags flags) {
#if SNAKELAB_CHILD_FLAGS
    return ImGui::BeginChild(id, size, padded ? ImGuiChildFlags_AlwaysUseWindowPadding : 0, flags);
#else
    return ImGui::BeginChild(id, size, false, flags | (padded ? ImGuiWindowFlags_AlwaysUseWindowPadding : 0));
#endif
}

}  // namespace snakelab
