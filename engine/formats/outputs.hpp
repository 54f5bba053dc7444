#pragma once

#include "engine/formats/file_kind.hpp"
#include "engine/formats/files.hpp"

// The rule for every file that a user names as an output: it may replace only a file of its own kind.
namespace snakelab {

/// The kind that is written under an extension such as ".gif".
std::optional<FileKind> kind_for_extension(std::string_view extension);

/// What to do about a file that is of none of the kinds.
enum class UnknownContent : std::uint8_t { refuse, replace };

/// Whether a file of `kind` may be written at `path`, going by what is there and not by its name. Ask before
/// long work starts.
Result<> check_output(const Path& path, FileKind kind, UnknownContent unknown = UnknownContent::refuse);
/// `write_file`, if `check_output` allows it.
Result<> write_output(const Path& path, FileKind kind, std::string_view bytes,
                      UnknownContent unknown = UnknownContent::refuse);

}  // namespace snakelab
