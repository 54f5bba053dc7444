#pragma once

#include <array>
#include <string_view>

namespace snakelab {

/// The limits of a modelled player. `skill_parameters` says what each member means.
struct Skill {
    int reaction_ms = 0;
    int timing_error_ms = 0;
    int look_ahead = 1;
    int aim_error_percent = 0;
    int key_gap_ms = 0;
    int margin_ms = 0;

    friend bool operator==(const Skill&, const Skill&) = default;
};

/// One member of `Skill`. Options, sliders and files are made from these.
struct SkillParameter {
    int Skill::* member;
    std::string_view key;     ///< In files and JSON.
    std::string_view option;  ///< On the command line.
    std::string_view label;
    std::string_view unit;
    std::string_view help;
    int least = 0;
    int most = 0;
    int plausible = 0;        ///< The most that a person is likely to have: where a slider or a search ends.
    bool needs_clock = true;  ///< It has no effect where a key moves the snake at once.
};

inline constexpr auto skill_parameters = std::to_array<SkillParameter>({
    {.member = &Skill::reaction_ms,
     .key = "reaction_ms",
     .option = "--reaction",
     .label = "Reaction",
     .unit = "ms",
     .help = "From something new, or a missed turn, until a new plan takes over.",
     .most = 2000,
     .plausible = 1000,
     .needs_clock = false},
    {.member = &Skill::timing_error_ms,
     .key = "timing_error_ms",
     .option = "--timing-error",
     .label = "Timing error",
     .unit = "ms",
     .help = "The standard deviation of the moment at which a turn is pressed.",
     .most = 500,
     .plausible = 150},
    {.member = &Skill::look_ahead,
     .key = "look_ahead",
     .option = "--look-ahead",
     .label = "Look-ahead",
     .unit = "moves",
     .help = "How many moves past an item the player makes sure of.",
     .least = 1,
     .most = 1000,
     .plausible = 100,
     .needs_clock = false},
    {.member = &Skill::aim_error_percent,
     .key = "aim_error_percent",
     .option = "--aim-error",
     .label = "Aim error",
     .unit = "%",
     .help = "The standard deviation of the row or column that the player takes for an item's, as a share of "
             "the distance to it.",
     .most = 100,
     .plausible = 20,
     .needs_clock = false},
    {.member = &Skill::key_gap_ms,
     .key = "key_gap_ms",
     .option = "--key-gap",
     .label = "Key gap",
     .unit = "ms",
     .help = "The least time from one key to the next.",
     .most = 1000,
     .plausible = 300},
    {.member = &Skill::margin_ms,
     .key = "margin_ms",
     .option = "--margin",
     .label = "Margin",
     .unit = "ms",
     .help = "How much earlier or later a turn is pressed, where a miss on the other side would be fatal.",
     .most = 500,
     .plausible = 150},
});

}  // namespace snakelab
