#include "engine/bots/lane_bot.hpp"

namespace snakelab {
namespace {

constexpr int styles = 8;
/// On a larger board, weighing several paths costs more time than the moves that it saves.
constexpr int most_cells_to_weigh = 4096;

}  // namespace

LaneBot::LaneBot(const Rules& rules, std::shared_ptr<const std::array<Lanes, 2>> lanes)
    : indexer_(rules.board().indexer()),
      cells_(rules.board().zones().size(rules.board().home())),
      both_(std::move(lanes)),
      entry_times_(rules),
      ring_entered_(std::max((*both_)[0].rings, (*both_)[1].rings) + 1),
      visits_(indexer_.size()),

      candidates_(styles) {}

bool LaneBot::suits(const Rules& rules) {
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        const ItemKind& item = rules.level().items[kind];
        const KindRules& formulas = rules.kind(kind);
        if (item.fatal || formulas.drops_blocks() || formulas.arrives() ||
            !formulas.lifetime_ms.always_below(1) || !formulas.placed.empty() || item.area || item.push)
            return false;
    }
    return !rules.changes_every_tick() && !rules.has_conditions();
}

void LaneBot::enter(Index cell, MoveNumber move_number) {
    ring_entered_[lanes_->spots[cell].tile] = ring_entered_[lanes_->spots[cell].gap] = move_number;
}

PlannedSnake LaneBot::follow(const Game& game) {
    return entry_times_.follow(own(game),
                               [this](Index cell, MoveNumber move_number) { enter(cell, move_number); });
}

bool LaneBot::allows(const Lanes::Exit& exit, MoveNumber gone) const {
    const MoveNumber last = ring_entered_[exit.ring];
    return last <= gone || last == entry_times_[exit.before];
}

const Lanes::Exit* LaneBot::exit_between(Index from, Index to) const {
    for (const Lanes::Exit& exit : lanes_->spots[from].exits)
        if (exit.to == to) return &exit;
    return nullptr;
}

bool LaneBot::lies_along(const Game& game) {
    bool along = std::ranges::none_of(lanes_->spots[own(game).head()].exits, [&](const Lanes::Exit& exit) {
        return exit.to != 0 && exit.heading == opposite(own(game).heading);
    });
    entry_times_.begin(own(game));
    Index previous = 0;
    MoveNumber gone = 0;
    entry_times_.follow(own(game), [&](Index cell, MoveNumber move_number) {
        if (previous == 0) gone = move_number - 1;
        const Lanes::Exit* exit = exit_between(previous, cell);
        along = along && lanes_->spots[cell].tile != 0 &&
                (previous == 0 || (exit != nullptr && allows(*exit, gone)));
        if (along) enter(cell, move_number);
        previous = cell;
    });
    return along;
}

void LaneBot::begin(const Game& game) {
    RouteBot::begin(game);
    random_ = Random(combine(game.seed, game.tick));
    for (const Lanes& lanes : *both_) {
        lanes_ = &lanes;
        if (lies_along(game)) return;
    }
    lanes_ = nullptr;
}

// Breadth first along the lanes, until `goal(cell, depth)`. Only the body on arrival has to keep the rule of
// the rings, so with an `aim` it leaves out what will be gone by then at the soonest.
template <class Goal>
void LaneBot::spread(const PlannedSnake& from, Index aim, Goal goal) {
    const Cell target = indexer_.cell(aim);
    const auto& spots = lanes_->spots;
    visits_[from.head] = {++search_, 0, {}, 0};
    // On a large board, moves towards the aim jump the queue. That makes it A*, which finds just one path.
    const bool hurried = aim != 0 && cells_ > most_cells_to_weigh;
    queue_.assign(1, from.head);
    closer_.clear();
    for (std::size_t taken = 0; taken < queue_.size() || !closer_.empty();) {
        const Index at = closer_.empty() ? queue_[taken++] : closer_.back();
        if (!closer_.empty()) closer_.pop_back();
        const Visit here = visits_[at];
        if (goal(at, here.depth)) break;
        const int move = here.depth + 1;
        const Cell away = indexer_.cell(at) - target;
        const int left = aim != 0 ? std::abs(away.x) + std::abs(away.y) - 1 : 0;
        const MoveNumber gone = from.gone + std::max(here.depth + left - from.growth, 0);
        for (const Lanes::Exit& exit : spots[at].exits) {
            Visit& there = visits_[exit.to];
            const bool seen = there.search == search_ && there.depth <= move;
            if (exit.to == 0 || (seen && there.depth != move) || !entry_times_.clear(from, exit.to, move))
                continue;
            const bool back_at_wall = here.wall != 0 && exit.ring == spots[here.wall].gap;
            if (back_at_wall ? exit.before != here.wall && from.move_number + visits_[here.wall].depth > gone
                             : !allows(exit, gone))
                continue;
            if (seen) {
                there.from[1] = at;
                continue;
            }
            there = {
                search_, move, {at, at}, spots[exit.to].gap >= lanes_->first_long_ring ? exit.to : here.wall};
            const Cell way = offset(exit.heading);
            (hurried && away.x * way.x + away.y * way.y < 0 ? closer_ : queue_).push_back(exit.to);
        }
    }
}

/// One of the shortest paths that the last spread found. Where two ways meet, `style` picks one: the left or
/// the right, round the tile or into it, level or upright, or any.
void LaneBot::trace(Index item, int style, Route& route) {
    route.resize(visits_[item].depth);
    Index at = item;
    for (int i = static_cast<int>(route.size()) - 1; i >= 0; --i) {
        const auto [a, b] = visits_[at].from;
        const std::array<bool, 3> traits{b - at == indexer_.delta(turned(exit_between(a, at)->heading, 1)),
                                         lanes_->spots[a].exits[0].to == at, std::abs(a - at) == 1};
        const bool take_a =
            style / 2 < traits.size() ? traits[style / 2] == (style % 2 == 0) : random_.below(2) == 0;
        const Index before = take_a ? a : b;
        route[i] = {at, exit_between(before, at)->heading};
        at = before;
    }
}

/// The sum of the distances from the end of `route` to the free cells, where the next item will be. None if
/// the route breaks the rule of the rings.
std::optional<std::int64_t> LaneBot::cost_after(const PlannedSnake& from, const Route& route,
                                                bool look_further) {
    ScopedChanges changes(log_);
    const int moves = static_cast<int>(route.size());
    const PlannedSnake arrival{route.back().cell, route.back().heading, from.move_number + moves,
                               from.gone + std::max(moves - 1 - from.growth, 0),
                               std::max(from.growth - moves + 1, 0)};
    Index at = from.head;
    for (MoveNumber move_number = from.move_number; const Move move : route) {
        if (!allows(*exit_between(at, move.cell), arrival.gone)) return std::nullopt;
        at = move.cell;
        changes.set(entry_times_[at], ++move_number);
        changes.set(ring_entered_[lanes_->spots[at].tile], move_number);
        changes.set(ring_entered_[lanes_->spots[at].gap], move_number);
    }
    if (!look_further) return 0;
    std::int64_t total = 0;
    int left = cells_ - arrival.length();
    int deepest = 0;
    spread(arrival, 0, [&](Index cell, int depth) {
        deepest = depth;
        if (entry_times_[cell] > arrival.gone) return false;
        total += depth;
        return --left == 0;
    });
    return total + left * (deepest + 20);
}

Move LaneBot::safe_move(const PlannedSnake& from) {
    const auto& exits = lanes_->spots[from.head].exits;
    const auto safe = [&](const Lanes::Exit& exit) {
        return exit.to != 0 && entry_times_.clear(from, exit.to, 1) && allows(exit, from.gone);
    };
    const Lanes::Exit& exit = exits[safe(exits[1]) && (!safe(exits[0]) || random_.below(2) == 0) ? 1 : 0];
    return {exit.to, exit.heading};
}

void LaneBot::plan(const Game& game, Route& route) {
    const PlannedSnake now = follow(game);
    Index item = 0;
    if (!game.items.empty())
        spread(now, game.items.size() == 1 ? game.items[0].cell : 0, [&](Index cell, int) {
            if (game.item_at(cell) != nullptr) item = cell;
            return item != 0;
        });
    int count = 0;
    for (int style = 0; item != 0 && style < styles; ++style) {
        trace(item, style, candidates_[count]);
        if (std::find(candidates_.begin(), candidates_.begin() + count, candidates_[count]) ==
            candidates_.begin() + count)
            ++count;
    }
    std::optional<std::int64_t> best;
    for (int i = 0; i < count; ++i) {
        const auto cost = cost_after(now, candidates_[i], count > 1 && cells_ <= most_cells_to_weigh);
        if (!cost || (best && *cost >= *best)) continue;
        best = cost;
        route = candidates_[i];
    }
    if (route.empty()) route.push_back(safe_move(now));
}

}  // namespace snakelab
