#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "editor/cli/terminal.hpp"
#include "engine/analysis/fit_report.hpp"
#include "engine/base/text.hpp"

namespace snakelab {
namespace {

std::string fit_json(const Fit& fit, const ObservedRuns& observed, double seconds) {
    auto parameters = nlohmann::ordered_json::object();
    for (std::size_t i = 0; const SkillParameter& parameter : skill_parameters) {
        const auto [interval, measured] = fit.parameters[i++];
        parameters[parameter.key] = {{"value", fit.skill.*parameter.member},
                                     {"interval", {interval.min, interval.max}},
                                     {"measured", measured}};
    }
    auto checks = nlohmann::ordered_json::object();
    for (const Fit::Check& check : fit.checks)
        checks[words_of(check).key] = {{"observed", check.observed},
                                       {"predicted", check.predicted},
                                       {"interval", {check.interval.min, check.interval.max}},
                                       {"agrees", check.agrees()}};
    auto skipped = nlohmann::ordered_json::array();
    for (const auto& [file, reason] : observed.skipped)
        skipped.push_back({{"file", file}, {"reason", reason}});
    const std::string warning = fit_warning(fit);
    const nlohmann::ordered_json json{
        {"runs", fit.runs},
        {"levels", fit.levels},
        {"foods", fit.foods},
        {"timed_keys", fit.timed_keys},
        {"too_few", fit.too_few()},
        {"warning", warning.empty() ? nullptr : nlohmann::ordered_json(warning)},
        {"parameters", parameters},
        {"left_out", fit.left_out},
        {"finished_left_out", fit.finished_left_out},
        {"checks", checks},
        {"skipped", skipped},
        {"seconds", seconds}};
    return json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + '\n';
}

std::string fit_table(const Fit& fit) {
    std::string text = fmt::format("{}\n\n{:<16}{:<12}95% interval\n", fit_heading(fit), "", "Value");
    for (std::size_t i = 0; const SkillParameter& parameter : skill_parameters)
        text += fmt::format("{:<16}{:<12}{}\n", parameter.label,
                            fmt::format("{} {}", fit.skill.*parameter.member, parameter.unit),
                            uncertainty_text(fit, i++));
    if (fit.checks.empty())
        text += "\nNo run could be left out to check the fit.\n";
    else
        text +=
            fmt::format("\nOn {} left out of a fit to the other {}:\n{:<16}{:<12}{:<12}95% interval\n",
                        counted(fit.left_out, "run"), fit.runs - fit.left_out, "", "Observed", "Predicted");
    for (const Fit::Check& check : fit.checks) {
        const CheckWords words = words_of(check);
        text += fmt::format("{:<16}{:<12}{:<12}{}{}\n", words.label, words.observed, words.predicted,
                            words.interval, check.agrees() ? "" : "  (outside)");
    }
    if (const std::string note = check_note(fit); !note.empty()) text += note + '\n';
    const std::string warning = fit_warning(fit);
    return warning.empty() ? text : fmt::format("{}\n{}\n", text, warning);
}

}  // namespace

Result<Exit> fit_command(const Arguments& arguments) {
    if (!arguments.assignments.empty())
        return fail_at("--set", "a fit takes each run's level as it was played");
    if (extension_of(arguments.output) != player_extension)
        return fail_at("--out", "the player needs a name that ends in .player");
    if (auto safe = check_output(arguments.output, FileKind::player); !safe) return fail(safe.error());
    const auto began = std::chrono::steady_clock::now();
    const std::vector<Path> paths(arguments.inputs.begin(), arguments.inputs.end());
    const Result<ObservedRuns> observed = read_runs(paths, arguments.assisted);
    if (!observed) return fail(observed.error());
    for (const auto& [file, reason] : observed->skipped)
        complain(fmt::format("{}: skipped: {}", file, reason));

    const Result<Fit> fit = [&] {
        ProgressBar bar;
        return fit_player(*observed, {.seed = arguments.seed, .threads = arguments.threads}, {},
                          [&](double share) { bar.show(share); });
    }();
    if (!fit) return fail(fit.error());
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - began;
    print(arguments.json ? fit_json(*fit, *observed, took.count()) : fit_table(*fit));
    return write_output(arguments.output, FileKind::player, fitted_player_text(*fit)).transform([] {
        return Exit::fine;
    });
}

}  // namespace snakelab
