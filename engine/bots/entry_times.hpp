#pragma once

#include "engine/bots/bot.hpp"

namespace snakelab {

/// Counts the cells that the head has entered.
using MoveNumber = std::int64_t;

/// The snake, now or after some planned moves.
struct PlannedSnake {
    Index head = 0;
    Heading heading = Heading::up;
    MoveNumber move_number = 0;  ///< At which the head entered its cell.
    MoveNumber gone = 0;         ///< The tail has left the cells that were entered up to this stride.
    int growth = 0;

    int length() const { return static_cast<int>(move_number - gone); }
    PlannedSnake after(Move move, int grow) const {
        const int pending = growth + std::max(grow, 0);
        return {move.cell, move.heading, move_number + 1, gone + (pending > 0 ? 0 : 1),
                std::max(pending - 1, 0)};
    }
};

/// When the head last entered each cell, which tells when the body will have left it.
class EntryTimes {
public:
    explicit EntryTimes(const Rules& rules)
        : entered_(rules.board().indexer().size()),
          solid_(rules.level().tail == TailRule::solid ? 1 : 0),
          collides_(!rules.self_collision().always_zero()) {}

    /// Starts afresh, at a cost that follows the snake's length and not the board's size.
    void begin(const Snake& snake) { front_ = snake.body.back; }
    /// Takes in the moves made since the last call, and calls `visit(cell, move_number)` for each.
    template <class Visit>
    PlannedSnake follow(const Snake& snake, Visit visit) {
        const int fresh =
            static_cast<int>(std::min<std::uint32_t>(snake.body.front - front_, snake.length()));
        front_ = snake.body.front;
        for (int i = fresh - 1; i >= 0; --i) visit(snake.body[i], entered_[snake.body[i]] = ++stride_);
        return {snake.head(), snake.heading, stride_, stride_ - snake.length(), snake.growth};
    }
    PlannedSnake follow(const Snake& snake) {
        return follow(snake, [](Index, MoveNumber) {});
    }

    MoveNumber& operator[](Index cell) { return entered_[cell]; }
    MoveNumber operator[](Index cell) const { return entered_[cell]; }
    /// Whether the body lets the head into `cell` on move number `move`, if nothing is eaten on the way.
    bool clear(const PlannedSnake& from, Index cell, int move) const {
        const MoveNumber lasts = entered_[cell] - from.gone;
        return lasts <= 0 || lasts + from.growth + solid_ <= move || !collides_;
    }

private:
    std::vector<MoveNumber> entered_;
    MoveNumber stride_ = 0;
    std::uint32_t front_ = 0;
    int solid_;
    bool collides_;
};

/// Changes strides for a trial, and puts them back when it ends.
class ScopedChanges {
public:
    using Log = std::vector<std::pair<MoveNumber*, MoveNumber>>;

    explicit ScopedChanges(Log& log) : log_(log) {}
    ScopedChanges(const ScopedChanges&) = delete;
    ScopedChanges& operator=(const ScopedChanges&) = delete;
    ~ScopedChanges() {
        for (; !log_.empty(); log_.pop_back()) *log_.back().first = log_.back().second;
    }

    void set(MoveNumber& place, MoveNumber value) { log_.emplace_back(&place, std::exchange(place, value)); }

private:
    Log& log_;
};

}  // namespace snakelab
