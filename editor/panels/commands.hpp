#pragma once

#include <functional>
#include <vector>

#include "editor/widgets/widgets.hpp"

namespace snakelab {

/// Something that a menu, a shortcut and a button can all do.
struct Command {
    std::string menu;   ///< Such as "File" or "File/New".
    std::string label;  ///< Also its name, so no two are the same.
    std::string keys;   ///< Such as "Ctrl+Shift+S". Others may follow, after spaces.
    std::string help;
    std::function<void()> run;
    std::function<bool()> enabled;
    std::function<bool()> checked;
    bool starts_group = false;
    bool repeats = false;  ///< While its key is held.

    Command& when(std::function<bool()> test) { return enabled = std::move(test), *this; }
    Command& lit(std::function<bool()> test) { return checked = std::move(test), *this; }
    Command& repeating() { return repeats = true, *this; }
    Command& apart() { return starts_group = true, *this; }
};

/// A command that is chosen on screen runs between frames, when no panel is in the middle of drawing.
class Commands {
public:
    /// Menus list their commands in the order added.
    Command& add(std::string menu, std::string label, std::string keys, std::string help,
                 std::function<void()> run);
    /// Fills the submenu `menu` afresh each time that it is open.
    void add_list(std::string menu, std::function<void()> draw);

    /// The command that this shortcut would run now, if there is one.
    const Command* for_shortcut(std::string_view keys, bool repeat) const;
    void later(std::function<void()> action) { chosen_.push_back(std::move(action)); }
    void choose(std::string_view label) { later(find(label).run); }
    bool any_chosen() const { return !chosen_.empty(); }
    void run_chosen();

    void menu_bar();
    /// The entries of one menu.
    void menu(const std::string& path);
    void icon(std::string_view label, Icon icon, float side = 0, bool flat = false);
    /// With `text` on it, or else the command's label.
    void button(std::string_view label, const char* text = nullptr, float width = 0, bool primary = false);
    const std::vector<Command>& all() const { return commands_; }

private:
    const Command& find(std::string_view label) const;

    std::vector<Command> commands_;
    std::vector<std::function<void()>> chosen_;
};

}  // namespace snakelab
