#pragma once

#include "editor/panels/board/canvas.hpp"
#include "editor/panels/board/offer_preview.hpp"
#include "editor/panels/controls/tile_palette.hpp"
#include "editor/panels/file_browser.hpp"
#include "editor/panels/tabs/debug_panel.hpp"
#include "editor/panels/tabs/items_panel.hpp"
#include "editor/panels/tabs/level_panel.hpp"
#include "editor/panels/tabs/offer_panels.hpp"
#include "editor/play/objective.hpp"
#include "editor/shell/editor_model.hpp"

namespace snakelab {

/// Lays the editor's panels out in the window, and gives each the parts of the model that it shows.
class EditorScreen {
public:
    EditorScreen(ReadOnly<EditorModel> model, Commands& commands, Thumbnails& thumbnails);

    Canvas canvas;
    FieldEditor fields;
    FileBrowser browser;

    /// Forgets what the panels have worked out from the level.
    void follow_edit();
    /// Brings that up to date, after the model's own update.
    void update();
    /// Changes nothing in the model. `pointer_path` is every point that the pointer passed since the last
    /// pass.
    void draw(Pass pass, std::span<const ImVec2> pointer_path, double now);

private:
    void board(Pass pass, ImVec2 corner, ImVec2 size, std::span<const ImVec2> pointer_path);
    void goal(ImVec2 corner, ImVec2 size);
    void board_picture();
    void ending_card();
    void controls(ImVec2 corner, ImVec2 size, double now);
    void side_panel(ImVec2 corner, ImVec2 size);
    void difficulty_tab();
    void layout_tab();
    OfferParts offer_parts(OfferSearch EditorModel::* search) const;
    void tab_contents();
    void status_bar(ImVec2 corner, ImVec2 size);
    void dialogs();

    ReadOnly<EditorModel> model_;
    Commands& commands_;
    Thumbnails& thumbnails_;
    LevelPanel level_panel_;
    Objective objective_;
    ItemsPanel items_panel_;
    TilePalette palette_;
    DebugPanel debug_panel_;
    OfferPreview preview_;
    const Offer* pointed_offer_ = nullptr;  ///< In this pass.

    bool showed_dialog_ = false;
    bool message_fits_ = true;
};

}  // namespace snakelab
