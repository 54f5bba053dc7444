#include "engine/bots/planner.hpp"

#include <algorithm>

namespace snakelab {
namespace {

// The search goes wider until it finds something.
constexpr int direct_width = 1;
constexpr int winding_width = 8;
constexpr int waiting_width = 64;
constexpr int long_waiting_width = 320;
constexpr int most_steps_foreseen = 60;

// Ranks. Between `risky_goal` and `safe_means` lie the goals that may shut something off, by how many more
// steps towards the goal can follow them.
constexpr int risky_pastime = 0;
constexpr int safe_pastime = 1;
constexpr int risky_means = 2;
constexpr int risky_goal = 3;
constexpr int safe_means = risky_goal + most_steps_foreseen + 1;
constexpr int sure_goal = safe_means + 1;

}  // namespace

Planner::Planner(const Rules& rules)
    : rules_(rules),
      aims_(rules),
      forecast_(rules, aims_),
      values_(rules, aims_, forecast_),
      search_(rules, forecast_, values_),
      outlook_(rules, forecast_, values_),
      way_out_(rules, forecast_, values_),
      most_futures_(120'000 + 4 * rules.board().indexer().size()) {}

void Planner::begin() {
    values_.begin();
    forecast_.others().begin();
    winding_ = waiting_ = {};
}

void Planner::look(const Game& game, const Snake& snake) {
    forecast_.look(game, snake);
    values_.look();
}

std::optional<Planner::Choice> Planner::choose(int look_ahead) {
    best_.reset();
    met_danger_ = saw_aim_ = false;
    if (values_.has_lost_all_food()) {
        saw_aim_ = true;
        return std::nullopt;
    }
    search(direct_width, look_ahead);
    // Where there is nothing to find, wide searches would take nearly all the time, so they come ever more
    // seldom.
    const Tick tick = forecast_.game().tick;
    const auto widen = [&](int width, Retry& retry, int gap) {
        if (is_settled(true) || tick < retry.from) return;
        search(width, look_ahead);
        ++retry.failures;
        retry.from = tick + gap * retry.failures * retry.failures;
    };
    widen(winding_width, winding_, 2);
    if (aims_.follow_the_clock() || rules_.has_walkers())
        widen(waiting_.failures > 0 && aims_.follow_the_clock() ? long_waiting_width : waiting_width,
              waiting_, 24);
    if (best_ && best_->rank >= risky_means) winding_ = waiting_ = {};
    return best_.transform([](const Option& option) { return option.choice; });
}

bool Planner::is_settled(bool search_is_over) const {
    return best_ && best_->rank >= (search_is_over ? safe_means : sure_goal);
}

void Planner::search(int width, int look_ahead) {
    constexpr int most_of_each_worth = 6;
    std::array<std::vector<AimSearch::Find>, 2> lesser;
    search_.start(Forecast::now, width);
    for (int goals = 0; goals < most_of_each_worth && !is_settled(false);) {
        const std::optional<AimSearch::Find> find = search_.next(most_futures_);
        if (!find) break;
        if (find->value.worth == Worth::goal) {
            ++goals;
            consider(*find, look_ahead);
        } else if (auto& list = lesser[find->value.worth == Worth::means ? 0 : 1];
                   list.size() < most_of_each_worth) {
            list.push_back(*find);
        }
    }
    for (const auto& list : lesser)
        for (const AimSearch::Find& find : list) consider(find, look_ahead);
}

void Planner::consider(const AimSearch::Find& find, int look_ahead) {
    const Worth worth = find.value.worth;
    // While a goal waits for a safe way, the snake keeps its length.
    if (worth == Worth::pastime && met_danger_) return;
    saw_aim_ = saw_aim_ || worth != Worth::pastime;
    const int rank = rank_of(find);
    if (rank == risky_pastime || (best_ && rank <= best_->rank)) return;
    WayOut::Way way{find.future, true};
    if (!forecast_[find.future].won && look_ahead > 0) way = way_out_.find(find.future, look_ahead);
    if (way.is_safe)
        best_ = {{find.future, way.end, worth}, rank};
    else
        met_danger_ = met_danger_ || worth != Worth::pastime;
}

int Planner::rank_of(const AimSearch::Find& find) {
    const bool commits = find.value.commits;
    if (find.value.worth == Worth::pastime) return commits ? risky_pastime : safe_pastime;
    if (find.value.worth == Worth::means) return commits ? risky_means : safe_means;
    const Forecast::Future& future = forecast_[find.future];
    // What follows a random item cannot be foreseen.
    const bool by_chance = future.effects.picked != Forecast::no_kind && !future.effects.placed;
    return !commits || future.won || by_chance ? sure_goal : outlook_from(find.future);
}

/// Goes on from one nearest step towards the goal to the next, to see whether the game can still be won.
int Planner::outlook_from(Forecast::Id from) {
    constexpr int width = 3;
    for (int steps = 0; steps < most_steps_foreseen; ++steps) {
        outlook_.start(from, width);
        std::optional<AimSearch::Find> find = outlook_.next(most_futures_);
        while (find && find->value.worth != Worth::goal) find = outlook_.next(most_futures_);
        if (!find) return risky_goal + steps;
        if (forecast_[find->future].won) break;
        from = find->future;
    }
    return sure_goal;
}

}  // namespace snakelab
