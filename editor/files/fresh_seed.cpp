#include "editor/files/fresh_seed.hpp"

#include <random>

namespace snakelab {

std::uint64_t fresh_seed() { return 1 + std::random_device()() % 999'999; }

}  // namespace snakelab
