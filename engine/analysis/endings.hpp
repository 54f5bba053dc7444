#pragma once

#include <set>

#include "engine/analysis/proofs.hpp"
#include "engine/bots/gain.hpp"

namespace snakelab {

/// A last room behind a one-way portal, whose filling wins before any goal is met.
struct EarlyWin {
    Zone zone;
    int pickups;
    double share;  ///< Of the way to the nearest goal; with no goal, of the largest room.
    bool has_placed_items;
};

/// How a game can be won where the snake cannot get out again. Items count with their values at the start.
class Endings {
public:
    Endings(const Rules& rules, const Survey& survey);

    /// Whether a snake in this dead end is bound for an item that wins by itself, here or through a portal.
    bool leads_to_win(std::span<const Cell> dead_end) const;
    /// Whether it has a tile that `goal.when` asks the snake on to, or leads to one through other dead ends.
    bool has_goal_tile(std::span<const Cell> dead_end) const;
    /// Whether the items that are placed in this dead end are there to win the game.
    bool is_finish(std::span<const Cell> dead_end) const;
    /// Whether a random item can appear in it while the snake is still outside.
    bool has_bait(std::span<const Cell> dead_end) const;
    /// False for a level with mechanics and no random food, whose floor needs no painting against spawns.
    bool may_lure() const { return may_lure_; }
    std::vector<EarlyWin> early_wins(const Proofs& proofs) const;

private:
    struct Placed {
        int kind;
        bool holds_up_others;  ///< More of its kind come only when it is taken.
    };

    double share(const Gain& gain) const { return gain.share_of_goal(rules_.level(), opening_); }
    Zone zone_of(Cell cell) const;
    void read_goal_formula(const Game& game);
    std::set<Cell> onward_from(std::span<const Cell> dead_end) const;
    std::optional<EarlyWin> early_win(Zone zone, const Gain& placed, bool random_food) const;

    const Rules& rules_;
    const Survey& survey_;
    Snake opening_;
    int tick_ms_ = 0;
    std::vector<Gain> gains_;  ///< Of one pickup, by kind.
    std::multimap<Cell, Placed> placed_;
    std::set<Cell> tips_;
    std::set<Cell> sure_wins_;  ///< In dead ends, the cells of the items that win by themselves.
    Gain elsewhere_;            ///< All that is to be had outside dead ends.
    double best_score_elsewhere_ = 0;
    Kinds goal_tiles_ = 0;
    Kinds goal_items_ = 0;  ///< Those that can meet `goal.when` as the last thing that the snake does.
    bool may_lure_ = false;
};

}  // namespace snakelab
