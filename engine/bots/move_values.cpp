#include "engine/bots/move_values.hpp"

#include <bit>
#include <limits>

#include "engine/base/random.hpp"
#include "engine/bots/aims.hpp"
#include "engine/bots/pushes.hpp"

namespace snakelab {
namespace {

// The detours that a player would make to avoid each, in moves.
constexpr int cost_of_wear = 2;
constexpr int cost_of_close_call = 6;
constexpr int cost_of_needless_growth = 6;
constexpr int cost_of_push = 8;
constexpr int cost_of_harm = 40;
constexpr int cost_of_no_way_back = 400;

void raise(MoveValue& value, Worth worth) { value.worth = std::min(value.worth, worth); }

}  // namespace

MoveValues::MoveValues(const Rules& rules, const Aims& aims, Forecast& forecast)
    : rules_(rules), aims_(aims), forecast_(forecast), race_(rules) {}

void MoveValues::begin() {
    race_.begin();
    nearest_.fill(std::numeric_limits<double>::infinity());
}

void MoveValues::look() {
    const Game& game = forecast_.game();
    const Snake& snake = forecast_.snake();
    items_.assess(rules_, game, snake);
    if (game.has_rivals()) race_.look(game, snake);
    const Level& level = rules_.level();
    first_aim_ = forecast_.has_goals() ? Aims::goal : Aims::goal + 1;
    has_goal_formula_ = forecast_.has_goals() && !level.goal_when.empty();
    const auto speaks_of_rivals = [](const Formula& formula) {
        return formula.uses(Variable::rivals) || formula.uses(Variable::rival_score);
    };
    counts_items_ = !has_goal_formula_ || level.goal_eaten || level.goal_score || level.goal_length ||
                    (game.has_rivals() && speaks_of_rivals(rules_.goal_when()));
    aims_.note_nearest(forecast_.lasting_variables(Forecast::now), nearest_);

    shut_in_ = rules_.board().zones().size(game.region) > 2 * (game.free + snake.length());
    cramped_ = (shut_in_ || rules_.leads_on(game.region)) && snake.length() + snake.growth > game.free;
    seeks_room_ = false;
    for (int kind = 0; kind < rules_.kind_count(); ++kind)
        if (rules_.kind(kind).spawns_at_random() &&
            (items_.of_kind(kind).wanted || has(aims_.watched_items(), kind)))
            seeks_room_ = seeks_room_ || cramped_ || game.supplies[kind].no_room;

    pushes_.clear();
    if (const Kinds tiles = tiles_to_load(); tiles != 0) pushes_ = pushes_to(rules_.board(), game, tiles);
}

bool MoveValues::has_lost_all_food() {
    const Game& game = forecast_.game();
    const auto is_food = [&](const Item& item) { return items_.of_kind(item.kind).wanted; };
    return game.has_rivals() && !has_goal_formula_ && std::ranges::any_of(game.items, is_food) &&
           !sees_food_to_win();
}

/// The tile kinds on which one more box would bring an aim nearer.
Kinds MoveValues::tiles_to_load() {
    if (!has_boxes(rules_.level())) return 0;
    const Variables now = forecast_.lasting_variables(Forecast::now);
    Kinds found = 0;
    for (int kind = 0; kind < rules_.tile_count(); ++kind)
        if (has(aims_.watched(Counter::on), kind) &&
            aims_.helped_by(now, {Counter::on, kind}) >> first_aim_ != 0)
            found |= 1U << kind;
    return found;
}

MoveValue MoveValues::start_at(Forecast::Id from) {
    aims_.measure(forecast_.lasting_variables(from), at_start_);
    for (int aim = 0; aim < aims_.count(); ++aim) to_beat_[aim] = std::min(nearest_[aim], at_start_[aim]);
    return summed(at_start_);
}

// All distances beyond those at the start count as one, or a counter that only does harm would make new
// standings without end.
MoveValue MoveValues::summed(const Aims::Distances& distances) const {
    MoveValue value;
    for (int aim = first_aim_; aim < aims_.count(); ++aim) {
        value.distance += distances[aim];
        value.standing =
            combine(value.standing,
                    std::bit_cast<std::uint64_t>(distances[aim] > at_start_[aim] ? -1.0 : distances[aim]));
    }
    return value;
}

MoveValue MoveValues::of(Forecast::Id id, const MoveValue& before) {
    const Forecast::Future& future = forecast_[id];
    const Forecast::Effects& effects = future.effects;
    MoveValue value{.distance = before.distance, .standing = before.standing};
    if (effects.counted) {
        Aims::Distances distances;
        aims_.measure(forecast_.lasting_variables(id), distances);
        value = summed(distances);
        if (value.standing != before.standing) weigh_aims(effects, distances, value);
        if (value.distance > before.distance) {
            value.cost += cost_of_harm;
            value.commits = true;
        }
        if (effects.picked != Forecast::no_kind) weigh_pickup(future, value);
        if (effects.pushed_to != 0) weigh_push(future, value);
    }
    weigh_room(future, value);
    value.cost += (effects.wears ? cost_of_wear : 0) + (effects.close_call ? cost_of_close_call : 0);
    value.commits = value.commits || before.commits || effects.wears;
    if (future.won) value.worth = Worth::goal;
    return value;
}

// A switch can be pressed again and again, so it is worth something only when it beats the best so far. With
// no goal formula to plan for, to open the level up is an end in itself.
void MoveValues::weigh_aims(const Forecast::Effects& effects, const Aims::Distances& distances,
                            MoveValue& value) const {
    for (int aim = first_aim_; aim < aims_.count(); ++aim) {
        const bool is_end = aim == Aims::goal || (forecast_.has_goals() && !has_goal_formula_ &&
                                                  (effects.placed || effects.picked == Forecast::no_kind));
        if (distances[aim] < to_beat_[aim])
            raise(value, is_end ? Worth::goal : Worth::means);
        else if (distances[aim] < at_start_[aim] && effects.picked != Forecast::no_kind)
            raise(value, Worth::means);
    }
}

void MoveValues::weigh_pickup(const Forecast::Future& future, MoveValue& value) {
    const Forecast::Effects& effects = future.effects;
    const ItemValue& item = items_.of_kind(effects.picked);
    const bool serves_goal = forecast_.has_goals() && has(aims_.watched_items(), effects.picked);
    if (item.wanted && !serves_goal && race_.is_lost(future.move.cell)) {
        value.worth = Worth::none;
        return;
    }
    if (item.wanted && counts_items_ && (effects.placed || !cramped_))
        raise(value, effects.placed || !shut_in_ ? Worth::goal : Worth::means);
    if (value.worth != Worth::none) return;
    // One that starts a timer is kept for when a plan needs it.
    const bool kept = effects.placed && has(aims_.watched(Counter::since), effects.picked);
    if ((item.harmful && counts_items_) || kept) {
        value.cost += cost_of_harm;
        value.commits = value.commits || kept;
        return;
    }
    if (!value.commits && (item.wanted || serves_goal)) raise(value, Worth::pastime);
    if (item.grow > 0) value.cost += cost_of_needless_growth;
}

void MoveValues::weigh_push(const Forecast::Future& future, MoveValue& value) const {
    value.commits = true;
    const int more = pushes_.empty() ? 0 : pushes_[future.effects.pushed_to] - pushes_[future.move.cell];
    if (more < 0 && value.cost == 0)
        raise(value, Worth::means);
    else
        value.cost += more > 0 ? cost_of_harm : cost_of_push;
}

void MoveValues::weigh_room(const Forecast::Future& future, MoveValue& value) const {
    const Board& board = rules_.board();
    const Index from = forecast_[future.parent].move.cell;
    const Index to = future.move.cell;
    const bool one_way = ((board[from] | board[to]) & square::one_way) != 0 ||
                         to != from + board.indexer().delta(future.move.heading);
    if (one_way && board.zones().of(from) != board.zones().of(to)) {
        value.cost += cost_of_no_way_back;
        value.commits = true;
    }
    if (seeks_room_ &&
        (forecast_.game().squares[to] & (square::outside | square::no_spawn)) == square::outside)
        raise(value, Worth::means);
}

}  // namespace snakelab
