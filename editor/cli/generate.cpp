#include <fmt/core.h>

#include "editor/cli/target_request.hpp"
#include "engine/analysis/target_layouts.hpp"

namespace snakelab {

Result<Exit> generate_command(const Arguments& arguments) {
    const Result<TargetRequest> request = target_request(arguments);
    if (!request) return fail(request.error());
    std::vector<std::string> files;
    for (int number = 1; number <= arguments.count; ++number) {
        const Path first = arguments.output;
        files.push_back(number == 1 ? arguments.output
                                    : fmt::format("{}-{}{}", (first.parent_path() / first.stem()).string(),
                                                  number, first.extension().string()));
        if (auto safe = check_level_output(files.back()); !safe) return fail(safe.error());
    }

    Result<Offers> offers = [&] {
        ProgressBar bar;
        return generate_to_target(request->file.level, request->file.comments, request->target,
                                  request->limits, {}, [&](double done) { bar.show(done); });
    }();
    if (!offers) return refuse_search(offers.error(), arguments);
    if (!offers->reached) offers->report += " Nothing was written.";
    files.resize(std::min(files.size(), offers->list.size()));
    for (std::size_t i = 0; i < files.size(); ++i) {
        const Variant& layout = offers->list[i].variant;
        if (auto saved = write_output(files[i], FileKind::level, level_text(layout.level, layout.comments));
            !saved)
            return fail(saved.error());
    }
    print_offers(*offers, files, arguments.json);
    return offers->reached ? Exit::fine : Exit::problem_found;
}

}  // namespace snakelab
