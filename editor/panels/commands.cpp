#include "editor/panels/commands.hpp"

#include <stdexcept>
#include <utility>

#include "engine/base/text.hpp"

namespace snakelab {
namespace {

bool is_enabled(const Command& command) { return !command.enabled || command.enabled(); }
bool is_checked(const Command& command) { return command.checked && command.checked(); }

std::string tip_of(const Command& command) {
    return command.label + (command.keys.empty() ? "" : "  (" + ui::keys(command.keys) + ")") +
           (command.help.empty() ? "" : "\n" + command.help);
}

}  // namespace

Command& Commands::add(std::string menu, std::string label, std::string keys, std::string help,
                       std::function<void()> run) {
    return commands_.emplace_back(std::move(menu), std::move(label), std::move(keys), std::move(help),
                                  std::move(run));
}

void Commands::add_list(std::string menu, std::function<void()> draw) {
    add(std::move(menu), "", "", "", std::move(draw));
}

const Command& Commands::find(std::string_view label) const {
    const auto found = std::ranges::find(commands_, label, &Command::label);
    if (found == commands_.end()) throw std::logic_error("no command " + in_quotes(label));
    return *found;
}

const Command* Commands::for_shortcut(std::string_view keys, bool repeat) const {
    for (const Command& command : commands_)
        if (std::ranges::count(split(command.keys, ' '), keys) > 0 && (!repeat || command.repeats) &&
            is_enabled(command))
            return &command;
    return nullptr;
}

void Commands::run_chosen() {
    for (const auto& action : std::exchange(chosen_, {})) action();
}

void Commands::menu(const std::string& path) {
    std::string_view last_submenu;
    for (const Command& command : commands_) {
        const bool here = command.menu == path;
        if (!here && (!command.menu.starts_with(path + '/') || command.menu == last_submenu)) continue;
        if (command.starts_group && !path.contains('/')) ImGui::Separator();
        if (!here) {
            last_submenu = command.menu;
            if (!ImGui::BeginMenu(command.menu.c_str() + path.size() + 1)) continue;
            menu(command.menu);
            ImGui::EndMenu();
        } else if (command.label.empty()) {
            command.run();
        } else {
            if (ImGui::MenuItem(command.label.c_str(), ui::keys(command.keys).c_str(), is_checked(command),
                                is_enabled(command)))
                later(command.run);
            ui::tip(command.help);
        }
    }
}

void Commands::menu_bar() {
    std::string last;
    for (const Command& command : commands_) {
        const std::string top = command.menu.substr(0, command.menu.find('/'));
        if (std::exchange(last, top) == top || !ImGui::BeginMenu(top.c_str())) continue;
        menu(top);
        ImGui::EndMenu();
    }
}

void Commands::icon(std::string_view label, Icon icon, float side, bool flat) {
    const Command& command = find(label);
    const ui::Enabled enabled(is_enabled(command));
    if (ui::icon_button(icon, tip_of(command), is_checked(command), side, flat)) later(command.run);
}

void Commands::button(std::string_view label, const char* text, float width, bool primary) {
    const Command& command = find(label);
    const ui::Enabled enabled(is_enabled(command));
    if (ui::button(text != nullptr ? text : command.label.c_str(), tip_of(command), width,
                   primary || is_checked(command)))
        later(command.run);
}

}  // namespace snakelab
