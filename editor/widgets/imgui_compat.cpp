#include "editor/widgets/imgui_compat.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#include "editor/widgets/system_clipboard.hpp"

#define SNAKELAB_KEY_EVENTS (IMGUI_VERSION_NUM >= 18823)
#define SNAKELAB_TEXT_AFTER_LEAVING (IMGUI_VERSION_NUM >= 18950)
#define SNAKELAB_CHILD_FLAGS (IMGUI_VERSION_NUM >= 19000)
#define SNAKELAB_PLATFORM_CLIPBOARD (IMGUI_VERSION_NUM >= 19110)
#define SNAKELAB_DYNAMIC_FONTS (IMGUI_VERSION_NUM >= 19200)
#define SNAKELAB_THICKNESS_FIRST (IMGUI_VERSION_NUM >= 19280)
#define SNAKELAB_TICKED_BOX_COLOUR (IMGUI_VERSION_NUM >= 19280)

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
constexpr std::size_t most_labels_kept = 4096;

Weight weight_of(Font font) { return font == Font::regular ? Weight::regular : Weight::strong; }

/// Parts that got a colour of their own in a later ImGui keep the one that they had.
ImGuiStyle style_for(const Theme& theme, float scale) {
    ImGuiStyle style = themed_style(theme, scale);
#if SNAKELAB_DYNAMIC_FONTS
    style.Colors[ImGuiCol_InputTextCursor] = style.Colors[ImGuiCol_Text];
#endif
#if SNAKELAB_TICKED_BOX_COLOUR
    style.Colors[ImGuiCol_CheckboxSelectedBg] = style.Colors[ImGuiCol_FrameBg];
#endif
    return style;
}

#if SNAKELAB_DYNAMIC_FONTS
bool load_stand_in(ImFontAtlas* atlas, ImFontConfig* source, ImFontBaked* baked, void*, ImWchar code,
                   ImFontGlyph* glyph, float* advance_only) {
    const std::optional<GlyphImage> image = Gui::current().draw_stand_in(code, baked->Size);
    if (!image) return false;
    if (advance_only != nullptr) {
        *advance_only = image->advance;
        return true;
    }
    glyph->Codepoint = code;
    glyph->AdvanceX = image->advance;
    if (image->texels.empty()) return true;
    glyph->PackId = ImFontAtlasPackAddRect(atlas, image->columns, image->rows);
    if (glyph->PackId == ImFontAtlasRectId_Invalid) return false;
    glyph->X0 = image->left;
    glyph->X1 = image->right();
    glyph->Y0 = std::round(baked->Ascent) + image->top;
    glyph->Y1 = std::round(baked->Ascent) + image->bottom();
    glyph->Visible = true;
    glyph->Colored = image->coloured;
    ImFontAtlasBakedSetFontGlyphBitmap(atlas, baked, source, glyph,
                                       ImFontAtlasPackGetRect(atlas, glyph->PackId), image->texels[0].data(),
                                       ImTextureFormat_RGBA32, 4 * image->columns);
    return true;
}

const ImFontLoader& stand_in_loader() {
    static const ImFontLoader loader = [] {
        ImFontLoader made;
        made.Name = "stand-ins";
        made.FontSrcContainsGlyph = [](ImFontAtlas*, ImFontConfig*, ImWchar code) {
            return code >= StandIns::first && code <= StandIns::last;
        };
        made.FontBakedLoadGlyph = load_stand_in;
        return made;
    }();
    return loader;
}
#endif

}  // namespace

Gui::Gui(const Theme& theme) : theme_(theme) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = this;
    io.IniFilename = nullptr;
    io.ConfigInputTextCursorBlink = false;
    const auto get = [](auto*) {
        Gui& gui = current();
        gui.pasted_ = gui.to_field(system_clipboard()).value_or("");
        return gui.pasted_.c_str();
    };
    const auto set = [](auto*, const char* text) { set_system_clipboard(current().from_field(text)); };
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
    need_glyphs(usual_symbols, Font::regular);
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

void Gui::feed_character(char32_t character) {
    ImGui::GetIO().AddInputCharactersUTF8(to_field(utf8_of(character)).value_or("").c_str());
}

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

void Gui::need_glyphs(std::string_view encoded, Font font) {
    while (!encoded.empty()) {
        const char32_t code = take_character(encoded);
        if (code < 0x80) continue;
        auto& known = code < StandIns::first ? glyphs_ : stand_ins_shown_[static_cast<int>(font)];
        const bool is_new = known.insert(static_cast<ImWchar>(code)).second;
        stale_fonts_ = stale_fonts_ || is_new;
    }
}

std::string_view Gui::label(std::string_view text, Font font, float wrap) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte > 0 && byte < 0x80; })) return text;
    if (is_plain(text)) {
        need_glyphs(text, font);
        return text;
    }
    const auto [entry, is_new] = labels_.try_emplace({std::string(text), font, wrap});
    if (is_new) {
        entry->second = stand_ins_.shape(text, weight_of(font), wrap / faces_.em_of(size_of(font)));
        need_glyphs(entry->second, font);
    }
    return entry->second;
}

std::optional<std::string> Gui::to_field(std::string_view text) {
    std::optional<std::string> encoded = stand_ins_.encode(text);
    if (encoded) need_glyphs(*encoded, Font::regular);
    return encoded;
}

std::optional<GlyphImage> Gui::draw_stand_in(char32_t code, float font_size) const {
    const Glyph* glyph = stand_ins_.glyph_of(code);
    if (glyph == nullptr) return std::nullopt;
    return FontFaces::draw(*glyph, faces_.em_of(font_size));
}

#if SNAKELAB_DYNAMIC_FONTS
void Gui::load_fonts() {
    if (fonts_[0] != nullptr) return;
    static constexpr std::array<ImWchar, 3> stand_in_range{StandIns::first, StandIns::last, 0};
    for (const Font font : {Font::regular, Font::strong, Font::large}) {
        ImFontConfig own;
        own.OversampleH = font == Font::large ? 1 : 2;
        own.GlyphExcludeRanges = stand_in_range.data();
        fonts_[static_cast<int>(font)] = ImGui::GetIO().Fonts->AddFontFromFileTTF(
            FontFaces::own_file(weight_of(font)), size_of(font), &own);
        ImFontConfig others;
        others.MergeMode = true;
        others.FontLoader = &stand_in_loader();
        ImGui::GetIO().Fonts->AddFont(&others);
    }
}
#else
void Gui::load_fonts() {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    const bool again = fonts_[0] != nullptr;
    atlas.Clear();
    ImFontGlyphRangesBuilder builder;
    for (ImWchar character = ' '; character <= '~'; ++character) builder.AddChar(character);
    for (const ImWchar character : glyphs_) builder.AddChar(character);
    ranges_.clear();
    builder.BuildRanges(&ranges_);
    for (const Font font : {Font::regular, Font::strong, Font::large}) {
        ImFontConfig config;
        config.OversampleH = font == Font::large ? 1 : 2;
        fonts_[static_cast<int>(font)] = atlas.AddFontFromFileTTF(FontFaces::own_file(weight_of(font)),
                                                                  size_of(font), &config, ranges_.Data);
    }
    bake_stand_ins();
    if (!again) return;
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
}

void Gui::bake_stand_ins() {
    struct Placed {
        ImFont* font;
        ImWchar code;
        GlyphImage image;
        int rect;
    };
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    std::vector<Placed> all;
    double area = 0;
    for (const Font font : {Font::regular, Font::strong, Font::large}) {
        for (const ImWchar code : stand_ins_shown_[static_cast<int>(font)]) {
            GlyphImage image = draw_stand_in(code, size_of(font)).value_or(GlyphImage{});
            // This ImGui packs such rectangles edge to edge, so each brings its own margin.
            const int rect = atlas.AddCustomRectRegular(image.columns + 2, image.rows + 2);
            area += (image.columns + 2) * (image.rows + 2);
            all.push_back({this->font(font), code, std::move(image), rect});
        }
    }
    const auto side = static_cast<unsigned>(std::sqrt(area));
    atlas.TexDesiredWidth = side > 512 ? static_cast<int>(std::bit_ceil(side)) : 0;
    unsigned char* texels = nullptr;
    int width = 0;
    int height = 0;
    atlas.GetTexDataAsRGBA32(&texels, &width, &height);
    for (const auto& [font, code, image, rect] : all) {
        const int x = atlas.GetCustomRectByIndex(rect)->X + 1;
        const int y = atlas.GetCustomRectByIndex(rect)->Y + 1;
        for (int row = 0; row < image.rows; ++row)
            std::memcpy(texels + 4 * ((y + row) * width + x), &image.texels[row * image.columns],
                        4 * image.columns);
        const float baseline = std::round(font->Ascent);
        const ImVec2 texel = atlas.TexUvScale;
        font->AddGlyph(nullptr, code, image.left, baseline + image.top, image.right(),
                       baseline + image.bottom(), texel.x * x, texel.y * y, texel.x * (x + image.columns),
                       texel.y * (y + image.rows), image.advance);
        font->Glyphs.back().Colored = image.coloured;
    }
    for (ImFont* font : fonts_) font->BuildLookupTable();
}
#endif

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
        ImGui::GetStyle() = style_for(theme_, scale);
        stale_fonts_ = true;
        labels_.clear();
    }
    if (labels_.size() > most_labels_kept) labels_.clear();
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

float wrap_width() {
    const ImGuiWindowTempData& layout = ImGui::GetCurrentWindow()->DC;
    return ImGui::CalcWrapWidthForPos(layout.CursorPos, layout.TextWrapPos);
}

bool is_active(const char* id) { return ImGui::GetActiveID() == ImGui::GetID(id); }

std::pair<ImDrawList*, ImVec2> last_text_area() {
    const ImGuiWindow& area = *ImGui::GetCurrentWindow()->DC.ChildWindows.back();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    return {area.DrawList, {area.Pos.x + padding.x, area.Pos.y + padding.y - area.Scroll.y}};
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
