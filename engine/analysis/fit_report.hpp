#pragma once

#include "engine/analysis/fit.hpp"

namespace snakelab {

// A fit in words, for the command line, the panel and the file.

/// Such as "Fitted to 30 runs on 2 levels, with 412 foods."
std::string fit_heading(const Fit& fit);
/// That the runs are too few, or that the model does not play like them. Empty if neither is so.
std::string fit_warning(const Fit& fit);
/// Goes below the checks. It is empty if every run that was left out was finished.
std::string check_note(const Fit& fit);
/// Such as "250–310 ms", for that one of `skill_parameters`.
std::string uncertainty_text(const Fit& fit, std::size_t parameter);
/// The player file.
std::string fitted_player_text(const Fit& fit);

struct CheckWords {
    std::string_view key;  ///< In JSON.
    std::string_view label;
    std::string observed;
    std::string predicted;
    std::string interval;
};
CheckWords words_of(const Fit::Check& check);

}  // namespace snakelab
