#pragma once

#include "engine/bots/aim_search.hpp"
#include "engine/bots/way_out.hpp"

namespace snakelab {

/// Chooses what to go for next, in a level with mechanics.
class Planner {
public:
    struct Choice {
        Forecast::Id target;
        Forecast::Id end;  ///< Of the way out after it.
        Worth worth;
    };

    explicit Planner(const Rules& rules);
    Planner(const Planner&) = delete;
    Planner& operator=(const Planner&) = delete;
    ~Planner() = default;

    void begin();
    /// Call it before the searches, which work on this game until the next call.
    void look(const Game& game, const Snake& snake);
    Forecast& forecast() { return forecast_; }
    const Forecast& forecast() const { return forecast_; }
    WayOut& way_out() { return way_out_; }
    bool sees_food_to_win() { return values_.sees_food_to_win(); }

    /// The best move to head for after which the snake can make `look_ahead` more.
    std::optional<Choice> choose(int look_ahead);
    /// Whether the last choice passed over something for want of a way out.
    bool met_danger() const { return met_danger_; }
    /// Whether the last choice saw anything better than a pastime, safe or not.
    bool saw_aim() const { return saw_aim_; }

private:
    struct Option {
        Choice choice;
        int rank;  ///< Higher is better.
    };

    /// When a search that has found nothing may be tried again.
    struct Retry {
        Tick failures = 0;
        Tick from = 0;
    };

    void search(int width, int look_ahead);
    void consider(const AimSearch::Find& find, int look_ahead);
    int rank_of(const AimSearch::Find& find);
    int outlook_from(Forecast::Id from);
    bool is_settled(bool search_is_over) const;

    const Rules& rules_;
    Aims aims_;
    Forecast forecast_;
    MoveValues values_;
    AimSearch search_;
    AimSearch outlook_;
    WayOut way_out_;
    int most_futures_;

    std::optional<Option> best_;
    bool met_danger_ = false;
    bool saw_aim_ = false;
    Retry winding_;
    Retry waiting_;
};

}  // namespace snakelab
