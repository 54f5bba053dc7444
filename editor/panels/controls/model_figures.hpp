#pragma once

#include "editor/widgets/widgets.hpp"
#include "engine/analysis/model_ratings.hpp"

namespace snakelab {

/// By position in `player_models`.
Colour model_colour(std::size_t model);
/// Such as "regular wins 62% (59–65%) of 1000 games".
std::string describe(const ModelRatings& models, std::size_t model);
/// The three models in columns across the room that is left, each with its interval. Null shows dashes.
void model_columns(const ModelRatings* models, bool named, bool stale = false);

}  // namespace snakelab
