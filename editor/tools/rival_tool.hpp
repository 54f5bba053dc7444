#pragma once

#include <optional>
#include <vector>

#include "editor/document/document.hpp"
#include "engine/level/symmetry.hpp"

namespace snakelab {

/// What a press of the rival tool would put on the board.
struct RivalPlan {
    Rival rival;
    Result<> room;             ///< For it; without that nothing is placed.
    std::vector<Rival> twins;  ///< Its mirror images that there is room for.
    Result<> room_for_twins;   ///< Why one is left out, unless a snake starts there already.
};

/// For a rival with the keys of the level's `like`. Without a `heading` it faces the middle.
RivalPlan plan_rival(Level level, int like, Cell head, std::optional<Heading> heading, Symmetry symmetry);

/// Previews the plan's rivals. A twin that is left out is reported as a failure, but the rest is shown.
Result<> place_rivals(Document& document, const RivalPlan& plan);
/// Previews the rival at `position` moved `by` some cells, and its mirror images with it.
Result<> move_rival(Document& document, int position, Cell by, Symmetry symmetry);

}  // namespace snakelab
