#pragma once

#include <stop_token>

#include "engine/analysis/checks.hpp"
#include "engine/bots/solver.hpp"
#include "engine/history/recording.hpp"

namespace snakelab {

enum class Answer : std::uint8_t { yes, no, not_found };
inline constexpr std::array<std::string_view, 3> answer_names{"yes", "no", "not_found"};
inline constexpr std::array<std::string_view, 3> answer_words{"Yes", "No", "Not found"};

struct Winnable {
    Answer answer = Answer::not_found;
    std::string reason;
    Recording win;  ///< For `yes`.
};

/// `yes` comes with a won game, and `no` with a proof for every seed. The bots and the solver try until they
/// run out of ideas or `stop` is set.
Winnable can_be_won(const Rules& rules, const Checks& checks, const std::stop_token& stop = {},
                    std::size_t solver_bytes = usual_search_bytes);

}  // namespace snakelab
