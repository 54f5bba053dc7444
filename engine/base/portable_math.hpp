#pragma once

/// Maths libraries round `log`, `exp` and `pow` differently. These use only the operations that IEEE 754
/// defines exactly, so that a game comes out the same everywhere.
namespace snakelab::portable {

double log(double x);
double exp(double x);
double pow(double base, double exponent);

}  // namespace snakelab::portable
