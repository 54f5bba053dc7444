#pragma once

#include "engine/base/random.hpp"
#include "engine/history/timeline.hpp"
#include "engine/level/field.hpp"

namespace snakelab {

/// `level` with one thing changed at random; always valid.
Level randomly_edited(const Level& level, Random& random);
Level random_level(Random& random);
/// Something that the field might hold, at the scale of a small level.
Value random_value(const Field& field, const Level& level, Random& random);
/// With sides from `least` to `most`, scattered blocks, portals, and any key of format 1 set at random.
Level random_level_of_size(Random& random, int least, int most);
/// `level` with parameters, tiles, boxes, walking items and formulas over counters, and now and then
/// turn-based.
Level with_random_mechanics(Level level, Random& random);
/// Half of these have mechanics.
Level random_level_of_any_sort(Random& random, int least, int most);
/// `level` with a time limit of this many ticks as long as its first, so that a very fast one takes no
/// longer.
Level limited_to(Level level, int ticks);
/// Plays a tick with keys that are random but seldom fatal, and now and then with an edit.
void play_randomly(Timeline& timeline, Random& random);
/// How many levels a seeded test should try: `usual`, unless SNAKELAB_LEVELS says otherwise.
std::uint64_t levels_to_try(std::uint64_t usual);

}  // namespace snakelab
