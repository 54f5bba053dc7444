#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/bots/bot.hpp"
#include "engine/bots/taxicab.hpp"

namespace snakelab {

/// Whether `snake` would live if its head and that of `other` came to one cell on the next move.
bool wins_head_on(const Rules& rules, const Snake& snake, const Snake& other);

/// Where the other snakes will be in a bot's way. A body is certain, and leaves each cell at a known move. A
/// head is a guess: it goes straight on, and one that would win a meeting may also turn on its next move.
class OtherSnakes {
public:
    explicit OtherSnakes(const Rules& rules);

    void begin() { calm_until_ = 0; }
    /// For a player model, the ticks from seeing a threat until a new plan takes over. It looks further ahead
    /// by that.
    void set_reaction(int ticks) { reaction_ = ticks; }
    int reaction() const { return reaction_; }

    /// Call it before `bars`, in a level with rivals. It makes the bot wary.
    void look(const Game& game, const Snake& own);
    /// A bot that is not wary shuns only certain death.
    void set_wary(bool wary) { wary_ = wary ? 1 : 0; }
    bool is_wary() const { return wary_ != 0; }
    /// Whether the head should keep off `cell` on that move, where 1 is the next.
    bool bars(Index cell, int move) const { return is_marked(cell) && mark_bars(marks_[cell], move); }
    /// False for nearly every cell, which spares a search working out the move.
    bool is_marked(Index cell) const { return look_ != 0 && marks_[cell].look == look_; }

    /// Whether another snake is in the way of the first moves of `rest`, or about to be. It needs no `look`,
    /// and costs a few loads while no head is near.
    bool threaten(const Game& game, const Snake& own, std::span<const Move> rest);
    /// For how many moves a way out that was found now can be trusted: until another head can get in its way.
    int safe_moves(const Game& game, const Snake& own) const {
        return std::max(moves_to_nearest(game, own) / 2, 2);
    }

private:
    struct Mark {
        std::uint64_t look = 0;
        int body_gone = 0;  ///< The first move that may enter, unless the owner eats.
        int head_comes = 0;
        int head_gone = 0;
    };

    /// Calls `visit(cell, first_move, end_move)` for the cells that the head of `other` may take from `own`.
    template <class Visit>
    void foresee(const Game& game, const Snake& own, const Snake& other, int moves, Visit visit) const;
    /// No other head can be where this one is now in fewer moves.
    int moves_to_nearest(const Game& game, const Snake& own) const;
    int body_gone(const Snake& snake, int from_head) const;
    bool body_stays(const Game& game, const Snake& own, Index cell, int move) const;
    bool mark_bars(const Mark& mark, int move) const;
    bool will_meet(const Game& game, const Snake& own, const Snake& other, std::span<const Move> moves) const;
    Mark& mark(Index cell);

    const Rules& rules_;
    Taxicab distance_;
    std::vector<Mark> marks_;  ///< By `Index`; empty in a level without rivals.
    std::uint64_t look_ = 0;   ///< 0 until the first.
    int wary_ = 1;
    int reaction_ = 0;
    Tick calm_until_ = 0;  ///< Before then, no head can be near enough to matter.
};

}  // namespace snakelab
