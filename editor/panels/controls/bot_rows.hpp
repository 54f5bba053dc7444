#pragma once

#include "editor/panels/controls/commands.hpp"
#include "engine/bots/bot_maker.hpp"

namespace snakelab {

/// The rows of an open list: the bots, the player `files`, and the `opener` of another. Returns the player
/// that was clicked, unless that is the one called `chosen`.
std::optional<BotChoice> bot_rows(std::string_view chosen, std::span<const BotChoice> files,
                                  Commands& commands, Command opener = Command::open_player);

}  // namespace snakelab
