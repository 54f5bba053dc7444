#pragma once

#include "engine/game/turns.hpp"

namespace snakelab {

/// The keys pressed before each tick.
using KeyScript = std::vector<std::vector<Press>>;

/// Reads "R,,UL,D" or "U@120,L". An error's column is the place in `text`.
Result<KeyScript> parse_key_script(std::string_view text);
/// Reads the keys of one tick, such as "UL" or "U@120".
Result<std::vector<Press>> parse_presses(std::string_view text);

/// The same for the keys of several snakes, where "/2" goes before those of rival 2: "U/2L@30".
Result<std::vector<Press>> parse_presses_of_snakes(std::string_view text);
std::string presses_text(std::span<const Press> presses);

}  // namespace snakelab
