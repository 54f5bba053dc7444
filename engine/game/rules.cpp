#include "engine/game/rules.hpp"

#include "engine/base/random.hpp"
#include "engine/level/paths.hpp"
#include "engine/level/rivals.hpp"

namespace snakelab {

Rules::Rules(Level level, const Rules* similar)
    : Rules(std::move(level), similar != nullptr ? similar->board_ : nullptr) {}

Rules::Rules(Level level, std::shared_ptr<const Board> board)
    : level_(std::move(level)),
      board_(board && board->matches(level_) ? std::move(board) : std::make_shared<const Board>(level_)),
      tick_ms_(Formula::of(level_.tick_ms, level_)),
      self_collision_(Formula::of(level_.self_collision, level_)),
      goal_when_(Formula::of(level_.goal_when, level_)),
      lose_when_(Formula::of(level_.lose_when, level_)) {
    for (const ItemKind& item : level_.items) add_kind(item);
    std::ranges::sort(stocked_zones_);
    for (const TileKind& tile : level_.tile_kinds)
        tiles_.push_back({Formula::of(tile.solid, level_), Formula::of(tile.pace, level_)});
    add_rivals();
    find_traits();
}

void Rules::add_kind(const ItemKind& item) {
    const auto compiled = [&](const std::string& text) { return Formula::of(text, level_); };
    KindRules kind{.name_hash = hash_text(item.name),
                   .area = item.area.value_or(level_.map.bounds()),
                   .keep = compiled(item.keep),
                   .per_minute = compiled(item.per_minute),
                   .quota = compiled(item.quota),
                   .max = Formula::of(item.max, level_, max_items),
                   .lifetime_ms = compiled(item.lifetime_ms),
                   .grow = compiled(item.grow),
                   .score = compiled(item.score),
                   .speed = compiled(item.speed),
                   .drop_blocks = compiled(item.drop_blocks),
                   .placed = item.at,
                   .first_steps = std::vector(item.at.size(), -1)};
    const CellIndexer& indexer = board_->indexer();
    for (const ItemPath& path : item.paths) {
        kind.placed.push_back(path.front());
        kind.first_steps.push_back(static_cast<int>(walk_steps_.size()));
        std::vector<Index>& round = kind.rounds.emplace_back();
        for (const Cell cell : round_of(path)) round.push_back(indexer.index(cell));
        for (std::size_t step = 1; step <= round.size(); ++step)
            walk_steps_.push_back({round[step % round.size()], static_cast<int>(step % round.size())});
    }
    for (const Cell cell : kind.placed)
        if (const Index at = indexer.index(cell); ((*board_)[at] & square::no_spawn) != 0)
            stocked_zones_.push_back(board_->zones().of(at));
    kinds_.push_back(std::move(kind));
}

void Rules::add_rivals() {
    for (const Rival& rival : level_.rivals) {
        RivalRules& added = rivals_.emplace_back();
        for (const Cell cell : start_cells(level_, rival))
            added.start.push_back(board_->indexer().index(cell));
        if (!rival.remains.empty()) added.remains = remains_of(level_, rival);
        snake_order_.push_back(static_cast<int>(rivals_.size()));
        humans_ |= rival.is_human() ? 1U << rivals_.size() : 0;
    }
    std::ranges::sort(snake_order_, {}, [this](int snake) { return snake == 0 ? 0 : rival(snake).start[0]; });
}

void Rules::find_traits() {
    bool needs_region = level_.goal_when.empty() || std::ranges::any_of(rivals_, [](const RivalRules& rival) {
                            return rival.remains.has_value();
                        });
    // `early` ones are read before the rest of the tick has changed `free` and `left`, so they lag by a tick.
    const auto consider = [&](const Formula& formula, bool early) {
        needs_region = needs_region || formula.uses(Variable::free);
        changes_every_tick_ = changes_every_tick_ || formula.follows_the_clock() ||
                              (early && (formula.uses(Variable::free) || formula.uses(Counter::left)));
    };
    for (const Formula* formula : {&tick_ms_, &goal_when_, &lose_when_}) consider(*formula, false);
    consider(self_collision_, false);
    for (const KindRules& kind : kinds_) {
        for (const Formula* formula : {&kind.keep, &kind.per_minute, &kind.quota, &kind.max})
            consider(*formula, true);
        for (const Formula* formula :
             {&kind.lifetime_ms, &kind.grow, &kind.score, &kind.speed, &kind.drop_blocks})
            needs_region = needs_region || formula->uses(Variable::free);
        needs_region = needs_region || kind.spawns_at_random() || kind.drops_blocks();
    }
    for (int kind = 0; kind < tile_count(); ++kind) {
        consider(tiles_[kind].solid, false);
        needs_region = needs_region || tiles_[kind].pace.uses(Variable::free);
        has_changing_tiles_ = has_changing_tiles_ || !tiles_[kind].solid.is_constant() ||
                              board_->traits(tile_of_kind(kind)).becomes;
    }
    has_changing_region_ = has_changing_tiles_ && needs_region;
    ticks_plainly_ = !level_.turn_based && !has_walkers() && !has_rivals();
}

}  // namespace snakelab
