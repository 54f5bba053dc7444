#pragma once

// For .cpp files only: toml++ is slow to compile.
#include <toml++/toml.h>

#include "engine/base/error.hpp"
#include "engine/formats/comments.hpp"

namespace snakelab {

Result<toml::table> parse_toml(std::string_view text);
/// A TOML string on one line.
std::string toml_string(std::string_view text);
/// A TOML string over several lines, if the text has several.
std::string toml_paragraph(std::string_view text);

inline int line_of(const toml::node& node) { return static_cast<int>(node.source().begin.line); }
/// Where a value stands, with its entries if it is a list. For a table with a header, where that stands.
SettingLines lines_of(const toml::node& node);

}  // namespace snakelab
