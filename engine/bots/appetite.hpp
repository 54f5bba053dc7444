#pragma once

#include "engine/game/game.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// What picking up one kind of item would do just now.
struct Taste {
    int grow = 0;
    bool wanted = false;   ///< It leads towards a goal.
    bool harmful = false;  ///< It leads away from one.
    bool fatal = false;
    bool wins = false;
};

class Appetite {
public:
    void assess(const Rules& rules, const Game& game, const Snake& snake);

    const Taste& of_kind(int kind) const { return tastes_[kind]; }
    /// All false and 0 where there is no item.
    Taste at(const Game& game, Index cell) const {
        const Item* item = game.item_at(cell);
        return item != nullptr ? tastes_[item->kind] : Taste{};
    }

private:
    std::array<Taste, max_item_kinds> tastes_;
};

}  // namespace snakelab
