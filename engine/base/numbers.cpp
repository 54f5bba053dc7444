#include "engine/base/numbers.hpp"

#include <cmath>
#include <initializer_list>

namespace snakelab {

double round_step(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * decade >= least) return factor * decade;
    return 10 * decade;
}

}  // namespace snakelab
