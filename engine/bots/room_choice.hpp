#pragma once

#include <map>

#include "engine/bots/gain.hpp"
#include "engine/bots/item_values.hpp"

namespace snakelab {

/// Weighs the rooms beyond one-way portals against each other, and against the one that the snake is in.
class RoomChoice {
public:
    /// With `to_fill`, the snake eats random items only in a last room.
    RoomChoice(const Rules& rules, bool to_fill) : rules_(rules), to_fill_(to_fill) {}

    /// Call it before the questions. `here` must lead on.
    void weigh(const Game& game, const Snake& snake, const ItemValues& values, Zone here);

    /// Whether no way on is better than one through this zone.
    bool is_chosen(Zone zone) const { return std::ranges::binary_search(chosen_, zone); }
    /// Placed items further on meet a goal, and in fewer pickups than the random ones here would.
    bool is_quicker_beyond() const { return quicker_beyond_; }
    /// This room can meet a goal, and the way on either cannot or has less space for it.
    bool is_better_here() const { return better_here_; }

private:
    /// What a room, or a chain of rooms, has for the snake.
    struct Offer {
        Gain placed;
        Gain random;
        int cells = 0;  ///< Of the largest room that it may stay in.
    };
    /// Higher is better.
    struct Merit {
        double share = 0;  ///< Of the way to a goal, up to 1. Below 0 where there is none.
        bool placed_suffice = false;
        int cells = 0;

        friend auto operator<=>(const Merit&, const Merit&) = default;
    };

    void add_placed(const Game& game, const ItemValues& values, std::map<Zone, Offer>& offers) const;
    void add_random(const Game& game, const Snake& snake, const ItemValues& values,
                    std::map<Zone, Offer>& offers);
    Merit merit_of(const Offer& offer, const Snake& snake) const;

    const Rules& rules_;
    bool to_fill_;
    std::vector<std::vector<bool>> spawn_zones_;  ///< By kind, from the first use on.
    std::vector<Zone> chosen_;                    ///< Sorted.
    bool quicker_beyond_ = false;
    bool better_here_ = false;
};

}  // namespace snakelab
