#include "editor/panels/controls/bot_rows.hpp"

namespace snakelab {

std::vector<BotRow> bots_on_offer(const std::optional<BotChoice>& chosen, std::span<const BotChoice> files) {
    std::vector<BotRow> rows;
    const auto add = [&](const BotChoice& bot) { rows.push_back({bot, bot == chosen}); };
    for (int kind = 0; kind < std::ssize(bot_names); ++kind) add({static_cast<BotKind>(kind)});
    for (const BotChoice& file : files) add(file);
    return rows;
}

std::optional<BotChoice> bot_rows(const std::optional<BotChoice>& chosen, std::span<const BotChoice> files,
                                  Commands& commands, Command opener) {
    std::optional<BotChoice> clicked;
    for (int row = 0; const auto& [bot, is_chosen] : bots_on_offer(chosen, files)) {
        if (row == std::ssize(bot_names)) ImGui::Separator();
        const ui::Id id(row++);
        if (ui::list_row(name_of(bot), is_chosen) && !is_chosen) clicked = bot;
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
