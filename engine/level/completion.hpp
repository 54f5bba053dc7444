#pragma once

#include "engine/level/level.hpp"

namespace snakelab {

/// One way to go on with a formula that is being typed.
struct Completion {
    std::string label;  ///< Such as "got(item)".
    std::string meaning;
    std::string formula;     ///< The whole text, with this one taken.
    std::size_t cursor = 0;  ///< In `formula`.
};

/// For the word at `cursor`: the names that begin with it, or in a counter's brackets the kinds that fit
/// there. None for a word that is complete.
std::vector<Completion> completions_at(const Level& level, const std::string& formula, std::size_t cursor);

}  // namespace snakelab
