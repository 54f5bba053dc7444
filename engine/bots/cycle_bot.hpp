#pragma once

#include "engine/bots/cycle.hpp"
#include "engine/bots/seekers.hpp"

namespace snakelab {

/// Follows a cycle. Until its body lies along it, and while a dropped block or a fatal item breaks it, it
/// plays as `careful` does.
class CycleBot final : public Bot {
public:
    /// With `shortcuts` it skips ahead on the cycle while there is plenty of room.
    CycleBot(const Rules& rules, std::shared_ptr<const Cycle> cycle, bool shortcuts);

    void begin(const Game& game) override;
    Heading decide(const Game& game) override;
    void play(const Rules& rules, Game& game, Tick limit) override;
    Route intent(const Game& game) const override;

private:
    /// The cycle in one of its two directions.
    struct Tour {
        std::vector<Heading> ways;  ///< By cell.
        std::vector<int> places;    ///< By cell.
        Index fork = 0;             ///< The cell before the spare one and its twin.
    };

    Tour make_tour(bool backwards) const;
    Route ahead(const Tour& tour, Index from, int moves) const;
    bool keep_to_cycle(const Game& game);
    bool may_cut(const Game& game) const;
    Heading shortcut(const Game& game);

    const Rules& rules_;
    std::shared_ptr<const Cycle> cycle_;
    bool shortcuts_;
    bool has_fatal_kind_;
    std::array<Tour, 2> tours_;
    Tour* tour_ = nullptr;  ///< Null while off the cycle.
    Tick joined_at_ = 0;
    CarefulBot careful_;
    ItemValues item_values_;
};

}  // namespace snakelab
