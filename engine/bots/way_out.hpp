#pragma once

#include "engine/base/random.hpp"
#include "engine/bots/cell_table.hpp"
#include "engine/bots/move_values.hpp"

namespace snakelab {

/// Looks for moves that keep the snake alive, and that spoil nothing if they can.
class WayOut {
public:
    struct Way {
        Forecast::Id end;
        bool is_safe;  ///< It is as long as was asked, or wins. If not, it is the longest that was found.
    };

    WayOut(const Rules& rules, Forecast& forecast, MoveValues& values);

    /// With `random` it turns at random, which gives the body another shape.
    Way find(Forecast::Id from, int moves, Random* random = nullptr);

private:
    enum class Manner : std::uint8_t { harmless, hugging, any };
    struct Branch {
        Forecast::Id future;
        MoveValue value;
        int demerit;
    };

    Way search(Forecast::Id from, int moves, Manner manner, Random* random);
    void add_branches(const Branch& from, Manner manner, Random* random);
    int demerit_of(Forecast::Id future, Manner manner);

    const Board& board_;
    Forecast& forecast_;
    MoveValues& values_;
    CellTable<bool> seen_;
    std::vector<Branch> open_;
};

}  // namespace snakelab
