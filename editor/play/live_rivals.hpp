#pragma once

#include <memory>
#include <vector>

#include "engine/bots/rival_bots.hpp"

namespace snakelab {

/// The bots of a game that can be edited and rewound under them.
class LiveRivals {
public:
    /// The bots' keys for the next tick, which is played from `game` under `rules`.
    std::vector<Press> next_keys(const Rules& rules, const Game& game);
    /// The game has gone somewhere that the bots did not steer it.
    void lose_track() { next_tick_ = -1; }

private:
    std::unique_ptr<Rules> rules_;
    std::unique_ptr<RivalBots> bots_;
    Tick next_tick_ = -1;
};

}  // namespace snakelab
