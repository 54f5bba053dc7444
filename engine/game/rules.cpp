#include "engine/game/rules.hpp"

#include "engine/base/random.hpp"

namespace snakelab {
namespace {

Formula compiled(const std::string& text, double if_not_set = 0) {
    return text.empty() ? Formula(if_not_set) : Formula::compile(text).value();
}

}  // namespace

Rules::Rules(Level level, const Rules* similar)
    : Rules(std::move(level), similar != nullptr ? similar->board_ : nullptr) {}

Rules::Rules(Level level, std::shared_ptr<const Board> board)
    : level_(std::move(level)),
      board_(board && board->matches(level_) ? std::move(board) : std::make_shared<const Board>(level_)),
      tick_ms_(compiled(level_.tick_ms)),
      changes_every_tick_(tick_ms_.uses(Variable::seconds)) {
    for (const ItemKind& item : level_.items) {
        kinds_.push_back({.name_hash = hash_text(item.name),
                          .area = item.area.value_or(level_.map.bounds()),
                          .keep = compiled(item.keep),
                          .per_minute = compiled(item.per_minute),
                          .quota = compiled(item.quota),
                          .max = compiled(item.max, max_items),
                          .lifetime_ms = compiled(item.lifetime_ms),
                          .grow = compiled(item.grow),
                          .score = compiled(item.score),
                          .speed = compiled(item.speed),
                          .drop_blocks = compiled(item.drop_blocks)});
        const KindRules& added = kinds_.back();
        // `free` changes in the spawn phase, after these have been read.
        for (const Formula* formula : {&added.keep, &added.per_minute, &added.quota, &added.max})
            changes_every_tick_ =
                changes_every_tick_ || formula->uses(Variable::seconds) || formula->uses(Variable::free);
        for (const Cell cell : item.at)
            if (const Index at = board_->indexer().index(cell); ((*board_)[at] & square::no_spawn) != 0)
                stocked_zones_.push_back(board_->zones().of(at));
    }
    std::ranges::sort(stocked_zones_);
}

}  // namespace snakelab
