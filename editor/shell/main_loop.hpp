#pragma once

#include "editor/panels/play_screen.hpp"
#include "editor/shell/command_table.hpp"
#include "editor/shell/editor_screen.hpp"
#include "editor/shell/gamepad.hpp"
#include "editor/shell/window.hpp"

namespace snakelab {

/// Routes input, and draws a frame whenever there is something new to show. Otherwise it sleeps.
class MainLoop {
public:
    /// With `play_only`, leaving play mode closes the window.
    MainLoop(Window& window, EditorModel& model, bool play_only);
    MainLoop(const MainLoop&) = delete;
    MainLoop& operator=(const MainLoop&) = delete;
    ~MainLoop();

    void run();
    /// Input, commands, update, drawing.
    void frame();

private:
    void take_news();
    /// Turns the events that are waiting into actions.
    void take_input(double now);
    /// Returns whether a widget may act on the event.
    bool take_event(const InputEvent& event, bool typing, double now);
    void press(const InputEvent& key, bool typing, double now);
    void run_by_key(const CommandRow& command, bool repeat);
    void run_commands();
    void update(double now);
    /// Leaves the text field, and queues what was typed in it.
    void finish_typing();
    bool dragging() const;
    void leave_play_mode();
    void quit();
    void go_through_panels(Pass pass, double now);
    void draw(double now);
    float scale() const;
    std::string title() const;

    Window& window_;
    EditorModel& model_;
    WindowControls controls_;
    Gui gui_{Theme{}};
    Commands commands_;
    Thumbnails thumbnails_;
    EditorScreen editor_;
    std::optional<PlayScreen> play_screen_;
    Gamepad gamepad_;

    std::vector<ImVec2> pointer_path_;
    std::vector<const CommandRow*> after_drag_;
    double last_frame_ = 0;
    double last_pass_ = 0;
    double tooltip_at_ = 0;
    int frames_owed_ = 0;
    int frames_held_ = 0;
    bool done_ = false;
};

}  // namespace snakelab
