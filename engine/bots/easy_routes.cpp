#include "engine/bots/easy_routes.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace snakelab {
namespace {

/// With or without a body on it.
bool is_plain_floor(Square square) { return (square & ~(square::no_spawn | square::count)) == 0; }

/// The shortest way along one axis.
int shortest_way(int way, int size, bool wraps) {
    if (!wraps || 2 * std::abs(way) <= size) return way;
    return way > 0 ? way - size : way + size;
}

}  // namespace

EasyRoutes::EasyRoutes(const Rules& rules, const Game& game, const Snake& snake, TurnSpacing spacing,
                       Index target, int moves)
    : rules_(rules),
      game_(game),
      start_{snake.head(), snake.heading},
      target_(target),
      planned_moves_(moves),
      since_last_(spacing.since_last),
      gap_(spacing.wanted),
      next_gap_(gap_) {}

EasyRoutes::EasyRoutes(const Rules& rules, const Game& game, const Snake& snake, TurnSpacing spacing,
                       const Route& planned)
    : EasyRoutes(rules, game, snake, spacing, planned.back().cell, static_cast<int>(planned.size())) {
    // A way over tiles or other items may have been chosen for their sake.
    const bool plain = std::all_of(planned.begin(), planned.end() - 1,
                                   [&](Move move) { return is_plain_floor(game.squares[move.cell]); });
    planned_gap_ = plain ? tightest_gap(planned) : gap_;
}

/// Up to `gap_`. A wall behind the route's end calls for a turn too.
int EasyRoutes::tightest_gap(const Route& route) const {
    int tightest = gap_;
    int run = since_last_;
    for (Heading heading = start_.heading; const Move move : route) {
        if (move.heading != heading) tightest = std::min(tightest, std::exchange(run, 0));
        heading = move.heading;
        ++run;
    }
    return std::min(tightest, run + room_after(route.back(), tightest - run));
}

int EasyRoutes::room_after(Move move, int most) const {
    int room = 0;
    for (Index cell = move.cell; room < most; ++room) {
        const Landing to = rules_.board().landing(cell, move.heading, game_.ground());
        if (!to.on_floor()) break;
        cell = to.cell;
    }
    return room;
}

// The first turn comes as soon as it may, level with the target, or one gap to either side of that. The
// second comes level with the target, or one gap from it or from the first.
void EasyRoutes::list_shapes() {
    const Walls walls = rules_.level().walls;
    Cell way = game_.indexer.cell(target_) - game_.indexer.cell(start_.cell);
    way = {shortest_way(way.x, game_.indexer.width, wraps_x(walls)),
           shortest_way(way.y, game_.indexer.height, wraps_y(walls))};
    const auto along = [&](Heading heading) { return way.x * offset(heading).x + way.y * offset(heading).y; };
    const int ahead = along(start_.heading);
    const int right = along(turned(start_.heading, 1));
    const int soonest = std::max(gap_ - since_last_, 0);
    for (const int first : {soonest, ahead, ahead - gap_, ahead + gap_})
        if (first >= soonest)
            for (const int second : {right, gap_, -gap_, right - gap_, right + gap_})
                add_shape({first, second, ahead - first, right - second});
}

void EasyRoutes::add_shape(std::array<int, 4> runs) {
    const int turns = runs[3] != 0 ? 3 : runs[2] != 0 ? 2 : 1;
    for (int i = 1; i < turns; ++i)
        if (std::abs(runs[i]) < gap_) return;
    const int moves = runs[0] + std::abs(runs[1]) + std::abs(runs[2]) + std::abs(runs[3]);
    const std::span listed(shapes_.data(), listed_);
    if (moves == 0 || moves > planned_moves_ + 4 * gap_ ||
        std::ranges::find(listed, runs, &Shape::runs) != listed.end())
        return;
    shapes_[listed_++] = {runs, moves + turns * gap_};
}

bool EasyRoutes::trace(const Shape& shape, Route& route) const {
    route.clear();
    Index cell = start_.cell;
    for (int i = 0; const int run : shape.runs) {
        const Heading heading = turned(start_.heading, i++ % 2 + (run < 0 ? 2 : 0));
        for (int left = std::abs(run); left > 0; --left) {
            const Landing to = rules_.board().landing(cell, heading, game_.ground());
            route.push_back({cell = to.cell, heading});
            if (cell == target_) return tightest_gap(route) == gap_;
            if (!is_plain_floor(to.meets)) return false;
        }
    }
    return false;
}

bool EasyRoutes::next(Route& route) {
    while (listed_ > 0 || next_gap_ > planned_gap_) {
        if (listed_ == 0) {
            // Where there is no room for one gap, a shorter one is better than none.
            gap_ = std::exchange(next_gap_, next_gap_ * 2 / 3);
            list_shapes();
            continue;
        }
        Shape& best = *std::ranges::min_element(std::span(shapes_.data(), listed_), {}, &Shape::cost);
        const Shape shape = std::exchange(best, shapes_[listed_ - 1]);
        --listed_;
        if (trace(shape, route)) return true;
    }
    return false;
}

}  // namespace snakelab
