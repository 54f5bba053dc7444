#pragma once

#include "editor/panels/board/board_view.hpp"
#include "editor/panels/board/thumbnails.hpp"
#include "editor/panels/controls/commands.hpp"
#include "editor/play/play_mode.hpp"

namespace snakelab {

/// Play mode's whole window.
class PlayScreen {
public:
    /// `leave_label` names the way out.
    void draw(Pass pass, ReadOnly<PlayMode> mode, Thumbnails& thumbnails, Commands& commands,
              const char* leave_label, double now);
    void present(int window_height) { view_.present(window_height); }
    /// Of the level picker.
    int columns() const { return columns_; }

private:
    void picker(ReadOnly<PlayMode> mode, Thumbnails& thumbnails, Commands& commands, const char* leave_label);
    void start_card(const PlayMode& play, const Commands& commands);
    void card(const PlayMode& play, Commands& commands, const char* leave_label);

    BoardView view_;
    int columns_ = 1;
    int scrolled_to_ = -1;
};

}  // namespace snakelab
