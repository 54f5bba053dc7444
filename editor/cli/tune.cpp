#include "editor/cli/terminal.hpp"
#include "engine/analysis/tuning.hpp"
#include "engine/formats/convert.hpp"

namespace snakelab {

Result<Exit> tune_command(const Arguments& arguments) {
    const Result<BatchPlan> plan = batch_plan(arguments);
    if (!plan) return fail(plan.error());
    // A parameter needs no range, as it has its slider's.
    const bool is_bare_parameter = arguments.vary.starts_with("params.") && !arguments.vary.contains('=');
    Result<Variation> variation =
        is_bare_parameter ? Variation{arguments.vary} : parse_variation(arguments.vary);
    if (!variation) return fail_at("--vary", variation.error().cause);
    const Result<double> target = parse_share(arguments.win_rate);
    if (!target) return fail(target.error());
    if (auto safe = check_level_output(arguments.output); !safe) return fail(safe.error());
    Result<LevelFile> file = open_level(arguments.input, arguments);
    if (!file) return fail(file.error());
    if (is_bare_parameter) {
        const Result<Setting> setting = Setting::find(file->level, arguments.vary);
        if (!setting) return fail(setting.error().in_file(arguments.input));
        variation->range = setting->usual(file->level);
    }

    const Result<Tuning> tuning = [&] {
        ProgressBar bar;
        return tune(file->level, *variation, *target, *plan, {},
                    [&](std::span<const Probe>, double share) { bar.show(share); });
    }();
    if (!tuning) return fail(tuning.error().in_file(arguments.input));
    if (!tuning->reached) {
        complain(tuning->report + " Nothing was written.");
        return Exit::problem_found;
    }
    print(tuning->report + '\n');
    // If the board was varied, the comments must follow what is left on it.
    OffBoard dropped;
    resize(file->level, file->comments, dropped, tuning->level.map.bounds().size());
    report_dropped(arguments.output, dropped);
    return write_output(arguments.output, FileKind::level, level_text(tuning->level, file->comments))
        .transform([] { return Exit::fine; });
}

}  // namespace snakelab
