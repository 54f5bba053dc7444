#pragma once

#include "editor/panels/canvas.hpp"
#include "editor/panels/debug_panel.hpp"
#include "editor/panels/file_browser.hpp"
#include "editor/panels/items_panel.hpp"
#include "editor/panels/level_panel.hpp"
#include "editor/shell/editor_model.hpp"

namespace snakelab {

/// Lays the editor's panels out in the window, and gives each the parts of the model that it shows.
class EditorScreen {
public:
    EditorScreen(EditorModel& model, Commands& commands, Thumbnails& thumbnails);

    Canvas canvas;
    FieldEditor fields;
    FileBrowser browser;

    /// `pointer_path` is every point that the pointer passed since the last frame.
    void draw(std::span<const ImVec2> pointer_path, double now);
    bool shows_dialog() const { return model_.prompts.any() || model_.view.show_shortcuts; }

private:
    void board(ImVec2 corner, ImVec2 size, std::span<const ImVec2> pointer_path);
    void ending_card();
    void controls(ImVec2 corner, ImVec2 size, double now);
    void side_panel(ImVec2 corner, ImVec2 size);
    void tab_contents();
    void status_bar(ImVec2 corner, ImVec2 size);
    void dialogs();

    EditorModel& model_;
    Commands& commands_;
    Thumbnails& thumbnails_;
    LevelPanel level_panel_;
    ItemsPanel items_panel_;
    DebugPanel debug_panel_;

    bool showed_dialog_ = false;
    bool message_fits_ = true;
    int documents_seen_ = 0;
};

}  // namespace snakelab
