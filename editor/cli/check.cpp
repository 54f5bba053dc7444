#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "editor/cli/terminal.hpp"
#include "engine/analysis/deadline.hpp"
#include "engine/analysis/winnable.hpp"
#include "engine/base/text.hpp"
#include "engine/formats/campaign.hpp"
#include "engine/formats/replay_file.hpp"

namespace snakelab {
namespace {

using Json = nlohmann::ordered_json;

Json as_json(const std::string& path, const Level& level, const Checks& checks, const Winnable& winnable) {
    Json problems = Json::array();
    Json notes = Json::array();
    for (const Finding& finding : checks.findings)
        (finding.is_problem ? problems : notes)
            .push_back({{"check", finding.check},
                        {"message", finding.message},
                        {"at", finding.cell ? Json{finding.cell->x, finding.cell->y} : Json()}});
    const Survey& survey = checks.survey;
    return {{"file", path},
            {"width", level.width()},
            {"height", level.height()},
            {"blocks", survey.blocks},
            {"unreachable", survey.unreachable},
            {"dead_ends", survey.dead_ends},
            {"corridors", survey.corridors},
            {"problems", problems},
            {"notes", notes},
            {"winnable", answer_names[static_cast<int>(winnable.answer)]},
            {"reason", winnable.reason}};
}

std::string as_text(const std::string& path, const Level& level, const Checks& checks,
                    const Winnable& winnable) {
    std::string text = fmt::format(
        "{}: {}×{}, {}, {}\n", path, level.width(), level.height(), counted(checks.survey.blocks, "block"),
        checks.problem_count() == 0 ? "no problems" : counted(checks.problem_count(), "problem"));
    for (const Finding& finding : checks.findings)
        text += fmt::format("  {}{}: {}\n", finding.is_problem ? "problem" : "note",
                            finding.cell ? fmt::format(" at [{}, {}]", finding.cell->x, finding.cell->y) : "",
                            finding.message);
    return text + fmt::format("  can it be won? {}: {}\n", answer_words[static_cast<int>(winnable.answer)],
                              winnable.reason);
}

}  // namespace

Result<Exit> check_command(const Arguments& arguments) {
    if (auto safe = check_optional_output(arguments.record, FileKind::replay); !safe)
        return fail(safe.error());
    if (!arguments.record.empty() && arguments.inputs.size() > 1)
        return fail("--record takes one level at a time");
    Exit worst = Exit::fine;
    Json list = Json::array();
    for (const std::string& path : arguments.inputs) {
        // So that a whole campaign can be checked with *.toml.
        if (arguments.inputs.size() > 1 && Path(path).filename() == campaign_file_name) continue;
        const Result<LevelFile> file = open_level(path, arguments);
        if (!file) {
            complain(file.error().describe());
            list.push_back({{"file", path}, {"error", file.error().describe()}});
            worst = Exit::bad_input;
            continue;
        }
        const Rules rules(file->level);
        const Checks checks = check_level(rules);
        const Winnable winnable = within(arguments.seconds, {}, [&](const std::stop_token& stop) {
            return can_be_won(rules, checks, stop);
        });
        if (checks.problem_count() > 0) worst = std::max(worst, Exit::problem_found);
        if (arguments.json)
            list.push_back(as_json(path, file->level, checks, winnable));
        else
            print(as_text(path, file->level, checks, winnable));
        if (arguments.record.empty()) continue;
        if (winnable.answer != Answer::yes)
            complain("no replay was written, since no game was won");
        else if (auto saved = save_replay(arguments.record, winnable.win); !saved)
            return fail(saved.error());
    }
    if (arguments.json) print(list.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
    return worst;
}

}  // namespace snakelab
