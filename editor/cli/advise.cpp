#include "editor/cli/target_request.hpp"
#include "engine/analysis/advice.hpp"

namespace snakelab {

Result<Exit> advise_command(const Arguments& arguments) {
    const Result<TargetRequest> request = target_request(arguments);
    if (!request) return fail(request.error());
    if (auto safe = arguments.output.empty() ? Result<>() : check_level_output(arguments.output); !safe)
        return fail(safe.error());
    const LevelFile& file = request->file;

    const Result<Offers> offers = [&] {
        ProgressBar bar;
        return advise(file.level, file.comments, request->target, request->limits, {},
                      [&](const Offers&, double done) { bar.show(done); });
    }();
    if (!offers) return refuse_search(offers.error(), arguments);
    const bool has_answer = offers->reached || !offers->list.empty();
    std::vector<std::string> written;
    if (has_answer && !arguments.output.empty()) {
        // A level that is on target is written as it is.
        const Variant first =
            offers->list.empty() ? Variant{"", file.level, file.comments} : offers->list[0].variant;
        if (auto saved =
                write_output(arguments.output, FileKind::level, level_text(first.level, first.comments));
            !saved)
            return fail(saved.error());
        written.push_back(arguments.output);
    }
    print_offers(*offers, written, arguments.json);
    return has_answer ? Exit::fine : Exit::problem_found;
}

}  // namespace snakelab
