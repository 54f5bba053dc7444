#pragma once

#include "editor/panels/board/board_view.hpp"
#include "engine/analysis/target_search.hpp"

namespace snakelab {

/// Shows an offer on the board, as its game would start. The document and the editor's game know nothing of
/// it.
class OfferPreview {
public:
    /// Marks the cells in which it differs from `today`, unless that is null.
    void draw(BoardView& view, const Offer& offer, const Level* today, bool grid);

private:
    std::optional<Rules> rules_;
    Game game_;
    /// Far from those of the editor's game, so that the picture is painted afresh at each change between
    /// them.
    std::uint64_t revision_ = std::uint64_t{1} << 63;
};

}  // namespace snakelab
