#pragma once

#include "engine/bots/bot.hpp"

namespace snakelab {

/// Counts the cells that the head has entered.
using Stride = std::int64_t;

/// The snake, now or after some planned moves.
struct Stance {
    Index head = 0;
    Heading heading = Heading::up;
    Stride stride = 0;  ///< At which the head entered its cell.
    Stride gone = 0;    ///< The tail has left the cells that were entered up to this stride.
    int growth = 0;

    int length() const { return static_cast<int>(stride - gone); }
    Stance after(Move move, int grow) const {
        const int pending = growth + std::max(grow, 0);
        return {move.cell, move.heading, stride + 1, gone + (pending > 0 ? 0 : 1), std::max(pending - 1, 0)};
    }
};

/// When the head last entered each cell, which tells when the body will have left it.
class Trail {
public:
    explicit Trail(const Rules& rules)
        : entered_(rules.board().lattice().size()),
          solid_(rules.level().tail == TailRule::solid ? 1 : 0),
          collides_(rules.level().self_collision) {}

    /// Starts afresh, at a cost that follows the snake's length and not the board's size.
    void begin(const Snake& snake) { front_ = snake.body.back; }
    /// Takes in the moves made since the last call, and calls `visit(cell, stride)` for each.
    template <class Visit>
    Stance follow(const Snake& snake, Visit visit) {
        const int fresh =
            static_cast<int>(std::min<std::uint32_t>(snake.body.front - front_, snake.length()));
        front_ = snake.body.front;
        for (int i = fresh - 1; i >= 0; --i) visit(snake.body[i], entered_[snake.body[i]] = ++stride_);
        return {snake.head(), snake.heading, stride_, stride_ - snake.length(), snake.growth};
    }
    Stance follow(const Snake& snake) {
        return follow(snake, [](Index, Stride) {});
    }

    Stride& operator[](Index cell) { return entered_[cell]; }
    Stride operator[](Index cell) const { return entered_[cell]; }
    /// Whether the body lets the head into `cell` on move number `move`, if nothing is eaten on the way.
    bool clear(const Stance& from, Index cell, int move) const {
        const Stride lasts = entered_[cell] - from.gone;
        return lasts <= 0 || lasts + from.growth + solid_ <= move || !collides_;
    }

private:
    std::vector<Stride> entered_;
    Stride stride_ = 0;
    std::uint32_t front_ = 0;
    int solid_;
    bool collides_;
};

/// Changes strides for a trial, and puts them back when it ends.
class Trial {
public:
    using Log = std::vector<std::pair<Stride*, Stride>>;

    explicit Trial(Log& log) : log_(log) {}
    Trial(const Trial&) = delete;
    Trial& operator=(const Trial&) = delete;
    ~Trial() {
        for (; !log_.empty(); log_.pop_back()) *log_.back().first = log_.back().second;
    }

    void set(Stride& place, Stride value) { log_.emplace_back(&place, std::exchange(place, value)); }

private:
    Log& log_;
};

}  // namespace snakelab
