#pragma once

#include <vector>

#include "engine/game/rules.hpp"
#include "engine/level/formula_tree.hpp"

namespace snakelab {

/// A bit for each item kind, or for each tile kind.
using Kinds = std::uint32_t;
constexpr bool has(Kinds kinds, int kind) { return (kinds >> kind & 1) != 0; }

/// The tile kinds that are on the map, and those that they can become.
Kinds tile_kinds_in_play(const Board& board);

/// Whether play depends on more than blocks, portals, items that lie still, and goals that count up.
bool has_mechanics(const Rules& rules);
/// Whether that snake's bot must foresee the mechanics. A goal over the rivals alone is best served by eating
/// and living, and a rival that a bot plays minds a goal only so as not to meet it for a person.
bool needs_planner(const Rules& rules, int snake);

/// What a level's formulas ask of a player: to make `goal.when` true, and each tile's `solid` false. Each of
/// these aims has a distance, which is 0 where it is met and falls as the formula comes nearer to that.
class Aims {
public:
    static constexpr int goal = 0;
    /// One for each aim: the goal, and then each tile kind that opens and shuts.
    using Distances = std::array<double, 1 + max_tile_kinds>;

    explicit Aims(const Rules& rules);

    int count() const { return static_cast<int>(trees_.size()); }
    /// Sets the first `count()`. Without a goal formula, the goal's distance never changes.
    void measure(const Variables& now, Distances& distances) const;
    /// Lowers each of `nearest` that is above its distance now. Returns whether any was.
    bool note_nearest(const Variables& now, Distances& nearest) const;
    /// A bit for each aim that would be nearer after one more pickup, entry or loaded cell for this counter.
    std::uint64_t helped_by(const Variables& now, CounterUse use) const;

    /// The kinds that this counter is asked about by the aims, by `lose_when` or by `self_collision`.
    Kinds watched(Counter counter) const { return watched_[static_cast<int>(counter)]; }
    Kinds watched_items() const {
        return watched(Counter::got) | watched(Counter::left) | watched(Counter::since);
    }
    /// The tile kinds whose `solid` changes with `seconds` or `moves`.
    Kinds timed_tiles() const { return timed_tiles_; }
    /// Whether waiting can change what any of those formulas gives.
    bool follow_the_clock() const { return follow_the_clock_; }

private:
    void watch(const Formula& formula);

    std::vector<FormulaTree> trees_;
    std::array<Kinds, 5> watched_{};
    Kinds timed_tiles_ = 0;
    bool follow_the_clock_ = false;
};

/// A fatal kind is never pushed.
bool has_boxes(const Level& level);

}  // namespace snakelab
