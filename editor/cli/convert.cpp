#include "engine/formats/convert.hpp"

#include "editor/cli/terminal.hpp"

namespace snakelab {

Result<Exit> convert_command(const Arguments& arguments) {
    // A grid or a picture comes out as less than it went in.
    if (std::error_code error;
        is_import(arguments.output) && std::filesystem::equivalent(arguments.input, arguments.output, error))
        return fail(
            Error{.cause = "this would overwrite the input; choose another name", .file = arguments.output});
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
