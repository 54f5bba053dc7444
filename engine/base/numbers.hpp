#pragma once

namespace snakelab {

/// Both ends are inside it.
struct Range {
    double min = 0;
    double max = 0;
};

struct Point {
    double x = 0;
    double y = 0;
};

/// The smallest of 1, 2, 5, 10, 20 and so on (and their tenths) that is at least `least`.
double round_step(double least);

}  // namespace snakelab
