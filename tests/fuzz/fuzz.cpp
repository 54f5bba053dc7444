#include <cstdint>
#include <cstdlib>

#include "tests/support/readers.hpp"

// SNAKELAB_READER names the reader to fuzz.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const reader = std::getenv("SNAKELAB_READER");
    snakelab::try_reader(reader != nullptr ? reader : "level", {reinterpret_cast<const char*>(data), size});
    return 0;
}
