#include "engine/base/portable_math.hpp"

#include <cmath>
#include <limits>
#include <numbers>

namespace snakelab::portable {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

}  // namespace

double log(double x) {
    if (x == 0) return -infinity;
    if (!(x > 0)) return not_a_number;
    if (x == infinity) return x;
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    // log m = 2 (z + z³/3 + z⁵/5 + …), where z = (m − 1) / (m + 1)
    const double z = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int n = 23; n > 0; n -= 2) sum = sum * z * z + 1.0 / n;
    return 2 * z * sum + exponent * std::numbers::ln2;
}

double exp(double x) {
    if (std::isnan(x)) return x;
    if (std::abs(x) > 750) return x > 0 ? infinity : 0;
    const double doublings = std::round(x / std::numbers::ln2);
    const double rest = x - doublings * std::numbers::ln2;
    double sum = 1;
    for (int n = 16; n > 0; --n) sum = 1 + sum * rest / n;
    return std::ldexp(sum, static_cast<int>(doublings));
}

double pow(double base, double exponent) {
    if (exponent == 0.5) return std::sqrt(base);
    if (exponent != std::floor(exponent) || std::abs(exponent) > 1e9) return exp(exponent * log(base));
    double result = 1;
    for (auto n = static_cast<unsigned>(std::abs(exponent)); n != 0; n >>= 1, base *= base)
        if ((n & 1) != 0) result *= base;
    return exponent < 0 ? 1 / result : result;
}

}  // namespace snakelab::portable
