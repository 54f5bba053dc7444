#include "engine/analysis/ghost_bots.hpp"

#include <memory>

#include "engine/bots/rival_bots.hpp"

namespace snakelab {

RivalKeys ghost_bots(const Rules& rules) {
    return
        [bots = std::make_shared<RivalBots>(rules)](const Game& game, bool afresh, std::vector<Press>& keys) {
            if (afresh) bots->forget_plans();
            bots->add_keys(game, keys);
        };
}

}  // namespace snakelab
