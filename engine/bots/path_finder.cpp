#include "engine/bots/path_finder.hpp"

#include <utility>

namespace snakelab {
namespace {

/// With more, a target is never far, and an estimate costs more than it saves.
constexpr std::size_t most_landmarks = 16;
/// A clear run of so many cells is as roomy as any.
constexpr int roomy_run = 4;

}  // namespace

PathFinder::PathFinder(const Rules& rules, bool to_fill)
    : rules_(rules),
      board_(rules.board()),
      to_fill_(to_fill),
      distance_(rules.level()),
      rooms_(rules, to_fill),
      entry_times_(rules),
      others_(rules),
      race_(rules),
      visits_(board_.indexer().size()) {}

void PathFinder::begin(const Game& game, const Snake& snake) {
    entry_times_.begin(snake);
    others_.begin();
    race_.begin();
    random_ = Random(bot_seed(rules_, game, snake));
}

void PathFinder::look(const Game& game, const Snake& snake) {
    game_ = &game;
    snake_ = &snake;
    now_ = entry_times_.follow(snake);
    item_values_.assess(rules_, game, snake);
    const bool in_region = (game.squares[now_.head] & square::outside) == 0;
    room_ = in_region ? game.region : board_.zones().of(now_.head);
    wanted_.clear();
    sees_harm_ = wanted_beyond_ = win_beyond_ = false;
    for (const Item& item : game.items) {
        const ItemValue& value = item_values_.of_kind(item.kind);
        sees_harm_ = sees_harm_ || value.harmful;
        if (!value.wanted || item.stranded) continue;
        if ((game.squares[item.cell] & square::outside) != 0) {
            wanted_beyond_ = true;
            win_beyond_ = win_beyond_ || value.wins;
        } else if (in_region) {
            wanted_.push_back(item.cell);
        }
    }
    if (rules_.has_rivals()) look_at_rivals();
    const bool leads_on = rules_.leads_on(room_);
    if (leads_on) rooms_.weigh(game, snake, item_values_, room_);
    leaving_ = leads_on && (!in_region || should_leave());
    // There is no way back through a one-way portal, so it is taken only on purpose.
    avoided_ = square::block | square::edge | square::mouth | (in_region || leaving_ ? square::outside : 0);
}

void PathFinder::look_at_rivals() {
    const Game& game = *game_;
    others_.look(game, *snake_);
    race_.look(game, *snake_);
    // The region is another snake's, but items may have been placed here.
    if ((game.squares[now_.head] & square::outside) != 0)
        for (const Item& item : game.items)
            if (item_values_.of_kind(item.kind).wanted && board_.zones().of(item.cell) == room_)
                wanted_.push_back(item.cell);
    // Of many items, only those that the search comes to are asked about.
    if (wanted_.size() <= most_landmarks)
        std::erase_if(wanted_, [this](Index cell) { return race_.is_lost(cell); });
}

bool PathFinder::sees_food_to_win(const Game& game, const Snake& snake) {
    race_.look(game, snake);
    return race_.leaves_any(item_values_);
}

bool PathFinder::should_leave() const {
    const Game& game = *game_;
    if (std::ranges::any_of(wanted_, [&](Index cell) { return game.item_at(cell)->placed; })) return false;
    if (to_fill_ || rooms_.is_quicker_beyond()) return true;
    if (rooms_.is_better_here()) return false;
    if (now_.length() + now_.growth > game.free) return true;
    if (!wanted_.empty()) return false;
    for (int kind = 0; kind < rules_.kind_count(); ++kind)
        if (item_values_.of_kind(kind).wanted && game.supplies[kind].no_room) return true;
    return wanted_beyond_;
}

bool PathFinder::is_next_room(Index cell) const {
    if ((game_->squares[cell] & square::outside) == 0) return false;
    const Zone zone = board_.zones().of(cell);
    return !rules_.is_pit(zone) && rooms_.is_chosen(zone);
}

bool PathFinder::may_enter(Index outside) const {
    const Zone zone = board_.zones().of(outside);
    return zone == room_ || rooms_.is_chosen(zone);
}

inline bool PathFinder::is_target(Aim aim, Index cell, int depth) {
    if (aim == Aim::next_room) return is_next_room(cell);
    const ItemValue value = item_values_.at(*game_, cell);
    return value.wanted && (aim == Aim::item || value.wins) &&
           game_->time_ms + Milliseconds{depth - 1} * game_->tick_ms < game_->item_at(cell)->expires_ms &&
           !race_.is_lost(cell);
}

[[gnu::always_inline]] inline bool PathFinder::open(const PlannedSnake& from, Landing to, int move) const {
    if (const Square met = to.meets & avoided_;
        met != 0 && (met != square::outside || !leaving_ || !may_enter(to.cell)))
        return false;
    if ((to.meets & square::item) != 0 && item_values_.at(*game_, to.cell).fatal) return false;
    return entry_times_.clear(from, to.cell, move) &&
           !(others_.is_marked(to.cell) &&
             others_.bars(to.cell, static_cast<int>(from.move_number - now_.move_number) + move));
}

int PathFinder::estimate(Index cell) const {
    if (landmarks_.empty()) return 0;
    const Cell here = board_.indexer().cell(cell);
    int least = std::numeric_limits<int>::max();
    for (const Landmark& landmark : landmarks_)
        least = std::min(least, distance_(here, landmark.cell) + landmark.beyond);
    return std::max(least, 0);
}

void PathFinder::set_landmarks(std::span<const Index> skip) {
    const std::vector<Portal>& portals = rules_.level().portals;
    landmarks_.clear();
    if (leaving_ || wanted_.size() + 2 * portals.size() > most_landmarks) return;
    for (const Index cell : wanted_)
        if (std::ranges::find(skip, cell) == skip.end())
            landmarks_.push_back({board_.indexer().cell(cell), 0});
    // Any mouth may lead, through others, to the exit that is nearest to an item.
    int from_exit = std::numeric_limits<int>::max() / 2;
    for (const Portal& portal : portals)
        for (const Cell end : {portal.to, portal.two_way ? portal.from : portal.to})
            from_exit =
                std::min(from_exit, estimate(board_.indexer().index(end)) - portal.size.x - portal.size.y);
    for (const Portal& portal : portals) {
        const int beyond = std::max(from_exit, 0) - portal.size.x - portal.size.y + 2;
        landmarks_.push_back({portal.from, beyond});
        if (portal.two_way) landmarks_.push_back({portal.to, beyond});
    }
}

int PathFinder::extra_cost(Line line, Move move, std::uint64_t salt) const {
    if (line == Line::erratic) return static_cast<int>(combine(salt, move.cell) % 6);
    const Heading side = turned(move.heading, line == Line::left_wall ? -1 : 1);
    const Index beside = board_.beside(move.cell, side);
    if (!square::is_floor(game_->squares[beside])) return 0;
    const auto wall = [&](Heading h) { return !square::is_floor(game_->squares[board_.beside(beside, h)]); };
    return wall(move.heading) || wall(opposite(move.heading)) ? 1 : 5;
}

bool PathFinder::find_item(Route& route, std::span<const Index> skip, Line line) {
    if (!leaving_ && wanted_.size() <= skip.size()) return false;
    set_landmarks(skip);
    const auto find = [&](Aim aim) {
        return search(route, skip, line, aim, sees_harm_) ||
               (sees_harm_ && search(route, skip, line, aim, false));
    };
    if (!leaving_) return find(Aim::item);
    // A winning item needs no way out, where the door of its room would.
    return (win_beyond_ && find(Aim::winning_item)) || find(Aim::next_room);
}

// A* with a bucket queue (Dial's algorithm). The estimate is the distance to the nearest landmark, across
// wrapping edges, plus the least that is left from there; it never overestimates, so the first target taken
// is a nearest one. A body cell is open if the tail will have left it by that move. Each cell is closed at
// its first visit, so a way that only opens after a detour is missed. A move raises the estimated total by at
// most 7, so a ring of eight stacks serves as the queue, and the cost is linear in the cells visited.
// Straight on is pushed last and so tried first, which keeps turns few.
bool PathFinder::search(Route& route, std::span<const Index> skip, Line line, Aim aim, bool shun_harm) {
    const std::uint64_t salt = line == Line::erratic ? random_.bits() : 0;
    for (auto& stack : open_nodes_) stack.clear();
    ++search_;
    int total = estimate(now_.head);
    open_nodes_[total & 7].push_back({{now_.head, now_.heading}, 0, 0, 0});
    for (int waiting = 1; waiting > 0; --waiting) {
        while (open_nodes_[total & 7].empty()) ++total;
        const auto [move, from, depth, cost] = open_nodes_[total & 7].back();
        open_nodes_[total & 7].pop_back();
        if (visits_[move.cell].search == search_) continue;
        visits_[move.cell] = {search_, from, move.heading};

        if (is_target(aim, move.cell, depth) && std::ranges::find(skip, move.cell) == skip.end()) {
            route.resize(depth);
            Index at = move.cell;
            for (int i = depth - 1; i >= 0; at = visits_[at].from, --i) route[i] = {at, visits_[at].heading};
            return true;
        }
        const ItemValue value = item_values_.at(*game_, move.cell);
        // A way through food would be longer than planned for, but a way to the next room may have to take
        // it.
        if ((value.grow > 0 && !leaving_) || (shun_harm && value.harmful)) continue;
        for (const int quarters : {-1, 1, 0}) {
            const Heading heading = turned(move.heading, quarters);
            const Landing to = landing(move.cell, heading);
            const Index cell = to.cell;
            if (visits_[cell].search == search_ || !open(now_, to, depth + 1)) continue;
            const int spent =
                cost + 1 + (line == Line::shortest ? 0 : extra_cost(line, {cell, heading}, salt));
            const OpenNode next{{cell, heading}, move.cell, depth + 1, spent};
            open_nodes_[std::clamp(spent + estimate(cell), total, total + 7) & 7].push_back(next);
            ++waiting;
        }
    }
    return false;
}

inline bool PathFinder::is_usable(const PlannedSnake& snake, Landing to) const {
    return visits_[to.cell].search != search_ && open(snake, to, 1);
}

/// Straight on alone, if it is roomy; else no move. After a move along a run, only one cell of it is new.
inline PathFinder::Branch PathFinder::branch_ahead(const PlannedSnake& snake, Index last_run_end) const {
    const Landing first = landing(snake.head, snake.heading);
    if (!is_usable(snake, first)) return {};
    Index end = last_run_end != 0 ? last_run_end : first.cell;
    for (int run = last_run_end != 0 ? roomy_run - 1 : 1; run < roomy_run; ++run) {
        const Landing to = landing(end, snake.heading);
        if (!is_usable(snake, to)) return {};
        end = to.cell;
    }
    return {snake, {Move{first.cell, snake.heading}}, 1, end};
}

/// The open moves from `snake`, with the best last.
PathFinder::Branch PathFinder::branch_at(const PlannedSnake& snake, Manner manner, Cell tail) {
    const auto usable = [&](Landing to) { return is_usable(snake, to); };
    const auto merit = [&](Move move) {
        int count = 0;
        switch (manner) {
            case Manner::to_tail: return -distance_(board_.indexer().cell(move.cell), tail);
            case Manner::random: return random_.below(1000);
            case Manner::hugging:
                for (const Heading heading : all_headings)
                    count += usable(landing(move.cell, heading)) ? 1 : 0;
                return (count == 0 ? -4 : -count) * 4 + random_.below(4);
            case Manner::roomy:
                count = 1;
                for (Landing to = landing(move.cell, move.heading); count < roomy_run && usable(to);
                     to = landing(to.cell, move.heading))
                    ++count;
                return count;
        }
        return 0;
    };
    Branch branch{.snake = snake};
    std::array<int, 3> merits{};
    for (const int quarters : {-1, 1, 0}) {
        const Heading heading = turned(snake.heading, quarters);
        const Landing to = landing(snake.head, heading);
        if (!usable(to)) continue;
        const Move move{to.cell, heading};
        const int worth = merit(move);
        int place = branch.left++;
        for (; place > 0 && merits[place - 1] > worth; --place) {
            merits[place] = merits[place - 1];
            branch.moves[place] = branch.moves[place - 1];
        }
        merits[place] = worth;
        branch.moves[place] = move;
    }
    return branch;
}

bool PathFinder::find_way_out(Route& route, Manner manner, int least, int enough, int slack) {
    const std::size_t base = route.size();
    if (search_way_out(route, manner, least, enough, slack)) return true;
    if (base == 0 && rules_.has_rivals()) {
        // Better a risk than certain death.
        Route wary = std::exchange(route, {});
        others_.set_wary(false);
        const bool found = search_way_out(route, manner, least, enough, slack);
        others_.set_wary(true);
        if (found) return true;
        if (wary.size() >= route.size()) route = std::move(wary);
    }
    if ((avoided_ & square::outside) == 0 || !rules_.leads_on(room_)) return false;
    // Better any next room than death in this one.
    route.resize(base);
    avoided_ &= ~square::outside;
    const bool found = search_way_out(route, manner, least, enough, slack);
    avoided_ |= square::outside;
    return found;
}

// Depth first, trying the moves in the order that `manner` likes, and entering no cell twice, so it is linear
// in the cells visited and may miss a way. It is done when it steps on a cell that the tail has left since
// the route's end: from there the snake can follow its own track for ever.
bool PathFinder::search_way_out(Route& route, Manner manner, int least, int enough, int slack) {
    ScopedChanges changes(log_);
    PlannedSnake start = now_;
    for (const Move move : route) {
        const bool first_visit = entry_times_[move.cell] <= now_.move_number;
        start = start.after(move, first_visit ? item_values_.at(*game_, move.cell).grow : 0);
        changes.set(entry_times_[move.cell], start.move_number);
    }
    start.growth += slack;
    const auto tail_ahead = static_cast<int>(start.gone - now_.move_number);
    const Cell tail =
        board_.indexer().cell(tail_ahead >= 0 ? route[tail_ahead].cell : snake_->body[-tail_ahead - 1]);

    ++search_;
    const std::size_t base = route.size();
    std::size_t unchanged = 0;  // How much of the longest way so far the present one shares.
    const auto add_branch = [&](const PlannedSnake& snake, Index last_run_end) {
        const Branch ahead = manner == Manner::roomy ? branch_ahead(snake, last_run_end) : Branch{};
        branches_.push_back(ahead.left > 0 ? ahead : branch_at(snake, manner, tail));
    };
    branches_.clear();
    add_branch(start, 0);
    while (!branches_.empty()) {
        Branch& branch = branches_.back();
        if (branch.left == 0 && branch.run_end != 0) branch = branch_at(branch.snake, manner, tail);
        if (branch.left == 0) {
            branches_.pop_back();
            continue;
        }
        const Move move = branch.moves[--branch.left];
        const std::size_t depth = branches_.size();
        unchanged = std::min(unchanged, depth - 1);
        if (visits_[move.cell].search == search_) continue;
        visits_[move.cell].search = search_;
        const MoveNumber entered = entry_times_[move.cell];
        const PlannedSnake next = branch.snake.after(
            move, entered <= now_.move_number ? item_values_.at(*game_, move.cell).grow : 0);
        const bool on_track = entered > start.gone && entered + next.growth <= next.gone;
        const bool done = depth >= enough || (on_track && depth >= least);
        if (!done) add_branch(next, branch.run_end);
        // A way is written down only where it ends.
        const bool ends = done || branches_.back().left == 0;
        if (ends && (done || base + depth > route.size())) {
            route.resize(base + depth);
            for (; unchanged < depth; ++unchanged)
                route[base + unchanged] = branches_[unchanged].moves[branches_[unchanged].left];
        }
        if (done) return true;
    }
    return false;
}

bool PathFinder::survives(std::span<const Move> route) {
    ScopedChanges changes(log_);
    PlannedSnake snake = now_;
    for (const Move move : route) {
        if (move.heading == opposite(snake.heading) || !open(snake, landing(snake.head, move.heading), 1))
            return false;
        snake = snake.after(
            move, entry_times_[move.cell] <= now_.move_number ? item_values_.at(*game_, move.cell).grow : 0);
        changes.set(entry_times_[move.cell], snake.move_number);
    }
    return true;
}

}  // namespace snakelab
