#include "editor/panels/file_browser.hpp"

#include "editor/files/folders.hpp"
#include "editor/tools/tool_table.hpp"
#include "editor/widgets/dialog.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/convert.hpp"

namespace snakelab {

using Kind = FileRequest::Kind;

void FileBrowser::enter(const FileRequest& request, const Path& folder) {
    const auto entries = list_folder(folder, request.extensions);
    error_ = entries ? "" : entries.error().describe();
    if (!entries) return;
    std::error_code error;
    folder_ = weakly_canonical(folder, error);
    entries_ = *entries;
    showing_recent_ = false;
    if (request.kind != Kind::save) typed_.clear();
}

void FileBrowser::places(const FileRequest& request, std::span<const std::string> recent) {
    if (ui::icon_button(Icon::up, "The folder above.")) enter(request, folder_.parent_path());
    ImGui::SameLine();
    if (ui::button("Home", "Your home folder.")) enter(request, home_folder());
    if (request.kind != Kind::save && request.extensions[0] == level_extension) {
        ImGui::SameLine();
        if (ui::button("Shipped", "The levels that come with Snakelab.")) enter(request, shipped_);
    }
    if (request.kind == Kind::open && request.extensions[0] == level_extension) {
        ImGui::SameLine();
        if (ui::button("Recent", "The levels that you opened or saved last.", 0, showing_recent_)) {
            showing_recent_ = true;
            entries_.clear();
            for (const std::string& path : recent) entries_.push_back({path});
        }
    }
    ImGui::SameLine(0, px(12));
    // The end of a long path says more than its start.
    std::string_view shown = folder_.native();
    while (ui::measure(shown).x > ui::room() - px(16) && shown.find('/', 1) != std::string_view::npos)
        shown.remove_prefix(shown.find('/', 1));
    ui::text(showing_recent_
                 ? ""
                 : ui::fitted(std::string(shown == folder_.native() ? "" : "…").append(shown), ui::room()),
             ui::theme().muted);
}

std::optional<Path> FileBrowser::tiles(const FileRequest& request, Thumbnails& thumbnails) {
    std::optional<Path> chosen;
    std::optional<Path> entered;
    if (entries_.empty())
        ui::paragraph(showing_recent_ ? "No recent files yet." : "Nothing of this kind here.");
    const int columns = std::max(1, static_cast<int>(ui::room() / px(130)));
    const ImVec2 tile{std::floor(ui::room() / columns) - ImGui::GetStyle().ItemSpacing.x, px(112)};
    const int count = static_cast<int>(entries_.size());
    ImGuiListClipper clipper;
    for (clipper.Begin((count + columns - 1) / columns); clipper.Step();) {
        for (int i = clipper.DisplayStart * columns; i < std::min(clipper.DisplayEnd * columns, count); ++i) {
            const FolderEntry& entry = entries_[i];
            const ui::Id id(i);
            if (i % columns != 0) ImGui::SameLine();
            const ImVec2 corner = ImGui::GetCursorScreenPos();
            const std::string name = entry.path.filename().string();
            const std::string text = showing_recent_ ? entry.path.string() : name;
            if (ImGui::Selectable(
                    "##tile", typed_ == text,
                    ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_DontClosePopups, tile)) {
                const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
                if (!entry.is_folder || request.kind != Kind::save) typed_ = text;
                if (twice && entry.is_folder)
                    entered = entry.path;
                else if (twice && request.kind != Kind::folder)
                    chosen = entry.path;
            }
            const ImVec2 picture{tile.x - px(8), tile.y - px(30)};
            std::string_view error;
            if (!entry.is_folder && std::ranges::count(readable_extensions, extension_of(name)) > 0)
                error = thumbnails.draw(entry.path, corner + px(4, 4), picture);
            else
                draw_icon(entry.is_folder ? Icon::folder : IconStrokes(row_of(Tool::play_from).icon),
                          corner + px(4, 4) + picture * 0.5F, px(40),
                          paint_of(entry.is_folder ? ui::theme().info : ui::theme().muted));
            ui::draw_text(corner + ImVec2(tile.x / 2, tile.y - px(4)), ui::fitted(name, tile.x - px(6)),
                          ui::theme().text, {0.5F, 1});
            ui::tip(error.empty() ? entry.path.string() : error);
        }
    }
    if (entered) enter(request, *entered);
    return chosen;
}

void FileBrowser::accept(Prompts& prompts) {
    if (!open_ || !prompts.file) return;
    const FileRequest& request = *prompts.file;
    const Path path = resolve_typed(typed_, folder_);
    std::error_code error;
    if (is_directory(path, error)) {
        if (request.kind == Kind::folder) return prompts.choose(weakly_canonical(path, error));
        enter(request, path);
        typed_ = request.kind == Kind::save ? request.start.filename().string() : "";
    } else if (request.kind == Kind::folder ||
               !exists(request.kind == Kind::save ? path.parent_path() : path, error)) {
        error_ = fmt::format("There is no {} {}", request.kind == Kind::open ? "file" : "folder",
                             (request.kind == Kind::save ? path.parent_path() : path).string());
    } else {
        prompts.choose(path.lexically_normal());
    }
}

void FileBrowser::update(const Prompts& prompts, Thumbnails& thumbnails) {
    const bool was_open = open_;
    open_ = prompts.file && prompts.questions.empty();
    if (!open_ || was_open) return;
    const FileRequest& request = *prompts.file;
    thumbnails.forget();
    enter(request, request.kind == Kind::save ? request.start.parent_path() : request.start);
    if (!error_.empty()) enter(request, home_folder());
    if (request.kind == Kind::save) typed_ = request.start.filename().string();
}

void FileBrowser::draw(ReadOnly<Prompts> prompts, std::span<const std::string> recent, Thumbnails& thumbnails,
                       Commands& commands) {
    if (!open_ || !prompts->file || !prompts->questions.empty()) return;
    const FileRequest& request = *prompts->file;
    if (!begin_dialog("files", request.title, px(860, 560))) return;
    places(request, recent);
    ui::begin_box("tiles", {0, -ImGui::GetFrameHeightWithSpacing() - ImGui::GetTextLineHeightWithSpacing()},
                  ui::theme().panel);
    const std::optional<Path> chosen = tiles(request, thumbnails);
    ImGui::EndChild();

    ui::text(ui::fitted(error_.empty() ? "Type a name or a path, or double-click." : error_, ui::room()),
             error_.empty() ? ui::theme().muted : ui::theme().danger);
    // The keyboard always goes to the field, but not in the middle of a click elsewhere.
    if (!ImGui::IsAnyMouseDown() && !ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(ui::room() - 2 * (px(110) + ImGui::GetStyle().ItemSpacing.x));
    ui::text_field("##path", typed_, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::SameLine();
    constexpr std::array verbs{"Open", "Save", "Choose folder"};
    if (ui::button(verbs[static_cast<int>(request.kind)], commands.keys(Command::accept_file), px(110), true))
        commands.choose(Command::accept_file);
    ImGui::SameLine();
    if (ui::button("Cancel", commands.keys(Command::cancel_file), px(110)))
        commands.choose(Command::cancel_file);
    if (chosen)
        commands.actions.add(
            [path = *chosen](Prompts& held) {
                if (held.file) held.choose(path);
            },
            prompts);
    ImGui::EndPopup();
}

}  // namespace snakelab
