#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "engine/base/error.hpp"
#include "engine/level/skill.hpp"

namespace snakelab {

/// The command line, parsed. Each subcommand reads the members that it has options for.
struct Arguments {
    std::string input;
    std::vector<std::string> inputs;
    std::string output;
    std::vector<std::string> assignments;
    bool keep_starts = false;
    bool json = false;

    std::uint64_t seed = 1;
    std::vector<std::string> keys;  ///< The player's, and then each rival's.
    std::optional<std::int64_t> ticks;
    std::string record;

    std::string bot;
    std::array<std::optional<int>, skill_parameters.size()> skill;  ///< By `skill_parameters`.
    int games = 1000;
    int threads = 0;
    std::string csv;

    std::string vary;
    std::string win_rate;
    std::optional<int> fresh_games;
    std::vector<std::string> locks;
    std::string symmetry;
    int count = 1;
    double seconds = 5;
    double solve_seconds = 60;
    int memory_mib = 2048;

    bool verify = false;
    std::string gif;
    bool assisted = false;
};

enum class Exit : std::uint8_t { fine, problem_found, bad_input };

// An error is bad input.
Result<Exit> run_command(const Arguments& arguments);
Result<Exit> convert_command(const Arguments& arguments);
Result<Exit> check_command(const Arguments& arguments);
Result<Exit> solve_command(const Arguments& arguments);
Result<Exit> simulate_command(const Arguments& arguments);
Result<Exit> rate_command(const Arguments& arguments);
Result<Exit> tune_command(const Arguments& arguments);
Result<Exit> advise_command(const Arguments& arguments);
Result<Exit> generate_command(const Arguments& arguments);
Result<Exit> replay_command(const Arguments& arguments);
Result<Exit> fit_command(const Arguments& arguments);

}  // namespace snakelab
