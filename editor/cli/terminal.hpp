#pragma once

#include <chrono>
#include <set>

#include "editor/cli/commands.hpp"
#include "engine/analysis/batch.hpp"
#include "engine/formats/level_file.hpp"
#include "engine/formats/outputs.hpp"
#include "engine/level/reframe.hpp"

namespace snakelab {

/// One line on standard error.
void complain(std::string_view message);
void print(std::string_view text);

void report_dropped(const std::string& path, const OffBoard& dropped);
/// Reads or imports a level, applies `--set`, and reports what an import or a smaller board left out.
Result<LevelFile> open_level(const std::string& path, const Arguments& arguments);
Result<BatchPlan> batch_plan(const Arguments& arguments);
/// `check_output` for an option that may not have been given.
Result<> check_optional_output(const std::string& path, FileKind kind);

/// `check_output` for the level that `--out` names.
Result<> check_level_output(const std::string& path);
/// Reads `--win-rate`.
Result<double> parse_share(std::string_view text);

/// Prints a game as JSON lines, and each formula's first fault as a warning.
class StatePrinter {
public:
    StatePrinter() = default;
    StatePrinter(const StatePrinter&) = delete;
    StatePrinter& operator=(const StatePrinter&) = delete;
    ~StatePrinter() { print(text_); }

    void add(const Level& level, const Game& game, const Events& events);

private:
    std::string text_;
    std::set<std::pair<int, std::string_view>> faults_;
};

/// Shown on standard error if that is a terminal, and wiped at the end.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(double share);

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
    bool shown_ = false;
};

}  // namespace snakelab
