#include "editor/shell/main_loop.hpp"

#include <GLFW/glfw3.h>

#include <cmath>

#include "editor/shell/command_table.hpp"

namespace snakelab {
namespace {

/// ImGui needs a frame or two after a change, to size and place what has just appeared.
constexpr int settling_frames = 3;
constexpr double poll_seconds = 0.2;
constexpr double tooltip_seconds = 0.4;
/// The least room that the layout needs, at 100%.
constexpr Cell least_layout{960, 540};

}  // namespace

MainLoop::MainLoop(Window& window, EditorModel& model, bool play_only)
    : window_(window),
      model_(model),
      play_only_(play_only),
      thumbnails_(model.results),
      editor_(model, commands_, thumbnails_),
      frames_owed_(settling_frames) {
    model.starting_up = true;
    gui_.name_keys = [&window](std::string_view keys) { return window.keys().shown(keys); };
    add_file_commands(commands_, model, [this] { quit(); });
    add_edit_commands(commands_, model, editor_);
    add_tool_commands(commands_, model, editor_);
    add_level_commands(commands_, model, editor_);
    add_game_commands(commands_, model);
    add_playtest_commands(commands_, model, editor_);
    add_view_commands(commands_, model, editor_, window);
}

void MainLoop::finish_typing() {
    editor_.fields.flush();
    Gui::stop_typing();
}

bool MainLoop::dragging() const {
    return ImGui::IsAnyMouseDown() && (model_.document.in_gesture() || model_.toolbox.in_gesture());
}

void MainLoop::quit() {
    model_.play.reset();
    model_.prompts = {};
    finish_typing();
    model_.files.quit([this] { done_ = true; });
}

void MainLoop::leave_play_mode() {
    model_.play.reset();
    done_ = play_only_;
}

void MainLoop::take_news() {
    if (!gamepad_.notice.empty()) {
        model_.files.notice = std::exchange(gamepad_.notice, {});
        frames_owed_ = settling_frames;
    }
    // What was typed or drawn before the window was closed, or a file was dropped on it, comes first.
    const bool replaces_work = window_.news.close_asked || !window_.news.dropped.empty();
    if (replaces_work && !window_.minimised() && window_.input.backlog()) return;
    const Window::News news = std::exchange(window_.news, {});
    if (news.lost_focus) model_.pause_game();
    if (news.close_asked) quit();
    if (!news.dropped.empty() && !model_.play && !model_.prompts.any()) {
        finish_typing();
        model_.open(news.dropped[0]);
    }
    if (news.changed || news.lost_focus || replaces_work) frames_owed_ = settling_frames;
}

void MainLoop::press_shortcut(const std::string& shortcut, bool repeat) {
    const Command* command = commands_.for_shortcut(shortcut, repeat);
    if (command == nullptr) return;
    // These would end the undo step of a stroke or a slider, so they wait for the button to be let go.
    const bool ends_step = command->menu.starts_with("File") || command->menu.starts_with("Edit");
    if (!dragging() || !ends_step || shortcut == "Esc")
        command->run();
    else if (!repeat)
        commands_.later([this, shortcut] { press_shortcut(shortcut, false); });
}

void MainLoop::press_in_play_mode(const std::string& shortcut, double now) {
    PlayMode& play = *model_.play;
    const bool campaign = play.is_campaign();
    if (shortcut == "Space" || shortcut == "Enter")
        play.confirm(now);
    else if (shortcut == "R" && !play.picking())
        play.retry();
    else if (shortcut == "F11" || shortcut == "Ctrl+Q")
        press_shortcut(shortcut, false);
    else if (shortcut == "Esc" && play.moving())
        play.pause();
    else if (shortcut == "Esc" && campaign && !play.picking())
        play.show_picker();
    else if (shortcut == "Esc" || (shortcut == "F5" && !play_only_))
        leave_play_mode();
}

void MainLoop::press(const InputEvent& key, bool typing, double now) {
    const bool repeat = key.action == GLFW_REPEAT;
    const std::string shortcut = shortcut_of(key);
    Prompts& prompts = model_.prompts;
    if (model_.play) {
        if (key.steers)
            model_.play->press(*key.steers, now, repeat, play_screen_ ? play_screen_->columns() : 1);
        else if (!repeat)
            press_in_play_mode(shortcut, now);
    } else if (editor_.shows_dialog()) {
        if (repeat) return;
        if (!prompts.questions.empty() && (shortcut == "Enter" || shortcut == "Esc"))
            prompts.answer(shortcut == "Enter" ? 0 : prompts.questions.front().choices.size() - 1);
        else if (shortcut == "Esc" && prompts.file)
            prompts.file.reset();
        else if (shortcut == "Esc" || shortcut == "Enter")
            editor_.show_shortcuts = false;
    } else if (typing) {
        if (edits_text(key) || !(shortcut.starts_with("Ctrl+") || shortcut == "F5")) return;
        finish_typing();
        press_shortcut(shortcut, repeat);
    } else if (shortcut == "Esc" && Gui::shows_popup()) {
        Gui::close_popups();
    } else if (model_.campaign.campaign()) {
        if (shortcut == "F5")
            commands_.choose("Play the campaign");
        else if (shortcut == "Esc" || shortcut == "F11" || shortcut == "Ctrl+Q" || shortcut.ends_with("+O"))
            press_shortcut(shortcut, repeat);
    } else if (key.steers) {
        model_.session.press(*key.steers, now, repeat);
    } else if (!shortcut.empty()) {
        press_shortcut(shortcut, repeat);
    }
}

void MainLoop::take_input(double now) {
    const bool typing = Gui::typing() && model_.prompts.questions.empty();
    frames_held_ = model_.prompts.file && model_.prompts.questions.empty() && !typing ? frames_held_ + 1 : 0;
    using Keys = InputQueue::Keys;
    const Keys keys = typing                                                    ? Keys::typing
                      : frames_held_ > 0 && frames_held_ <= 2 * settling_frames ? Keys::held
                                                                                : Keys::free;
    pointer_path_.clear();
    for (const InputEvent& event : window_.input.take_frame(keys)) {
        const bool down = event.action != GLFW_RELEASE;
        // After a click or a key, a tooltip would only be in the way.
        tooltip_at_ = event.type == InputEvent::Type::pointer ? now + tooltip_seconds : INFINITY;
        frames_owed_ = settling_frames;
        if (event.type == InputEvent::Type::key || event.type == InputEvent::Type::button) {
            Gui::feed_modifiers(event.modifiers);
            // What the status line said has been seen by now.
            if (down && !typing) model_.refusal = model_.files.notice = "";
        }
        switch (event.type) {
            case InputEvent::Type::key:
                if (!down || (typing && edits_text(event))) Gui::feed_key(event.code, down);
                if (down) press(event, typing, now);
                break;
            case InputEvent::Type::character:
                if (typing) gui_.feed_character(event.code);
                break;
            case InputEvent::Type::button:
                // Before the click acts, so that neither edit overwrites or splits the other.
                if (down && typing && !Gui::points_at_typed_field()) finish_typing();
                Gui::feed_button(event.code, down);
                break;
            case InputEvent::Type::wheel: Gui::feed_wheel(event.y); break;
            case InputEvent::Type::pointer:
                Gui::feed_pointer(pointer_path_.emplace_back(event.x, event.y));
                break;
        }
    }
}

float MainLoop::scale() const {
    const Cell size = window_.size();
    const double wanted =
        model_.preferences.values.ui_scale > 0 ? model_.preferences.values.ui_scale : window_.monitor_scale();
    const double room =
        std::min(static_cast<double>(size.x) / least_layout.x, static_cast<double>(size.y) / least_layout.y);
    return static_cast<float>(std::min(wanted, std::max(std::floor(room * 16) / 16, 0.5)));
}

std::string MainLoop::title() const {
    if (model_.play)
        return (model_.play->picking() ? model_.play->playlist().name : model_.play->entry().title) +
               " – Playing – Snakelab";
    const std::string& name = model_.document.level().name;
    return (model_.document.modified() ? "*" : "") + model_.files.title() +
           (name.empty() ? "" : " (" + name + ")") + " – Snakelab";
}

void MainLoop::draw(double now) {
    const Cell size = window_.size();
    const ImVec2 screen(size.x, size.y);
    window_.follow_layout();
    gui_.pointer_rests = now >= tooltip_at_;
    gui_.begin_frame(screen, scale(), static_cast<float>(std::clamp(now - last_frame_, 1e-4, 1.0)));
    const bool playing = model_.play.has_value();
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(screen);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 0));
    ImGui::Begin("Snakelab", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     (playing ? 0 : ImGuiWindowFlags_MenuBar));
    ImGui::PopStyleVar();
    if (playing) {
        if (!play_screen_) play_screen_.emplace();
        if (play_screen_->draw(*model_.play, thumbnails_, play_only_ ? "Quit" : "Back to the editor", now))
            commands_.later([this] { leave_play_mode(); });
    } else {
        play_screen_.reset();
        editor_.draw(pointer_path_, now);
    }
    ImGui::End();

    window_.clear(playing ? ui::theme().sunken : ui::theme().panel);
    if (playing)
        play_screen_->present(size.y);
    else
        editor_.canvas.view.present(size.y);
    Gui::end_frame();
    window_.swap();
}

void MainLoop::frame() {
    const double now = Window::now();
    const std::uint64_t revision = model_.document.revision();
    const bool moving = model_.game_is_moving();
    frames_owed_ = std::max(frames_owed_ - 1, 0);
    if (commands_.any_chosen() && !dragging()) {
        editor_.fields.flush();
        commands_.run_chosen();
    }
    take_input(now);
    if (done_) return;
    model_.advance(now);
    draw(now);
    last_frame_ = now;
    model_.starting_up = false;
    window_.set_title(title());
    if (commands_.any_chosen() || gui_.wants_frame() || moving || revision != model_.document.revision())
        frames_owed_ = settling_frames;
}

void MainLoop::run() {
    const double least_gap = Window::frame_gap();
    double next_poll = 0;
    while (!done_) {
        const bool has_gamepad = window_.focused() && gamepad_.poll(window_.input);
        take_news();
        if (model_.results.deliver()) frames_owed_ = std::max(frames_owed_, 2);
        if (Window::now() >= next_poll) {
            next_poll = Window::now() + poll_seconds;
            if (model_.files.poll(Window::now())) frames_owed_ = settling_frames;
            if (model_.campaign.poll()) frames_owed_ = settling_frames;
            if (!ImGui::IsAnyMouseDown()) model_.report(model_.preferences.save());
        }
        const bool tooltip_due = !gui_.pointer_rests && Window::now() >= tooltip_at_;
        const bool wanted =
            (frames_owed_ > 0 || tooltip_due || !window_.input.empty()) && !window_.minimised();
        if (tooltip_due) frames_owed_ = std::max(frames_owed_, 2);
        // Keys and clicks that are queued up are worked off at full speed.
        const double due = window_.input.backlog() ? 0 : last_frame_ + least_gap;
        if (wanted && Window::now() >= due) frame();
        if (window_.minimised()) model_.pause_game();
        Window::wait(done_         ? 0
                     : wanted      ? (window_.input.backlog() ? 0 : last_frame_ + least_gap) - Window::now()
                     : has_gamepad ? least_gap
                                   : next_poll - Window::now());
    }
    if (window_.fullscreen()) return;
    const Cell size = window_.size_to_reopen(model_.preferences.values.ui_scale);
    model_.preferences.values.window_width = size.x;
    model_.preferences.values.window_height = size.y;
    model_.preferences.save();
}

}  // namespace snakelab
