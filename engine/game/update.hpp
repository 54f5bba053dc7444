#pragma once

#include "engine/game/events.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// A game that is being changed, by a tick, a start or an edit. The functions that take one are the inside of
/// the engine: everything else goes through step.hpp, start.hpp and edit.hpp.
struct GameUpdate {
    const Rules& rules;
    Game& game;
    Events* events = nullptr;

    void note(const Event& event) const {
        if (events != nullptr) events->push_back(event);
    }
};

}  // namespace snakelab
