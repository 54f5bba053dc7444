#pragma once

#include "engine/base/random.hpp"
#include "engine/bots/entry_times.hpp"
#include "engine/bots/lanes.hpp"

namespace snakelab {

/// Fills a board by short paths along one-way lanes.
///
/// This is spanning-tree coverage (Gabriely and Rimon) with a tree that is chosen as late as possible. On a
/// board of 2×2 tiles, going round any spanning tree of the tiles is a tour of all cells, and it keeps to the
/// lanes of lanes.hpp. A body that keeps the rule of the rings is part of the way round some such tree, so it
/// can always be completed to a tour and is never trapped. Each plan is a breadth-first search along the
/// lanes for a shortest path that leaves the body so. On a small board, up to eight such paths are weighed by
/// one more search each, for the one that leaves the free cells nearest. A plan costs a few visits a cell at
/// most.
class LaneBot final : public RouteBot {
public:
    LaneBot(const Rules& rules, std::shared_ptr<const std::array<Lanes, 2>> lanes);

    /// Whether items come only at pickups and nothing blocks a lane, as the plans assume.
    static bool suits(const Rules& rules);

    void begin(const Game& game) override;
    /// After `begin`, whether the body lies along the lanes. If not, the bot cannot play.
    bool ready() const { return lanes_ != nullptr; }

private:
    struct Visit {
        std::uint32_t search = 0;
        int depth = 0;
        std::array<Index, 2> from{};  ///< The cells that a shortest path may come from.
        Index wall = 0;               ///< The last cell on the way here that is in a long ring.
    };

    void plan(const Game& game, Route& route) override;
    PlannedSnake follow(const Game& game);
    void enter(Index cell, MoveNumber move_number);
    bool allows(const Lanes::Exit& exit, MoveNumber gone) const;
    const Lanes::Exit* exit_between(Index from, Index to) const;
    bool lies_along(const Game& game);

    template <class Goal>
    void spread(const PlannedSnake& from, Index aim, Goal goal);
    void trace(Index item, int style, Route& route);
    std::optional<std::int64_t> cost_after(const PlannedSnake& from, const Route& route, bool look_further);
    Move safe_move(const PlannedSnake& from);

    CellIndexer indexer_;
    int cells_;
    std::shared_ptr<const std::array<Lanes, 2>> both_;
    const Lanes* lanes_ = nullptr;
    EntryTimes entry_times_;
    std::vector<MoveNumber> ring_entered_;
    Random random_{0};

    std::vector<Visit> visits_;
    std::uint32_t search_ = 0;
    std::vector<Index> queue_;
    std::vector<Index> closer_;
    std::vector<Route> candidates_;
    ScopedChanges::Log log_;
};

}  // namespace snakelab
