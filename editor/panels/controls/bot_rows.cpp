#include "editor/panels/controls/bot_rows.hpp"

namespace snakelab {

std::optional<BotChoice> bot_rows(std::string_view chosen, std::span<const BotChoice> files,
                                  Commands& commands, Command opener) {
    std::vector<BotChoice> bots;
    bots.reserve(bot_names.size() + files.size());
    for (int kind = 0; kind < std::ssize(bot_names); ++kind) bots.push_back({static_cast<BotKind>(kind)});
    bots.insert(bots.end(), files.begin(), files.end());
    std::optional<BotChoice> clicked;
    for (int row = 0; const BotChoice& bot : bots) {
        if (row == std::ssize(bot_names)) ImGui::Separator();
        const ui::Id id(row++);
        if (ui::list_row(name_of(bot), name_of(bot) == chosen) && name_of(bot) != chosen) clicked = bot;
        ui::tip(describe(bot));
    }
    ImGui::Separator();
    const CommandRow& open = commands[opener];
    const ui::Id id("open");
    if (ui::list_row("Open a player file…", false)) commands.choose(open.id);
    ui::tip(open.help);
    return clicked;
}

}  // namespace snakelab
