#pragma once

#include <string_view>

namespace snakelab {

/// Gives `bytes` to the reader whose samples are in tests/samples/`reader`, and then uses what it made of
/// them. Returns whether they were accepted. Throws if the reader broke a promise.
bool try_reader(std::string_view reader, std::string_view bytes);

}  // namespace snakelab
