#pragma once

#include "editor/files/preferences.hpp"
#include "engine/bots/bot_maker.hpp"

namespace snakelab {

/// The player files that can be chosen beside the bots. The latest few are offered again at the next launch.
class PlayerFiles {
public:
    explicit PlayerFiles(Preferences& preferences);

    /// Reads the file afresh. It takes the place of any other of its name.
    Result<BotChoice> open(const Path& path);
    /// Latest first.
    const std::vector<BotChoice>& players() const { return players_; }

private:
    std::vector<std::string>& paths_;
    std::vector<BotChoice> players_;
};

}  // namespace snakelab
