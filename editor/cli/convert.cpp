#include "engine/formats/convert.hpp"

#include "editor/cli/terminal.hpp"

namespace snakelab {

Result<Exit> convert_command(const Arguments& arguments) {
    if (is_import(arguments.output))
        if (auto safe = spare_input(arguments.input, arguments.output); !safe) return fail(safe.error());
    return open_level(arguments.input, arguments)
        .and_then(
            [&](const LevelFile& file) { return export_level(arguments.output, file.level, file.comments); })
        .transform([&](const std::vector<std::string>& left_out) {
            for (const std::string& lost : left_out)
                complain(arguments.output + ": not carried over: " + lost);
            return Exit::fine;
        });
}

}  // namespace snakelab
