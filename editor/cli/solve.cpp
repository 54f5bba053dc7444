#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "editor/cli/terminal.hpp"
#include "engine/analysis/deadline.hpp"
#include "engine/analysis/unneeded.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/key_script.hpp"
#include "engine/formats/replay_file.hpp"

namespace snakelab {
namespace {

struct SolveReport {
    Solution solution;
    double seconds = 0;  ///< Until the solution was there.
    std::vector<Unneeded> unneeded;
};

std::string keys_text(const Solution& solution) {
    std::string text;
    for (const Heading key : solution.search.keys)
        text += (text.empty() ? "" : ",") + presses_text(std::array{Press{key}});
    return text;
}

std::string report_json(const Level& level, const SolveReport& report) {
    using nlohmann::ordered_json;
    const Solution& solution = report.solution;
    ordered_json unneeded = ordered_json::array();
    for (const Unneeded& thing : report.unneeded) {
        ordered_json cells = ordered_json::array();
        for (const Cell cell : thing.cells) cells.push_back({cell.x, cell.y});
        unneeded.push_back({{"type", thing.type},
                            {"name", thing.name},
                            {"cells", cells},
                            {"keeps_fewest_moves", thing.keeps_fewest_moves}});
    }
    const bool solved = solution.result == Solvable::solved;
    const bool bounded = solution.complete && solution.result != Solvable::impossible;
    const ordered_json none;
    const ordered_json json{{"result", solvable_names[static_cast<int>(solution.result)]},
                            {"moves", solved ? ordered_json(solution.moves()) : none},
                            {"keys", solved ? ordered_json(keys_text(solution)) : none},
                            {"states", solution.search.states},
                            {"seconds", report.seconds},
                            {"bytes", solution.search.bytes},
                            {"seed", solution.seed},
                            {"for_every_seed", solution.for_every_seed},
                            {"least_moves", bounded ? ordered_json(solution.search.least_moves) : none},
                            {"reason", solved ? none : ordered_json(solution.reason)},
                            {"par", level.par ? ordered_json(*level.par) : none},
                            {"unneeded", unneeded}};
    return json.dump(-1, ' ', false, ordered_json::error_handler_t::replace) + '\n';
}

std::string report_text(const std::string& path, const Level& level, const SolveReport& report) {
    const Solution& solution = report.solution;
    std::string text = fmt::format("{}: {}\n", path, describe(solution));
    if (solution.result == Solvable::solved) text += fmt::format("  Keys: {}\n", keys_text(solution));
    if (const auto par = judge_par(level, solution)) text += fmt::format("  {}\n", par->text);
    for (const bool keeps : {true, false}) {
        std::string list;
        for (const Unneeded& thing : report.unneeded)
            if (thing.keeps_fewest_moves == keeps) list += fmt::format("    {}\n", describe(thing));
        if (!list.empty()) text += fmt::format("  {}:\n{}", unneeded_claim(keeps), list);
    }
    if (solution.search.states == 0) return text;
    return text + fmt::format("  {} in {:.2f} s and {:.1f} MiB\n", counted(solution.search.states, "state"),
                              report.seconds, static_cast<double>(solution.search.bytes) / (1 << 20));
}

}  // namespace

Result<Exit> solve_command(const Arguments& arguments) {
    if (auto safe = check_optional_output(arguments.record, FileKind::replay); !safe)
        return fail(safe.error());
    const Result<LevelFile> file = open_level(arguments.input, arguments);
    if (!file) return fail(file.error());
    const Level& level = file->level;
    const Rules rules(level);
    const SolveReport report = within(arguments.solve_seconds, {}, [&](const std::stop_token& stop) {
        const auto began = std::chrono::steady_clock::now();
        SolveReport made{
            solve(rules, arguments.seed, static_cast<std::size_t>(arguments.memory_mib) << 20, stop)};
        made.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        made.unneeded = find_unneeded(rules, made.solution, stop);
        return made;
    });
    print(arguments.json ? report_json(level, report) : report_text(arguments.input, level, report));

    const Solvable result = report.solution.result;
    if (!arguments.record.empty()) {
        if (result != Solvable::solved)
            complain("no replay was written, since no game was won");
        else if (auto saved = save_replay(arguments.record, recording_of(level, report.solution)); !saved)
            return fail(saved.error());
    }
    return result == Solvable::impossible ? Exit::problem_found : Exit::fine;
}

}  // namespace snakelab
