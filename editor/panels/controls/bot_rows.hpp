#pragma once

#include "editor/panels/controls/commands.hpp"
#include "engine/bots/bot_maker.hpp"

namespace snakelab {

struct BotRow {
    BotChoice bot;
    bool chosen = false;  ///< It has the chosen player's values, and not only its name.
};
/// The bots, and then the player `files`.
std::vector<BotRow> bots_on_offer(const std::optional<BotChoice>& chosen, std::span<const BotChoice> files);

/// The rows of an open list: the bots, the player `files`, and the `opener` of another. Returns the player
/// that was clicked, unless that is `chosen` already.
std::optional<BotChoice> bot_rows(const std::optional<BotChoice>& chosen, std::span<const BotChoice> files,
                                  Commands& commands, Command opener = Command::open_player);

}  // namespace snakelab
