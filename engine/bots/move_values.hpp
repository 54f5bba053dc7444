#pragma once

#include "engine/bots/food_race.hpp"
#include "engine/bots/forecast.hpp"
#include "engine/bots/item_values.hpp"

namespace snakelab {

/// How well a move serves the level's aims, from the best down.
enum class Worth : std::uint8_t {
    goal,     ///< It wins, or brings a goal nearer than it has been.
    means,    ///< It helps to open something, or leads to where items can appear.
    pastime,  ///< It picks up something harmless, which may change what there is to do.
    none
};

/// What a future's last move is good for, and what speaks against it.
struct MoveValue {
    Worth worth = Worth::none;
    int cost = 0;  ///< Beyond the move itself, in moves.
    /// Something may be out of reach for good: by this move, or by an earlier one on the way.
    bool commits = false;
    double distance = 0;         ///< Summed over the aims.
    std::uint64_t standing = 0;  ///< Futures that are equally near to each aim share this.
};

/// Values moves by what they do to the distances of the level's `Aims`. It knows no mechanic by name.
class MoveValues {
public:
    MoveValues(const Rules& rules, const Aims& aims, Forecast& forecast);

    /// Forgets how near each aim has been.
    void begin();
    /// Call it after `Forecast::look`.
    void look();
    /// Values the moves after `from` as if the game stood there. Returns the value of `from` itself.
    MoveValue start_at(Forecast::Id from);
    /// `before` is the value of its parent.
    MoveValue of(Forecast::Id id, const MoveValue& before);
    /// Whether the snake is after food alone, and others will reach all of it first.
    bool has_lost_all_food();
    /// Whether there is food that it will reach first, in a level with rivals.
    bool sees_food_to_win() { return race_.leaves_any(items_); }

private:
    void weigh_aims(const Forecast::Effects& effects, const Aims::Distances& distances,
                    MoveValue& value) const;
    void weigh_pickup(const Forecast::Future& future, MoveValue& value);
    void weigh_push(const Forecast::Future& future, MoveValue& value) const;
    void weigh_room(const Forecast::Future& future, MoveValue& value) const;
    MoveValue summed(const Aims::Distances& distances) const;
    Kinds tiles_to_load();

    const Rules& rules_;
    const Aims& aims_;
    Forecast& forecast_;
    ItemValues items_;
    FoodRace race_;
    int first_aim_ = Aims::goal;  ///< The next one for a snake that has no goals.
    bool has_goal_formula_ = false;
    bool counts_items_ = false;   ///< Eating or scoring wins or helps against rivals, or nothing else does.
    Aims::Distances nearest_{};   ///< In this game so far.
    Aims::Distances at_start_{};  ///< Of the search.
    Aims::Distances to_beat_{};   ///< The lower of those two.
    bool shut_in_ = false;        ///< Most of its zone is behind shut tiles.
    bool cramped_ = false;        ///< The snake should move on to a larger room.
    bool seeks_room_ = false;
    std::vector<int> pushes_;  ///< From `pushes_to`, or empty if no box is wanted anywhere.
};

}  // namespace snakelab
