#pragma once

#include "editor/cli/terminal.hpp"
#include "engine/analysis/target_search.hpp"
#include "engine/generate/layout_limits.hpp"

namespace snakelab {

/// What `advise` and `generate` both take from the command line.
struct TargetRequest {
    LevelFile file;
    WinTarget target;
    LayoutLimits limits;
};
Result<TargetRequest> target_request(const Arguments& arguments);

/// Prints the offers as a table or as JSON. `files` are where the first few were written.
void print_offers(const Offers& offers, std::span<const std::string> files, bool json);
/// For a level that the search refuses.
Exit refuse_search(const Error& error, const Arguments& arguments);

}  // namespace snakelab
