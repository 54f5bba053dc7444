#include "editor/panels/board/offer_preview.hpp"

#include "editor/document/runs.hpp"
#include "editor/panels/board/board_marks.hpp"
#include "engine/game/start.hpp"

namespace snakelab {

void OfferPreview::draw(BoardView& view, const Offer& offer, const Level* today, bool grid) {
    const Level& level = offer.variant.level;
    if (!rules_ || rules_->level() != level) {
        game_ = new_game(rules_.emplace(level), 1);
        ++revision_;
    }
    view.draw({.rules = *rules_, .game = game_, .revision = revision_}, grid);
    if (today != nullptr && level.map.bounds() == today->map.bounds())
        mark_hatched(view,
                     runs_where(view.visible().clipped(level.map.bounds()),
                                [&](Cell cell) { return level.map[cell] != today->map[cell]; }),
                     ui::theme().accent);
    mark_note(view, fmt::format("Preview: {}. Wins {}.", offer.variant.change,
                                ui::percent(offer.summary.win_rate())));
}

}  // namespace snakelab
