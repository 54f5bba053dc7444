#pragma once

#include "engine/analysis/formula_bounds.hpp"
#include "engine/bots/aims.hpp"
#include "engine/game/game.hpp"

namespace snakelab {

/// Whether random items can appear on this cell, as it is or after its tile has changed.
bool may_take_spawns(const Board& board, Index cell);

/// All that any game on a level could get to: cells, open tiles, and the values of formulas' inputs. It may
/// hold more than a game can reach but never less, so what it lacks is proved impossible.
class Reach {
public:
    /// The tile kinds of `held_open` count as open whatever their formulas say.
    explicit Reach(const Rules& rules, Kinds held_open = 0);

    bool has_cell(Index cell) const { return headings_[cell] != 0; }
    /// Whether the kind's `solid` can be false.
    bool may_open(int tile_kind) const { return may_open(tile_kind, inputs_); }
    bool may_open(int tile_kind, const InputBounds& inputs) const;
    const InputBounds& inputs() const { return inputs_; }

private:
    void add_starts();
    void add_rivals();
    void add_starting_bodies(const std::vector<Index>& heads);
    void arrive(Index cell, Heading heading);
    void spread();
    bool open_more();
    void bound_tiles();
    void bound_items();
    double most_pickups(int kind) const;
    double least_left(int kind) const;
    bool may_meet(int kind, int entry) const;
    std::vector<bool> box_cells() const;

    const Rules& rules_;
    const Board& board_;
    std::vector<FormulaTree> solid_;  ///< By tile kind.
    Bounds start_length_;
    Kinds open_;
    Kinds open_to_body_ = 0;        ///< Those on which the body may be laid out at the start.
    std::vector<Sides> headings_;   ///< With which a head can be on each cell.
    std::vector<bool> under_body_;  ///< At the start.
    std::vector<std::pair<Index, Heading>> to_leave_;
    std::vector<std::pair<Index, Heading>> at_shut_tiles_;
    InputBounds inputs_;
};

}  // namespace snakelab
