#pragma once

#include <functional>
#include <vector>

#include "editor/panels/controls/actions.hpp"
#include "editor/panels/controls/command_id.hpp"
#include "editor/widgets/widgets.hpp"

namespace snakelab {

/// What has the keyboard. Within one context, a key means one command.
enum class KeyContext : std::uint8_t {
    editor,
    typing,
    campaign,
    play,
    menu,  ///< A key that has no command here goes to what lies under the menu.
    question,
    file_browser,
    shortcuts,
};

/// Something that a menu, a shortcut and a button can all do.
struct CommandRow {
    CommandId id;
    std::string name;  ///< Such as "file.save". Unlike the label, it never changes, so that it can be stored.
    std::string menu;  ///< Such as "File" or "File/New"; empty if it is in none.
    std::string label;
    std::string keys;  ///< Such as "Ctrl+Shift+S". Others may follow, after spaces.
    std::string help;
    std::vector<KeyContext> contexts{KeyContext::editor};  ///< Where its keys work.
    std::function<void()> run;
    std::function<bool()> enabled;
    std::function<bool()> checked;
    /// In place of `run`: fills the submenu `menu` afresh each time that it is open.
    std::function<void()> draw_list;
    bool starts_group = false;
    bool repeats = false;  ///< While its key is held.
    /// It would end the undo step of a stroke or a slider, so its key waits for the button to be let go.
    bool waits_for_drag = false;

    bool is_enabled() const { return !enabled || enabled(); }
    bool is_checked() const { return checked && checked(); }
    bool works_in(KeyContext context) const { return std::ranges::count(contexts, context) > 0; }

    CommandRow& when(std::function<bool()> test) { return enabled = std::move(test), *this; }
    CommandRow& lit(std::function<bool()> test) { return checked = std::move(test), *this; }
    CommandRow& repeating() { return repeats = true, *this; }
    CommandRow& apart(bool yes = true) { return starts_group = yes, *this; }
    CommandRow& after_drag() { return waits_for_drag = true, *this; }
    CommandRow& only_in(KeyContext context) { return contexts = {context}, *this; }
    CommandRow& also_in(KeyContext context) { return contexts.push_back(context), *this; }
};

/// The table of commands, and the menus, buttons and tooltips that are made from it.
class Commands {
public:
    /// A command that is chosen waits here, among what else the panels ask for.
    Actions actions;

    /// Menus list their commands in the order added.
    CommandRow& add(CommandRow row, std::function<void()> run);
    const std::vector<CommandRow>& all() const { return rows_; }
    const CommandRow& operator[](CommandId id) const;
    /// Null if the shortcut means nothing there.
    const CommandRow* for_shortcut(KeyContext context, std::string_view shortcut) const;

    void choose(CommandId id) { actions.add((*this)[id].run); }

    /// What to press for it on this keyboard; empty if it has no key.
    std::string keys(CommandId id) const { return ui::keys((*this)[id].keys); }
    /// The same for each of its shortcuts; one empty text if it has none.
    std::vector<std::string> every_key(CommandId id) const;
    /// For a tooltip: `text`, and then the keys of these commands in brackets.
    std::string with_keys(std::string_view text, std::initializer_list<CommandId> ids) const;

    /// Each once, wherever its rows stand in the table.
    std::vector<std::string> menu_titles() const;
    void menu_bar();
    /// The entries of one menu.
    void menu(const std::string& path);
    void icon(CommandId id, IconStrokes icon, float side = 0, bool flat = false);
    /// With `text` on it, or else the command's label.
    void button(CommandId id, const char* text = nullptr, float width = 0, bool primary = false);

private:
    std::string tip_of(const CommandRow& row) const;

    std::vector<CommandRow> rows_;
};

}  // namespace snakelab
