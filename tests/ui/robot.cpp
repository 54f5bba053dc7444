#include "tests/ui/robot.hpp"

#include <fmt/core.h>

#include <csignal>
#include <cstring>

#include "engine/base/text.hpp"

// Last, because Xlib defines macros with common names.
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#undef Status
#undef None
#undef Bool

namespace snakelab {

Rect Screenshot::board() const {
    Rect edge{width(), height(), -1, -1};
    for_each_cell(bounds(), [&](Cell at) {
        // Three pixels of the edge's colour in a row cannot be text.
        const auto is_edge = [&](int dx) {
            return contains(Cell{at.x + dx, at.y}) &&
                   (*this)[{at.x + dx, at.y}] == standard_board_theme.solid_edge;
        };
        if (is_edge(-1) && is_edge(0) && is_edge(1)) edge = edge.joined({at.x - 1, at.y, at.x + 1, at.y});
    });
    return edge.grown(-1);
}

Finished Robot::xdotool(std::vector<std::string> words) const {
    words.insert(words.begin(), {"env", "DISPLAY=" + display_.name(), "LC_ALL=C.UTF-8", "xdotool"});
    return run(words);
}

void Robot::launch(const std::vector<std::string>& arguments, const std::vector<std::string>& wrapper) {
    std::vector<std::string> command{
        "env", "-C", home.path(), "-u", "XDG_CONFIG_HOME", "-u", "XDG_STATE_HOME", "-u", "WAYLAND_DISPLAY",
        "HOME=" + home.path().string(), "DISPLAY=" + display_.name(), "LC_ALL=C.UTF-8",
        // The graphics driver is unloaded before it has freed its memory.
        "ASAN_OPTIONS=detect_leaks=0"};
    command.insert(command.end(), wrapper.begin(), wrapper.end());
    command.emplace_back(SNAKELAB_PROGRAM);
    command.insert(command.end(), arguments.begin(), arguments.end());
    program_.reset();
    program_ = std::make_unique<Process>(command);
    const bool shown = eventually([&] {
        window_ = trimmed(xdotool({"search", "--all", "--onlyvisible", "--pid",
                                   std::to_string(program_->id()), "--class", "snakelab"})
                              .out);
        return !program_->running() || (!window_.empty() && title().contains(" Snakelab"));
    });
    if (!program_->running()) throw std::runtime_error("the program ended: " + program_->finish().err);
    if (!shown) throw std::runtime_error("no window appeared");
    send("windowmove WINDOW 0 0 windowfocus --sync WINDOW mousemove 700 12");
}

void Robot::set_layout(const std::string& layout, const std::string& variant) const {
    // A display forgets its layout when the first key is pressed on it.
    xdotool({"key", "Shift_L"});
    const Finished set =
        run({"setxkbmap", "-display", display_.name(), "-layout", layout, "-variant", variant});
    if (set.status != 0) throw std::runtime_error("setxkbmap failed: " + set.err);
}

void Robot::at_once(const std::function<void()>& actions) const {
    program_->signal(SIGSTOP);
    actions();
    program_->signal(SIGCONT);
}

void Robot::ask_to_close() const {
    const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(display_.name().c_str()),
                                                              XCloseDisplay);
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = std::stoul(window_);
    event.xclient.message_type = XInternAtom(display.get(), "WM_PROTOCOLS", False);
    event.xclient.format = 32;
    event.xclient.data.l[0] = static_cast<long>(XInternAtom(display.get(), "WM_DELETE_WINDOW", False));
    XSendEvent(display.get(), event.xclient.window, False, NoEventMask, &event);
}

void Robot::send(std::string_view words) const {
    std::vector<std::string> list;
    for (const std::string_view word : split(words, ' '))
        list.emplace_back(word == "WINDOW" ? window_ : word);
    xdotool(list);
}

void Robot::type(const std::string& text) const {
    xdotool({"type", "--", text.substr(0, text.find('\n'))});
    if (text.ends_with('\n')) send("key Return");
}

void Robot::click(Cell pixel) const {
    send(fmt::format("mousemove {} {} mousedown 1 mouseup 1", pixel.x, pixel.y));
}

void Robot::fill(Cell pixel, const std::string& text) const {
    click(pixel);
    send("key ctrl+a");
    type(text);
}

void Robot::drag(Cell from, Cell to, int button) const {
    send(fmt::format("mousemove {0} {1} mousedown {4} mousemove {2} {3} mouseup {4}", pixel_of(from).x,
                     pixel_of(from).y, pixel_of(to).x, pixel_of(to).y, button));
}

std::string Robot::title() const { return xdotool({"getwindowname", window_}).out; }

bool Robot::title_shows(std::string_view part) const {
    return eventually([&] { return title().contains(part); });
}

Screenshot Robot::look() const {
    const std::unique_ptr<Display, int (*)(Display*)> display(XOpenDisplay(display_.name().c_str()),
                                                              XCloseDisplay);
    Screenshot shot(DisplayWidth(display.get(), 0), DisplayHeight(display.get(), 0));
    XImage* image = XGetImage(display.get(), DefaultRootWindow(display.get()), 0, 0, shot.width(),
                              shot.height(), AllPlanes, ZPixmap);
    std::memcpy(shot.values().data(), image->data, shot.values().size_bytes());
    XDestroyImage(image);
    for (Colour& colour : shot.values()) colour &= 0xffffff;
    return shot;
}

void Robot::find_board(Cell size) {
    cells_ = size;
    const auto found = [&] {
        board_ = look().board();
        return !board_.empty() &&
               std::abs(board_.width() * size.y - board_.height() * size.x) <= 8 * std::max(size.x, size.y);
    };
    if (!eventually(found)) throw std::runtime_error("no board of that size is on the screen");
}

Cell Robot::pixel_of(Cell cell) const {
    return board_.corner() + Cell{(2 * cell.x + 1) * board_.width() / (2 * cells_.x),
                                  (2 * cell.y + 1) * board_.height() / (2 * cells_.y)};
}

bool Robot::sees_snake(Cell cell) const {
    return eventually([&] {
        const Colour colour = look()[pixel_of(cell)];
        return (colour >> 8 & 255) > (colour >> 16) + 60;
    });
}

bool Robot::sees_block(Cell cell) const {
    return eventually([&] { return look()[pixel_of(cell)] == standard_board_theme.block; });
}

}  // namespace snakelab
