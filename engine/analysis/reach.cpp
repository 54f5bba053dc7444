#include "engine/analysis/reach.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/analysis/pace.hpp"
#include "engine/game/start.hpp"
#include "engine/level/resolved_formula.hpp"

namespace snakelab {
namespace {

constexpr Bounds any_count{0, Bounds::countless};

/// Calls `visit(Tile)` for the cell's tile, and for each that it can become.
template <class Visit>
void for_each_form(const Board& board, Index cell, Visit visit) {
    Kinds seen = 0;
    for (std::optional<Tile> tile = board.tiles()[cell]; tile;) {
        const Tile form = *tile;
        if (has_kind(form) && has(seen, kind_of(form))) return;
        visit(form);
        if (!has_kind(form)) return;
        seen |= 1U << kind_of(form);
        tile = board.traits(form).becomes;
    }
}

/// Of the snakes that formulas can speak of: those of people.
double longest_at_start(const Level& level) {
    int longest = level.length;
    for (const Rival& rival : level.rivals) longest = std::max(longest, rival.is_human() ? rival.length : 0);
    return longest;
}

/// Every seed lays out as much of a lone snake, unless a random start may have tiles behind it.
Bounds start_length_bounds(const Rules& rules) {
    if (rules.has_rivals() || (!rules.level().start && rules.tile_count() > 0))
        return {1, longest_at_start(rules.level())};
    const double length = new_game(rules, 1).player().length();
    return {length, length};
}

/// Of what one pickup adds.
Bounds effect_bounds(const Formula& formula) {
    if (!formula.is_constant() || !std::isfinite(formula({}))) return {-1e9, 1e9};
    return {std::floor(formula({})), std::floor(formula({}))};
}

}  // namespace

bool may_take_spawns(const Board& board, Index cell) {
    if ((board[cell] & square::tile) == 0) return (board[cell] & square::no_spawn) == 0;
    bool found = false;
    for_each_form(board, cell,
                  [&](Tile tile) { found = found || square::takes_spawns(board.square_for(cell, tile)); });
    return found;
}

// A least fixed point, as in the relaxed reachability of planning: the head spreads over all that is open,
// the items and tiles that it meets widen the bounds on the counters, and a tile whose formula can then be
// false opens for good. All heads spread alike. Bodies, boxes and walkers are in nobody's way, and a tile
// that becomes another steers like floor. By induction on the ticks, each state of each game lies within the
// result. The spread visits each cell and heading once, and the bounds take a pass over the board for each
// round that opens something.
Reach::Reach(const Rules& rules, Kinds held_open)
    : rules_(rules),
      board_(rules.board()),
      start_length_(start_length_bounds(rules)),
      open_(held_open),
      headings_(board_.indexer().size()),
      under_body_(headings_.size()) {
    for (int kind = 0; kind < rules.tile_count(); ++kind) {
        const Formula& solid = rules.tile(kind).solid;
        solid_.push_back(solid.is_constant()
                             ? FormulaTree{{.number = solid({})}}
                             : resolved_tree(rules.level().tile_kinds[kind].solid, rules.level()).value());
    }
    inputs_[Variable::seconds] = inputs_[Variable::moves] = any_count;
    inputs_[Variable::free] = {0, static_cast<double>(rules.level().width()) * rules.level().height()};
    inputs_[Variable::rivals] = {0, static_cast<double>(rules.level().rivals.size())};
    add_starts();
    add_rivals();
    for (bool more = true; more; more = open_more()) {
        spread();
        bound_tiles();
        bound_items();
    }
}

// A result that is not finite leaves a tile as it was, which at first is open.
bool Reach::may_open(int tile_kind, const InputBounds& inputs) const {
    const Bounds solid = bounds_of(solid_[tile_kind], inputs);
    return solid.contains(0) || !solid.is_finite();
}

void Reach::add_starts() {
    const std::set<Zone> zones = start_zones(board_, rules_.level());
    std::vector<Index> heads;
    for_each_cell(start_area_of(rules_.level()), [&](Cell cell) {
        const Index at = board_.indexer().index(cell);
        if (square::is_floor(board_[at]) && (board_[at] & square::tile) == 0 &&
            zones.contains(board_.zones().of(at)))
            heads.push_back(at);
    });
    for (const Index head : heads) arrive(head, rules_.level().heading);
    add_starting_bodies(heads);
}

// A rival is put down even on a tile that is shut.
void Reach::add_rivals() {
    for (int snake = 1; const Rival& rival : rules_.level().rivals) {
        const std::vector<Index>& body = rules_.rival(snake++).start;
        for (const Index cell : body) under_body_[cell] = true;
        headings_[body[0]] |= bit(rival.heading);
        to_leave_.emplace_back(body[0], rival.heading);
    }
}

// The body is laid out over the tiles that are open to a head with no body, before any item is there.
void Reach::add_starting_bodies(const std::vector<Index>& heads) {
    InputBounds first = inputs_;
    first[Variable::length] = {1, 1};
    first[Variable::speed] = {rules_.level().start_speed, rules_.level().start_speed};
    for (int kind = 0; kind < rules_.kind_count(); ++kind) {
        first[{Counter::left, kind}] = any_count;
        first[{Counter::since, kind}] = {Bounds::infinity, Bounds::infinity};
    }
    for (int kind = 0; kind < rules_.tile_count() && rules_.has_rivals(); ++kind)
        first[{Counter::on, kind}] = first[{Counter::entered, kind}] = any_count;
    for (int kind = 0; kind < rules_.tile_count(); ++kind)
        open_to_body_ |= may_open(kind, first) ? 1U << kind : 0;

    const Heading backward = opposite(rules_.level().heading);
    for (const Index head : heads) {
        Index at = board_.beside(head, backward);
        // The walk from another start covers what lies behind that.
        for (int laid = 1; laid < start_length_.high && square::is_floor(board_[at]) && !has_cell(at);
             ++laid) {
            if ((board_[at] & square::tile) != 0 && !has(open_to_body_, kind_of(board_.tiles()[at]))) break;
            under_body_[at] = true;
            at = board_.beside(at, backward);
        }
    }
}

void Reach::arrive(Index cell, Heading heading) {
    if ((headings_[cell] & bit(heading)) != 0) return;
    if ((board_[cell] & square::tile) != 0) {
        const Tile tile = board_.tiles()[cell];
        const bool may_have_changed = under_body_[cell] && board_.traits(tile).becomes;
        if (!has(open_, kind_of(tile)) && !may_have_changed) {
            at_shut_tiles_.emplace_back(cell, heading);
            return;
        }
    }
    headings_[cell] |= bit(heading);
    to_leave_.emplace_back(cell, heading);
}

void Reach::spread() {
    while (!to_leave_.empty()) {
        const auto [cell, heading] = to_leave_.back();
        to_leave_.pop_back();
        for (const int quarters : {-1, 0, 1}) {
            const Heading way = board_.leaving(cell, heading, turned(heading, quarters), board_.widest());
            if (const Landing to = board_.landing(cell, way); to.on_floor()) arrive(to.cell, way);
        }
    }
}

bool Reach::open_more() {
    const Kinds before = open_;
    for (int kind = 0; kind < rules_.tile_count(); ++kind) open_ |= may_open(kind) ? 1U << kind : 0;
    if (open_ == before) return false;
    for (const auto& [cell, heading] : std::exchange(at_shut_tiles_, {})) arrive(cell, heading);
    return true;
}

/// Where a box can be: where it is put or walks to, and next to the head.
std::vector<bool> Reach::box_cells() const {
    std::vector<bool> cells(headings_.size());
    bool pushed = false;
    for (int kind = 0; kind < rules_.kind_count(); ++kind) {
        if (!rules_.level().items[kind].push) continue;
        const KindRules& boxes = rules_.kind(kind);
        if (boxes.spawns_at_random() || is_left_by_rivals(rules_, kind)) cells.assign(cells.size(), true);
        for (int entry = 0; entry < std::ssize(boxes.placed); ++entry) {
            cells[board_.indexer().index(boxes.placed[entry])] = true;
            pushed = pushed || may_meet(kind, entry);
        }
        for (const std::vector<Index>& round : boxes.rounds)
            for (const Index cell : round) cells[cell] = true;
    }
    for (Index at = 0; pushed && at < std::ssize(headings_); ++at)
        for (const Heading heading : all_headings)
            if ((headings_[at] & bit(heading)) != 0) cells[board_.beside(at, heading)] = true;
    return cells;
}

void Reach::bound_tiles() {
    for (int kind = 0; kind < rules_.tile_count(); ++kind) inputs_[{Counter::on, kind}] = {};
    const std::vector<bool> boxes = box_cells();
    for (Index at = 0; at < std::ssize(board_.tiles()); ++at) {
        if ((board_[at] & square::tile) == 0 || !(has_cell(at) || under_body_[at] || boxes[at])) continue;
        for_each_form(board_, at, [&](Tile tile) {
            if (!has_kind(tile)) return;
            ++inputs_[{Counter::on, kind_of(tile)}].high;
            if (has_cell(at)) inputs_[{Counter::entered, kind_of(tile)}] = any_count;
        });
    }
}

bool Reach::may_meet(int kind, int entry) const {
    const KindRules& formulas = rules_.kind(kind);
    if (const std::vector<Index>* round = formulas.round_for(entry))
        return std::ranges::any_of(*round, [&](Index cell) { return has_cell(cell); });
    return has_cell(board_.indexer().index(formulas.placed[entry]));
}

double Reach::most_pickups(int kind) const {
    const ItemKind& item = rules_.level().items[kind];
    if (item.fatal || item.push) return 0;
    const KindRules& formulas = rules_.kind(kind);
    double most = is_left_by_rivals(rules_, kind) ? Bounds::countless : 0;
    for (int entry = 0; entry < std::ssize(formulas.placed); ++entry) most += may_meet(kind, entry) ? 1 : 0;
    for (int y = formulas.area.y0;
         y <= formulas.area.y1 && formulas.spawns_at_random() && most < Bounds::countless; ++y)
        for (int x = formulas.area.x0; x <= formulas.area.x1; ++x)
            if (const Index at = board_.indexer().index({x, y}); has_cell(at) && may_take_spawns(board_, at))
                most = Bounds::countless;
    const std::optional<std::int64_t> supply = supply_of(rules_, kind);
    return supply ? std::min(most, static_cast<double>(*supply)) : most;
}

/// The placed ones that can neither be picked up, nor expire, nor lose their cell before they appear.
double Reach::least_left(int kind) const {
    const KindRules& formulas = rules_.kind(kind);
    if (!formulas.lifetime_ms.always_below(1)) return 0;
    for (int other = 0; other < rules_.kind_count(); ++other)
        if (rules_.kind(other).drops_blocks()) return 0;
    const bool edible = !rules_.level().items[kind].fatal && !rules_.level().items[kind].push;
    double least = 0;
    for (int entry = 0; entry < std::ssize(formulas.placed); ++entry) {
        const Index at = board_.indexer().index(formulas.placed[entry]);
        const bool lasts = square::is_floor(board_[at]) &&
                           ((board_[at] & square::tile) == 0 || !board_.traits(board_.tiles()[at]).becomes);
        least += lasts && !(edible && may_meet(kind, entry)) ? 1 : 0;
    }
    return least;
}

void Reach::bound_items() {
    const Level& level = rules_.level();
    Bounds length{start_length_.low, longest_at_start(level)};
    Bounds score;
    Bounds eaten;
    Bounds speed{level.start_speed, level.start_speed};
    for (int kind = 0; kind < rules_.kind_count(); ++kind) {
        const double most = most_pickups(kind);
        inputs_[{Counter::got, kind}] = {0, most};
        inputs_[{Counter::left, kind}] = {least_left(kind), Bounds::countless};
        inputs_[{Counter::since, kind}] = {most > 0 ? 0 : Bounds::infinity, Bounds::infinity};
        if (most == 0) continue;
        const Bounds grow = effect_bounds(rules_.kind(kind).grow);
        const Bounds points = effect_bounds(rules_.kind(kind).score);
        length = {grow.low < 0 ? 1 : length.low, length.high + most * std::max(grow.high, 0.0)};
        score = {score.low + most * std::min(points.low, 0.0),
                 score.high + most * std::max(points.high, 0.0)};
        eaten.high += grow.high > 0 ? most : 0;
        if (!level.items[kind].speed.empty()) speed = {-Bounds::countless, Bounds::countless};
    }
    if (const Formula& collides = rules_.self_collision();
        collides.is_constant() && !collides.always_zero()) {
        const auto cells = std::ssize(headings_) - std::ranges::count(headings_, 0);
        length.high = std::min(length.high, static_cast<double>(cells) + start_length_.high - 1);
    }
    inputs_[Variable::length] = length;
    inputs_[Variable::score] = score;
    if (rules_.has_rivals()) inputs_[Variable::rival_score] = score;
    inputs_[Variable::eaten] = eaten;
    inputs_[Variable::speed] = speed;
}

}  // namespace snakelab
