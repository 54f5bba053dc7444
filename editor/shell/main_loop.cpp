#include "editor/shell/main_loop.hpp"

#include <GLFW/glfw3.h>

#include <cmath>

namespace snakelab {
namespace {

/// ImGui needs a frame or two after a change, to size and place what has just appeared.
constexpr int settling_frames = 3;
constexpr double poll_seconds = 0.2;
constexpr double tooltip_seconds = 0.4;
/// The least room that the layout needs, at 100%.
constexpr Cell least_layout{960, 540};

/// Returns whether the list of completions took it.
bool offer_to_completions(FormulaBox& box, const InputEvent& event) {
    using enum FormulaBox::Key;
    if (event.action == GLFW_RELEASE) return false;
    if (event.type == InputEvent::Type::button) return box.take_click(ImGui::GetMousePos());
    if (event.type != InputEvent::Type::key) return false;
    for (const auto& [code, key] :
         {std::pair{GLFW_KEY_UP, up}, {GLFW_KEY_DOWN, down}, {GLFW_KEY_TAB, tab}, {GLFW_KEY_ENTER, enter}})
        if (event.code == code) return box.take_key(key);
    return false;
}

}  // namespace

MainLoop::MainLoop(Window& window, EditorModel& model, bool play_only)
    : window_(window),
      model_(model),
      controls_{.play_only = play_only,
                .quit = [this] { quit(); },
                .leave_play_mode = [this] { leave_play_mode(); },
                .fullscreen = [&window] { return window.fullscreen(); },
                .set_fullscreen = [&window](bool on) { window.set_fullscreen(on); },
                .fit_board = [this] { editor_.canvas.view.fit(); },
                .zoom_board = [this](float factor) { editor_.canvas.view.zoom(factor); },
                .hovered_cell = [this] { return editor_.canvas.hovered(); },
                .accept_file = [this] { editor_.browser.accept(model_.prompts); }},
      thumbnails_(model.results),
      editor_(ReadOnly(model), commands_, thumbnails_),
      frames_owed_(settling_frames) {
    model.starting_up = true;
    gui_.name_keys = [&window](std::string_view keys) { return window.keys().shown(keys); };
    add_commands(commands_, model, controls_);
    model.on_edit = [this] {
        editor_.follow_edit();
        frames_owed_ = settling_frames;
    };
    model.on_replaced = [this] { editor_.canvas.view.fit(); };
    model.difficulty.on_results = [this] { editor_.canvas.follow_results(); };
}

MainLoop::~MainLoop() {
    model_.on_edit = model_.on_replaced = model_.difficulty.on_results = [] {};
}

void MainLoop::finish_typing() {
    Gui::stop_typing();
    commands_.actions.add([this] {
        editor_.fields.flush(model_.document);
        // The click that left the field may be one that starts the game.
        model_.catch_up();
    });
}

bool MainLoop::dragging() const {
    return ImGui::IsAnyMouseDown() && (model_.document.in_gesture() || model_.toolbox.in_gesture());
}

void MainLoop::quit() {
    model_.play.reset();
    model_.prompts = {};
    finish_typing();
    commands_.actions.add([this] { model_.files.quit([this] { done_ = true; }); });
}

void MainLoop::leave_play_mode() {
    model_.play.reset();
    done_ = controls_.play_only;
}

void MainLoop::take_news() {
    if (gamepad_.count() != model_.gamepads) {
        model_.gamepads = gamepad_.count();
        frames_owed_ = settling_frames;
    }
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
        commands_.actions.add([this, path = news.dropped[0]] { model_.open(path); });
    }
    // A minimised window draws no frames, but it can be closed.
    if (replaces_work) run_commands();
    if (news.changed || news.lost_focus || replaces_work) frames_owed_ = settling_frames;
}

void MainLoop::run_by_key(const CommandRow& command, bool repeat) {
    if (!command.is_enabled() || (repeat && !command.repeats)) return;
    if (!command.waits_for_drag || !dragging())
        command.run();
    else if (!repeat)
        after_drag_.push_back(&command);
}

void MainLoop::run_commands() {
    model_.report(commands_.actions.run());
    if (dragging()) return;
    const std::vector<const CommandRow*> waiting = std::exchange(after_drag_, {});
    for (const CommandRow* command : waiting) run_by_key(*command, false);
}

void MainLoop::press(const InputEvent& key, bool typing, double now) {
    const bool repeat = key.action == GLFW_REPEAT;
    const KeyContext context = key_context(model_, typing);
    if (context == KeyContext::typing && edits_text(key)) return;
    if (key.steers) {
        if (context == KeyContext::play)
            commands_.actions.add([=, this, heading = *key.steers] {
                model_.play->press(heading, now, repeat, play_screen_ ? play_screen_->columns() : 1,
                                   key.device);
            });
        else if (context == KeyContext::editor)
            commands_.actions.add(
                [=, this, heading = *key.steers] { model_.session.press(heading, now, repeat, key.device); });
        return;
    }
    const std::string shortcut = shortcut_of(key);
    const bool in_menu =
        (context == KeyContext::editor || context == KeyContext::campaign) && Gui::shows_popup();
    const CommandRow* command = in_menu ? commands_.for_shortcut(KeyContext::menu, shortcut) : nullptr;
    if (command == nullptr) command = commands_.for_shortcut(context, shortcut);
    if (command == nullptr) return;
    if (context == KeyContext::typing) finish_typing();
    commands_.actions.add([=, this] { run_by_key(*command, repeat); });
}

bool MainLoop::take_event(const InputEvent& event, bool typing, double now) {
    const bool down = event.action != GLFW_RELEASE;
    // After a click or a key, a tooltip would only be in the way.
    tooltip_at_ = event.type == InputEvent::Type::pointer ? now + tooltip_seconds : INFINITY;
    frames_owed_ = settling_frames;
    if (event.type == InputEvent::Type::key || event.type == InputEvent::Type::button) {
        Gui::feed_modifiers(event.modifiers);
        // What the status line said has been seen by now.
        if (down && !typing) commands_.actions.add([this] { model_.refusal = model_.files.notice = ""; });
    }
    const bool completed = typing && offer_to_completions(editor_.fields.formula_box, event);
    if (completed) return true;
    switch (event.type) {
        case InputEvent::Type::key:
            if (!down || (typing && edits_text(event))) Gui::feed_key(event.code, down);
            if (down) press(event, typing, event.time.value_or(now));
            return typing;
        case InputEvent::Type::character:
            if (typing) gui_.feed_character(event.code);
            return typing;
        case InputEvent::Type::button:
            // Before the click acts, so that neither edit overwrites or splits the other.
            if (down && typing && !Gui::points_at_typed_field()) {
                finish_typing();
                run_commands();
            }
            Gui::feed_button(event.code, down);
            return true;
        case InputEvent::Type::wheel: Gui::feed_wheel(event.y); return false;
        case InputEvent::Type::pointer:
            Gui::feed_pointer(pointer_path_.emplace_back(event.x, event.y));
            return ImGui::IsAnyMouseDown();
    }
    return false;
}

void MainLoop::take_input(double now) {
    const bool typing = Gui::typing() && model_.prompts.questions.empty();
    frames_held_ = model_.prompts.file && model_.prompts.questions.empty() && !typing ? frames_held_ + 1 : 0;
    using Keys = InputQueue::Keys;
    const Keys keys = typing                                                    ? Keys::typing
                      : frames_held_ > 0 && frames_held_ <= 2 * settling_frames ? Keys::held
                                                                                : Keys::free;
    bool for_widgets = false;
    for (const InputEvent& event : window_.input.take_frame(keys))
        for_widgets |= take_event(event, typing, now);
    if (!for_widgets) return;
    go_through_panels(Pass::input, now);
    ImGui::EndFrame();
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

void MainLoop::go_through_panels(Pass pass, double now) {
    const Cell size = window_.size();
    const ImVec2 screen(size.x, size.y);
    window_.follow_layout();
    gui_.pointer_rests = now >= tooltip_at_;
    gui_.begin_frame(screen, scale(), static_cast<float>(std::clamp(now - last_pass_, 1e-4, 1.0)));
    last_pass_ = now;
    const bool playing = model_.play.has_value();
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(screen);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, px(4, 0));
    ImGui::Begin("Snakelab", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     (playing ? 0 : ImGuiWindowFlags_MenuBar));
    ImGui::PopStyleVar();
    if (!playing)
        editor_.draw(pass, pointer_path_, now);
    else if (play_screen_)
        play_screen_->draw(pass, ReadOnly(*model_.play), thumbnails_, commands_,
                           controls_.play_only ? "Quit" : "Back to the editor", now);
    ImGui::End();
    pointer_path_.clear();
}

void MainLoop::update(double now) {
    model_.update(now);
    if (model_.play) {
        if (!play_screen_) play_screen_.emplace();
    } else {
        play_screen_.reset();
        editor_.update();
    }
}

void MainLoop::draw(double now) {
    go_through_panels(Pass::picture, now);
    const Cell size = window_.size();
    const bool playing = model_.play.has_value();
    window_.clear(playing ? ui::theme().sunken : ui::theme().panel);
    if (playing)
        play_screen_->present(size.y);
    else
        editor_.canvas.view.present(size.y);
    Gui::end_frame();
    window_.swap();
    window_.set_title(title());
}

void MainLoop::frame() {
    const double now = Window::now();
    const bool moving = model_.game_is_animating();
    frames_owed_ = std::max(frames_owed_ - 1, 0);
    take_input(now);
    run_commands();
    if (done_) return;
    update(now);
    draw(now);
    last_frame_ = now;
    model_.starting_up = false;
    if (!commands_.actions.empty() || gui_.wants_frame() || moving) frames_owed_ = settling_frames;
}

void MainLoop::run() {
    const double least_gap = Window::frame_gap();
    double next_poll = 0;
    while (!done_) {
        // A widget can act without input, as a field does that has lost the keyboard. That is the first of
        // the next frame's commands, and runs before anything can change what it is about.
        if (!commands_.actions.empty()) run_commands();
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
