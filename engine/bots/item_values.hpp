#pragma once

#include "engine/game/game.hpp"
#include "engine/game/rules.hpp"

namespace snakelab {

/// What picking up one kind of item would do just now.
struct ItemValue {
    int grow = 0;
    int score = 0;
    bool wanted = false;   ///< It leads towards a goal.
    bool harmful = false;  ///< It leads away from one.
    bool fatal = false;
    bool wins = false;
};

class ItemValues {
public:
    void assess(const Rules& rules, const Game& game, const Snake& snake);

    const ItemValue& of_kind(int kind) const { return values_[kind]; }
    /// All false and 0 where there is no item.
    ItemValue at(const Game& game, Index cell) const {
        const Item* item = game.item_at(cell);
        return item != nullptr ? values_[item->kind] : ItemValue{};
    }

private:
    std::array<ItemValue, max_item_kinds> values_;
};

}  // namespace snakelab
