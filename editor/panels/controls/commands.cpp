#include "editor/panels/controls/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

#include "engine/base/text.hpp"

namespace snakelab {

CommandRow& Commands::add(CommandRow row, std::function<void()> run) {
    row.run = std::move(run);
    return rows_.emplace_back(std::move(row));
}

const CommandRow& Commands::operator[](CommandId id) const {
    const auto found = std::ranges::find(rows_, id, &CommandRow::id);
    if (found == rows_.end()) throw std::logic_error("a command has no row in the table");
    return *found;
}

const CommandRow* Commands::for_shortcut(KeyContext context, std::string_view shortcut) const {
    if (shortcut.empty()) return nullptr;
    for (const CommandRow& row : rows_)
        if (row.works_in(context) && std::ranges::count(split(row.keys, ' '), shortcut) > 0) return &row;
    return nullptr;
}

std::vector<std::string> Commands::every_key(CommandId id) const {
    std::vector<std::string> shown;
    for (const std::string_view shortcut : split((*this)[id].keys, ' ')) shown.push_back(ui::keys(shortcut));
    return shown;
}

std::string Commands::with_keys(std::string_view text, std::initializer_list<CommandId> ids) const {
    std::vector<std::string> shown;
    for (const CommandId id : ids)
        if (!(*this)[id].keys.empty()) shown.push_back(keys(id));
    return shown.empty() ? std::string(text) : fmt::format("{}  ({})", text, fmt::join(shown, " and "));
}

std::string Commands::tip_of(const CommandRow& row) const {
    return with_keys(row.label, {row.id}) + (row.help.empty() ? "" : "\n" + row.help);
}

void Commands::menu(const std::string& path) {
    std::set<std::string_view> submenus;
    for (const CommandRow& row : rows_) {
        const bool here = row.menu == path;
        if (!here && (!row.menu.starts_with(path + '/') || submenus.contains(row.menu))) continue;
        if (row.starts_group && !path.contains('/')) ImGui::Separator();
        if (!here) {
            submenus.insert(row.menu);
            if (!ImGui::BeginMenu(row.menu.c_str() + path.size() + 1)) continue;
            menu(row.menu);
            ImGui::EndMenu();
        } else if (row.draw_list) {
            row.draw_list();
        } else {
            const std::string shortcut = row.works_in(KeyContext::editor) ? ui::keys(row.keys) : "";
            if (ImGui::MenuItem(row.label.c_str(), shortcut.c_str(), row.is_checked(), row.is_enabled()))
                choose(row.id);
            ui::tip(row.help);
        }
    }
}

std::vector<std::string> Commands::menu_titles() const {
    std::vector<std::string> titles;
    for (const CommandRow& row : rows_) {
        const std::string top = row.menu.substr(0, row.menu.find('/'));
        if (!top.empty() && std::ranges::count(titles, top) == 0) titles.push_back(top);
    }
    return titles;
}

void Commands::menu_bar() {
    for (const std::string& top : menu_titles()) {
        if (!ImGui::BeginMenu(top.c_str())) continue;
        menu(top);
        ImGui::EndMenu();
    }
}

void Commands::icon(CommandId id, IconStrokes icon, float side, bool flat) {
    const CommandRow& row = (*this)[id];
    const ui::Enabled enabled(row.is_enabled());
    if (ui::icon_button(icon, tip_of(row), row.is_checked(), side, flat)) choose(id);
}

void Commands::button(CommandId id, const char* text, float width, bool primary) {
    const CommandRow& row = (*this)[id];
    const ui::Enabled enabled(row.is_enabled());
    if (ui::button(text != nullptr ? text : row.label.c_str(), tip_of(row), width,
                   primary || row.is_checked()))
        choose(id);
}

}  // namespace snakelab
