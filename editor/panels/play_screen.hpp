#pragma once

#include "editor/panels/board_view.hpp"
#include "editor/panels/thumbnails.hpp"
#include "editor/play/play_mode.hpp"

namespace snakelab {

/// Play mode's whole window.
class PlayScreen {
public:
    /// `leave_label` names the way out. Returns true when that is chosen.
    bool draw(PlayMode& play, Thumbnails& thumbnails, const char* leave_label, double now);
    void present(int window_height) { view_.present(window_height); }
    /// Of the level picker.
    int columns() const { return columns_; }

private:
    bool picker(PlayMode& play, Thumbnails& thumbnails, const char* leave_label);
    bool card(PlayMode& play, const char* leave_label, double now);

    BoardView view_;
    int columns_ = 1;
    int scrolled_to_ = -1;
};

}  // namespace snakelab
