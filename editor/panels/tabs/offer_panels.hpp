#pragma once

#include "editor/panels/board/thumbnails.hpp"
#include "editor/panels/controls/commands.hpp"
#include "editor/playtest/offer_search.hpp"
#include "editor/tools/locked_cells.hpp"

namespace snakelab {

/// The parts of the model that a search for a win rate shows.
struct OfferParts {
    ReadOnly<OfferSearch> search;
    ReadOnly<Document> document;
    ReadOnly<double> target;
    const BotChoice& bot;
};

// Each returns the offer that is pointed at, if any, for the board to show.
const Offer* advice_panel(const OfferParts& parts, Commands& commands);
const Offer* target_layouts_panel(const OfferParts& parts, const LockedCells& locked, Thumbnails& thumbnails,
                                  Commands& commands);

}  // namespace snakelab
