#pragma once

#include <memory>

#include "engine/level/look.hpp"
#include "tests/support/process.hpp"

namespace snakelab {

/// A picture of the window.
struct Screenshot : Grid<Colour> {
    using Grid::Grid;
    /// The floor inside the solid edge of a board.
    Rect board() const;
};

/// Runs the real program on a display of its own, and works it with real key and mouse events.
class Robot {
public:
    Scratch home;

    /// `wrapper` goes before the program on its command line. Returns when the window has drawn itself.
    void launch(const std::vector<std::string>& arguments, const std::vector<std::string>& wrapper = {});
    Process& program() { return *program_; }

    /// As setxkbmap names them, such as "us" and "dvorak".
    void set_layout(const std::string& layout, const std::string& variant = "") const;
    /// Words for xdotool, separated by spaces. WINDOW stands for the window.
    void send(std::string_view words) const;
    void type(const std::string& text) const;
    void click(Cell pixel) const;
    /// Clicks a text field, and types over what it holds.
    void fill(Cell pixel, const std::string& text) const;
    /// Between two cells, with no stop on the way.
    void drag(Cell from, Cell to, int button = 1) const;

    /// Does `actions` while the program is stopped, so that it finds all their events waiting at once.
    void at_once(const std::function<void()>& actions) const;
    /// As the window's close button does.
    void ask_to_close() const;

    std::string title() const;
    bool title_shows(std::string_view part) const;
    Screenshot look() const;
    /// Waits for a board of this size, and remembers where it is.
    void find_board(Cell size);
    Cell pixel_of(Cell cell) const;
    /// Waits until the middle of the cell is the snake's green, or a block's grey.
    bool sees_snake(Cell cell) const;
    bool sees_block(Cell cell) const;

private:
    Finished xdotool(std::vector<std::string> words) const;

    VirtualDisplay display_;
    std::unique_ptr<Process> program_;
    std::string window_;
    Rect board_;
    Cell cells_;
};

}  // namespace snakelab
