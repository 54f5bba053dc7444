#include "engine/analysis/endings.hpp"

#include <cmath>

#include "engine/analysis/pace.hpp"
#include "engine/bots/spawn_zones.hpp"
#include "engine/game/evaluation.hpp"
#include "engine/game/start.hpp"

namespace snakelab {
namespace {

/// The snake may not live to grow by more than the first cell.
Gain as_last(const Gain& gain) { return {gain.pickups, gain.eaten, gain.score, gain.eaten}; }

}  // namespace

Endings::Endings(const Rules& rules, const Survey& survey) : rules_(rules), survey_(survey) {
    const Game game = new_game(rules, 1);
    opening_ = game.player();
    tick_ms_ = game.tick_ms;
    may_lure_ = !has_mechanics(rules) && !rules.level().turn_based;
    read_goal_formula(game);
    for (const auto& [zone, room] : survey.rooms) tips_.insert(room.tips.begin(), room.tips.end());
    for (int kind = 0; kind < rules.kind_count(); ++kind) {
        const ItemKind& item = rules.level().items[kind];
        const std::optional<std::int64_t> supply = supply_of(rules, kind);
        const Pickup pickup = pickup_of(rules, kind, game.variables());
        const bool edible = !item.fatal && !item.push && supply != 0;
        gains_.push_back(edible ? Gain::of(pickup.grow, pickup.score) : Gain{});
        if (!edible) continue;
        const bool random = rules.kind(kind).spawns_at_random();
        may_lure_ = may_lure_ || random;
        double count = 0;
        for (const Cell& cell : item.at) {
            if (!survey.rooms.contains(zone_of(cell))) continue;
            placed_.insert({cell, {kind, random || (item.in_order && &cell != &item.at.back())}});
            count += survey.terrain[cell] != Terrain::dead_end ? 1 : 0;
            if (survey.terrain[cell] == Terrain::dead_end && share(as_last(gains_.back())) >= 1 &&
                share(as_last(gains_.back())) > share({}))
                sure_wins_.insert(cell);
        }
        if (random) count = supply ? static_cast<double>(*supply) : Gain::endless;
        elsewhere_ += Gain::of(pickup.grow, pickup.score, count);
        if (count > 0) best_score_elsewhere_ = std::max(best_score_elsewhere_, gains_.back().score);
    }
}

void Endings::read_goal_formula(const Game& game) {
    if (rules_.goal_when().is_constant()) return;
    const Aims aims(rules_);
    Kinds items = 0;
    for (const CounterUse use : rules_.goal_when().counters())
        if ((aims.helped_by(game.variables(), use) >> Aims::goal & 1) != 0)
            (counts_tiles(use.counter) ? goal_tiles_ : items) |= 1U << use.kind;
    if (goal_tiles_ == 0) goal_items_ = items;
}

Zone Endings::zone_of(Cell cell) const {
    return rules_.board().zones().of(rules_.board().indexer().index(cell));
}

std::set<Cell> Endings::onward_from(std::span<const Cell> dead_end) const {
    const Board& board = rules_.board();
    std::set<Cell> onward(dead_end.begin(), dead_end.end());
    for (std::vector<Cell> open(dead_end.begin(), dead_end.end()); !open.empty();) {
        const Index from = board.indexer().index(open.back());
        open.pop_back();
        for (const Heading heading : all_headings) {
            const Landing to = board.landing(from, heading);
            if (!to.on_floor()) continue;
            const Cell cell = board.indexer().cell(to.cell);
            if (survey_.terrain[cell] != Terrain::dead_end || onward.contains(cell)) continue;
            onward.insert(cell);
            open.push_back(cell);
        }
    }
    return onward;
}

bool Endings::has_goal_tile(std::span<const Cell> dead_end) const {
    return goal_tiles_ != 0 && std::ranges::any_of(onward_from(dead_end), [&](Cell cell) {
               const Tile tile = rules_.level().map[cell];
               return has_kind(tile) && has(goal_tiles_, kind_of(tile));
           });
}

bool Endings::leads_to_win(std::span<const Cell> dead_end) const {
    if (sure_wins_.empty()) return false;
    const std::set<Cell> onward = onward_from(dead_end);
    const auto is_other_end = [&](Cell cell) { return tips_.contains(cell) && !sure_wins_.contains(cell); };
    return std::ranges::any_of(onward, [&](Cell cell) { return sure_wins_.contains(cell); }) &&
           (std::ranges::none_of(onward, is_other_end) ||
            std::ranges::count_if(onward, [&](Cell cell) { return tips_.contains(cell); }) == 1);
}

// Any food can be the last one, so more is asked: these win by themselves, or the goal needs them, or they
// are worth more than any other.
bool Endings::is_finish(std::span<const Cell> dead_end) const {
    Gain all;
    Gain last;  // Of those that can be left until the end.
    for (const Cell cell : dead_end) {
        if (sure_wins_.contains(cell)) return true;
        for (auto [at, end] = placed_.equal_range(cell); at != end; ++at) {
            if (has(goal_items_, at->second.kind) && !at->second.holds_up_others) return true;
            const Gain gain = as_last(gains_[at->second.kind]);
            all += gain;
            if (!at->second.holds_up_others) last += gain;
        }
    }
    const bool forks = std::ranges::count_if(dead_end, [&](Cell cell) { return tips_.contains(cell); }) > 1;
    if (forks || share(all) == share({})) return false;
    if (share(all) >= 1) return true;
    const bool prize = rules_.level().goal_score && last.score > best_score_elsewhere_ * last.pickups;
    return share(elsewhere_ + last) >= 1 && (share(elsewhere_) < 1 || prize);
}

bool Endings::has_bait(std::span<const Cell> dead_end) const {
    if (survey_.rooms.at(zone_of(dead_end[0])).cells <= std::ssize(dead_end)) return false;
    return std::ranges::any_of(dead_end, [&](Cell cell) {
        if (!may_take_spawns(rules_.board(), rules_.board().indexer().index(cell)) || placed_.contains(cell))
            return false;
        for (int kind = 0; kind < rules_.kind_count(); ++kind)
            if (const KindRules& formulas = rules_.kind(kind);
                gains_[kind].pickups > 0 && formulas.spawns_at_random() && formulas.area.contains(cell))
                return true;
        return false;
    });
}

// The snake must take all that is placed in the room, be as long as the room is large, and grow on the last
// tick.
std::optional<EarlyWin> Endings::early_win(Zone zone, const Gain& placed, bool random_food) const {
    const Level& level = rules_.level();
    const int cells = survey_.rooms.at(zone).cells;
    const Gain food = gains_.empty() ? Gain{} : std::ranges::max(gains_, {}, &Gain::growth);
    const bool grows_inside = placed.growth > 0 || (random_food && cells > 1) ||
                              std::max<double>(food.growth - 1, opening_.growth) >= cells;
    if (!grows_inside) return std::nullopt;

    const double growth = std::max(cells - opening_.length(), 1);
    const double least = placed.growth == 0 && opening_.growth < cells ? 1 : 0;
    const double lacking = std::max(growth - placed.growth - opening_.growth, least);
    const double meals = lacking > 0 && food.growth > 0 ? std::ceil(lacking / food.growth) : 0;
    const Gain gain{placed.pickups + meals, placed.eaten + meals, placed.score + meals * food.score,
                    growth - opening_.growth};
    double reached = share(gain);
    if (level.survive_ms)
        reached = std::max(reached, (cells + meals * std::sqrt(cells)) * tick_ms_ / *level.survive_ms);
    if (!level.has_goal())
        reached = 1.0 * cells / std::ranges::max_element(survey_.rooms, {}, [](const auto& room) {
                                    return room.second.cells;
                                })->second.cells;
    if (reached >= 1) return std::nullopt;
    return EarlyWin{zone, static_cast<int>(gain.pickups), reached, placed.pickups > 0};
}

std::vector<EarlyWin> Endings::early_wins(const Proofs& proofs) const {
    std::vector<Zone> rooms = proofs.fillable_rooms;
    const std::set<Zone> starts = start_zones(rules_.board(), rules_.level());
    std::erase_if(rooms, [&](Zone zone) { return starts.contains(zone); });
    if (rooms.empty()) return {};

    std::map<Zone, Gain> placed;
    for (const auto& [cell, item] : placed_) placed[zone_of(cell)] += gains_[item.kind];
    std::set<Zone> with_food;
    for (int kind = 0; kind < rules_.kind_count(); ++kind) {
        if (gains_[kind].growth == 0) continue;
        const std::vector<bool> spawns = spawn_zones(rules_, kind);
        for (const Zone zone : rooms)
            if (spawns[zone]) with_food.insert(zone);
    }
    std::vector<EarlyWin> wins;
    for (const Zone zone : rooms)
        if (const std::optional<EarlyWin> win = early_win(zone, placed[zone], with_food.contains(zone)))
            wins.push_back(*win);
    return wins;
}

}  // namespace snakelab
